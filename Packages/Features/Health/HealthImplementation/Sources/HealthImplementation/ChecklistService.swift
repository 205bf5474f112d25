import AuthInterface
import CatalogInterface
import CoreServicesInterface
import HealthInterface
import InvoicesInterface
import Models
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import PricingInterface
import StoreInterface

/// Asks each feature how far it is set up.
struct ChecklistService {
  func get(_ request: GetChecklist, in transaction: any Transaction) throws -> Checklist {
    let ticked: [String] = try transaction.database.rows("SELECT step FROM health_ticks").map { try $0["step"] }
    let isInUnion: Bool = try transaction.send(GetStore()).country.map(Country.europeanUnion.contains) ?? false
    let steps: [Checklist.Step] = Checklist.Step.known.filter {
      isInUnion || ![.legalPages, .notices, .invoices].contains($0)
    }
    let done: [Checklist.Step] = try steps.filter {
      try ticked.contains($0.rawValue) || isSeenDone($0, in: transaction)
    }
    return Checklist(done: done, toDo: steps.filter { !done.contains($0) })
  }

  func tick(_ request: TickStep, in transaction: any Transaction) throws -> Checklist {
    try transaction.database.perform(
      "INSERT INTO health_ticks (step) VALUES (\(request.step.rawValue)) ON CONFLICT DO NOTHING")
    return try get(GetChecklist(), in: transaction)
  }

  private func isSeenDone(_ step: Checklist.Step, in transaction: any Transaction) throws -> Bool {
    func market() throws -> Market { try transaction.send(GetMarket(market: .default)) }
    func hasOrders() throws -> Bool { try !transaction.send(ListOrders(limit: 1)).items.isEmpty }
    return switch step {
    case .owner: try transaction.send(ListStaff()).items.contains { $0.role == .owner && !$0.isInvited }
    case .name: try transaction.send(GetStore()).name != Store.defaultName
    case .currency: try market().currency != "USD" || market().countries != nil || hasOrders()
    case .products: try !transaction.send(ListAllProducts(limit: 1)).items.isEmpty
    case .shipping:
      try market().shippingMethods.contains { $0.price > 0 || $0.weightBands != nil || $0.priceBands != nil }
    case .tax: try !market().taxRates.isEmpty || !transaction.send(ListTaxTables()).items.isEmpty
    case .stripe: try transaction.send(GetStripe()).status.isInUse
    case .mail: try transaction.send(GetMailServer()).status.isInUse
    case .legalPages: try transaction.send(GetStore()).policies.allSatisfy { $0.body != nil || $0.name == "returns" }
    case .notices:
      try transaction.send(GetStore()).deliveryTime != nil && transaction.send(GetStore()).guaranteeNoticeUrl != nil
    case .invoices: try transaction.send(GetInvoiceSettings()).enabled
    case .testOrder: try hasOrders()
    default: try !transaction.send(GetStore()).isClosed
    }
  }
}
