import Models
import NotificationsInterface
import OrdersInterface

/// The events that webhooks can ask for: Orders', and those that other contracts mark.
struct OfferedEvents {
  /// Their `data` is an order, which an erasure leaves in place without its buyer.
  static let ofOrders: [String] = Contract.orders.events.filter {
    $0 is any WebhookEvent.Type && !($0 is any ReturnEvent.Type)
  }.map { $0.name }

  private(set) var types: [any WebhookEvent.Type] = []
  private(set) var listed: [WebhookEventType] = []

  init(_ contracts: [Contract]) {
    for contract in [.orders] + contracts {
      for case let type as any WebhookEvent.Type in contract.events
      where !listed.contains(where: { $0.name == type.name }) {
        types.append(type)
        listed.append(WebhookEventType(name: type.name, feature: contract.feature))
      }
    }
  }
}
