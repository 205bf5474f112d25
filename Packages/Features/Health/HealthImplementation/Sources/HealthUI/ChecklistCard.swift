import AuthInterface
import CatalogInterface
import CoreServicesInterface
import HealthInterface
import InvoicesInterface
import Models
import NotificationsInterface
import PaymentsInterface
import PricingInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// The steps to a first sale, on the admin's first page until none is left.
struct ChecklistCard {
  func show(_ subject: Void, _ visit: Visit) async throws -> HTML? {
    let list: Checklist = try await visit.send(GetChecklist())
    guard !list.toDo.isEmpty else { return nil }
    return try await Self.html(
      list, emptyPages: visit.send(GetStore()).policies.filter { $0.body == nil && $0.name != "returns" }.map(\.title),
      previewURL: visit.send(GetTheme()).previewUrl, isTestMode: visit.send(GetStripe()).isTestMode,
      forms: visit.forms)
  }

  func tick(_ screen: DashboardScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(TickStep.self)
    return .show(screen)
  }

  func open(_ screen: DashboardScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(SetStorePassword())
    return visit.done(say("The shop is open to everyone."), show: screen)
  }

  static func html(_ list: Checklist, emptyPages: [String] = [], previewURL: String?, isTestMode: Bool, forms: Forms)
    -> HTML
  {
    func row(_ step: Checklist.Step) -> [HTML] {
      let (title, advice, url): (String, String, String) = words(
        for: step, emptyPages: emptyPages, previewURL: previewURL ?? "/")
      let link: HTML = #"<a href="\#(url)">\#(title)</a>"#
      guard list.toDo.contains(step) else { return [link, Element.badge(say("Done"), .good)] }
      guard step == .opening else {
        let id: String = step.rawValue
        let tick: HTML = forms.button("tick", id: id, say("Tick off"), style: "secondary small", sending: ["step": id])
        return ["\(link)\(Element.hint(advice))", tick]
      }
      let warning: String =
        isTestMode ? say("Stripe is still in test mode, where anyone can pay with a test card.") : advice
      return ["\(link)\(Element.hint(warning))", forms.button("open", say("Open the shop"), style: "primary small")]
    }
    return Element.card(say("Set up your shop")) {
      Element.table(
        [say("Step"), say("Status")], rows: Checklist.Step.known.filter((list.done + list.toDo).contains).map(row))
    }
  }

  private static func words(for step: Checklist.Step, emptyPages: [String], previewURL: String) -> (
    String, String, String
  ) {
    let settings: String = AdminStoreScreen().url
    return switch step {
    case .owner:
      (say("Make the owner's account"), say("So that nobody has to sign in with a key."), AdminStaffScreen().url)
    case .name: (say("Name the shop"), say("Give its country, contact details and time zone too."), settings)
    case .currency:
      (
        say("Choose the currency and countries"), say("Do this before you enter prices."),
        AdminMarketScreen(market: .default).url
      )
    case .products: (say("Add products"), say("Type them in, or import a spreadsheet."), AdminProductsScreen().url)
    case .shipping:
      (say("Set what shipping costs"), say("Until you do, it is free."), AdminShippingScreen(market: .default).url)
    case .tax: (say("Set the tax"), say("Until you do, none is charged."), AdminTaxScreen(market: .default).url)
    case .stripe:
      (say("Take cards through Stripe"), say("Without it, buyers pay by transfer or on delivery."), settings)
    case .mail: (say("Send mail"), say("Without a mail server, buyers get no confirmation."), AdminMailScreen().url)
    case .legalPages:
      (
        say("Publish your legal pages"), say("Still empty: \(emptyPages.joined(separator: ", "))."),
        AdminPagesScreen().url
      )
    case .notices: (say("Give the notices"), say("A delivery time, and the EU's guarantee notice."), settings)
    case .invoices:
      (say("Switch invoices on"), say("They need your legal name and tax number."), AdminInvoicesScreen().url)
    case .testOrder:
      (say("Place a test order"), say("Buy something as a shopper would, and then cancel it."), previewURL)
    default: (say("Let shoppers in"), say("Until you do, they are asked for a password."), settings)
    }
  }
}
