import CatalogInterface
import CoreServicesInterface
import Models
import PaymentsInterface
import ShopComposition
import UIMarkup
import UIScreens

/// Someone else's module, with one of everything. It uses only what is public.
struct Guestbook: ShopModule {
  struct Sign: Command {
    static let declaration = Declaration<Signed>(
      "guestbook.sign", "Signs the book.", access: .anyone, route: Route(.post, "/v1/guestbook"))
    static let fields = [Field("name", "Who signs.")]
    var name: String
  }

  struct Signed: Codable, Equatable { var count: Int }

  struct FindForgeries: Audit {
    static let declaration = Declaration<[String]>(internal: "guestbook.audit", "Finds forgeries.")
  }

  struct TryPen: Checkup {
    static let declaration = Declaration<[Diagnosis]>(internal: "guestbook.checkUp", "Tries the pen.")
  }

  struct BookScreen: Screen { static let path = "/guestbook" }

  struct Pages: MetricSource {
    func metrics() -> [Metric] { [Metric("guestbook_pages", .gauge, "Pages.", value: 48)] }
  }

  let contract = Contract(feature: "Guestbook", requests: [Sign.self, FindForgeries.self, TryPen.self])
  let migrations = Migrations(
    owner: "guestbook", steps: [.init("CREATE TABLE guestbook_names (name TEXT PRIMARY KEY)")])
  let samples = [Sample("Guestbook", "<p>Nobody has signed.</p>")]

  func build(in context: inout ModuleContext) throws {
    let _: any CatalogUseCase = try context.useCase()
    _ = try context.bus.handle(Sign.self) { request, transaction in
      try transaction.database.execute("INSERT INTO guestbook_names VALUES (\(request.name))")
      return Signed(count: try transaction.database.rows("SELECT name FROM guestbook_names").count)
    }
    _ = try context.bus.handle(FindForgeries.self) { _, transaction in
      try transaction.database.rows("SELECT name FROM guestbook_names WHERE name = 'X'").map { _ in "X is no name" }
    }
    _ = try context.bus.handle(TryPen.self) { _, _ in [Diagnosis("Pen", .ok, "It writes.")] }
    try context.screens.show(BookScreen.self) { _, _ in .page(title: "Guestbook", "<p>Sign here.</p>") }
    context.addMetrics(Pages())
  }
}

/// A module that is only a gateway, at which every payment succeeds.
struct Barter: ShopModule, PaymentGateway {
  var provider = PaymentProvider(id: "barter")

  func paymentGateways(drivers: Drivers, settings: ShopSettings) -> [any PaymentGateway] { [self] }

  func accept(_ charge: Charge, by method: PaymentMethod) -> String? { nil }
  func prepare(_ charge: Charge, by method: PaymentMethod) -> String { charge.id.rawValue }
  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) -> ChargeOutcome { .succeeded }
  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) -> ChargeOutcome { .succeeded }
  func cancel(_ charge: Charge, reference: String) -> ChargeOutcome { .succeeded }
  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) -> RefundOutcome {
    RefundOutcome(status: .succeeded)
  }
}
