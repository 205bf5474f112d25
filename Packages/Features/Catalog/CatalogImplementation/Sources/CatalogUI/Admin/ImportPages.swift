import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIScreens

/// Starts an import, and follows it.
struct ImportPages {
  func form(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Import"), ImportView.form(visit.forms, currencies: try await visit.recall(GetShop()).currencies))
  }

  func start(_ screen: AdminImportScreen, _ visit: Visit) async throws -> ScreenReply {
    do {
      return .show(AdminImportReportScreen(importId: try await visit.submit(ImportCatalog.self).id))
    } catch let problem as Problem {
      // Errors that name places in the file have no field to stand beside.
      guard let errors = problem.errors, errors.contains(where: { !["file", "currency"].contains($0.field) }) else {
        throw problem
      }
      return .page(title: say("Import"), ImportView.refusal(errors))
    }
  }

  func export(_ screen: ProductsFileScreen, _ visit: Visit) async throws -> Publication {
    try await Publication(csvNamed: "products.csv") {
      try await visit.send(ExportCatalog(currency: screen.currency, cursor: $0))
    }
  }

  func report(_ screen: AdminImportReportScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Import report"), ImportView.report(try await visit.send(GetImport(importId: screen.importId))))
  }
}
