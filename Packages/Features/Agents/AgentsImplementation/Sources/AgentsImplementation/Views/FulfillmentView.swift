import CartInterface
import Models
import OrdersInterface

/// A checkout's one way of delivery, with its one group.
struct FulfillmentView {
  private let view: SessionView
  private var wishes: Wishes { view.session.wishes }
  /// 2026-04-08 has no type on a destination, and plain text as an option's description.
  private var isOlder: Bool { view.guest.agent.version < "2026-08-25" }

  init(of view: SessionView) { self.view = view }

  var json: JSON? {
    guard view.requiresShipping || !wishes.destinations.isEmpty else { return nil }
    let lineIDs: JSON = view.lines.map(\.id.json).json
    let group: JSON = .fields([
      "id": (wishes.groupID ?? "group_1").json, "line_item_ids": lineIDs, "options": options.map(json).json,
      "selected_option_id": (view.estimate?.shippingMethod ?? view.order?.shippingMethod)?.json,
    ])
    let method: JSON = .fields([
      "id": (wishes.methodID ?? "shipping_1").json, "type": "shipping", "line_item_ids": lineIDs,
      "destinations": destinations.map { JSON($0.merging(isOlder ? [:] : ["type": "shipping_address"]) { $1 }) }
        .json,
      "selected_destination_id": wishes.destination?["id"]?.json, "groups": options.isEmpty ? [] : [group],
    ])
    return ["methods": [method]]
  }

  /// Once there is an order, where it goes: the buyer may have changed that.
  private var destinations: [[String: String]] {
    guard let address = view.order?.shippingAddress, let id = wishes.destination?["id"] else {
      return wishes.destinations
    }
    return [address.postalFields.merging(["id": id]) { $1 }]
  }

  private var options: [ShippingOption] {
    guard let order = view.order, let id = order.shippingMethod else { return view.estimate?.shippingOptions ?? [] }
    return [ShippingOption(id: id, name: order.shippingMethodName ?? id, price: order.totals.shipping)]
  }

  private func json(of option: ShippingOption) -> JSON {
    let days: String = Set([option.minDays, option.maxDays].compactMap(\.self)).sorted().map(String.init).joined(
      separator: " to ")
    let text: JSON = "Days to arrive: \(days)".json
    return .fields([
      "id": option.id.json, "title": option.name.json,
      "description": days.isEmpty ? nil : isOlder ? text : ["plain": text],
      "totals": PricedLine.totals([("total", option.price)]),
    ])
  }
}
