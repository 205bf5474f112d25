import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface

/// The events that webhooks and the feed carry: Orders', and those that other contracts mark.
struct OfferedEvents {
  /// Their `data` is an order, which an erasure leaves in place without its buyer.
  static let ofOrders: [String] = Contract.orders.events.filter {
    $0 is any WebhookEvent.Type && !($0 is any ReturnEvent.Type)
  }.map { $0.name }

  private(set) var types: [any WebhookEvent.Type] = []
  private(set) var changes: [any ChangeEvent.Type] = []
  private(set) var listed: [WebhookEventType] = []

  init(_ contracts: [Contract]) {
    for contract in [.orders] + contracts {
      for type in contract.events where !listed.contains(where: { $0.name == type.name }) {
        switch type {
        case let type as any WebhookEvent.Type: types.append(type)
        case let type as any ChangeEvent.Type: changes.append(type)
        default: continue
        }
        listed.append(WebhookEventType(name: type.name, feature: contract.feature))
      }
    }
  }

  /// What events of one type are about, as it is now, by id.
  func subjects(_ ids: [String], of type: String, in transaction: any Transaction) throws -> [String: JSON] {
    if let change = changes.first(where: { $0.name == type }) { return try change.subjects(ids, in: transaction) }
    guard Self.ofOrders.contains(type) else { return [:] }
    return try transaction.send(LookUpOrders(ids: ids)).mapValues { try JSON(encoding: $0, absence: .null) }
  }
}

extension ChangeEvent {
  static func subjects(_ ids: [String], in transaction: any Transaction) throws -> [String: JSON] {
    try transaction.send(Lookup(ids: ids)).mapValues { try JSON(encoding: $0, absence: .null) }
  }
}
