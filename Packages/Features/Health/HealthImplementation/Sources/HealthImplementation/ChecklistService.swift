import AuthInterface
import CatalogInterface
import CoreServicesInterface
import HealthInterface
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
    let done: [Checklist.Step] = try Checklist.Step.known.filter {
      try ticked.contains($0.rawValue) || isSeenDone($0, in: transaction)
    }
    return Checklist(done: done, toDo: Checklist.Step.known.filter { !done.contains($0) })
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
    case .tax: try !market().taxRates.isEmpty
    case .stripe: try transaction.send(GetStripe()).status.isInUse
    case .mail: try transaction.send(GetMailServer()).status.isInUse
    case .testOrder: try hasOrders()
    default: try !transaction.send(GetStore()).isClosed
    }
  }
}
