import Models
import OrdersInterface
import UIMarkup
import UIScreens

/// The admin's pages that change what an order is for, and for whom.
struct EditPages {
  func showItems(_ screen: AdminOrderEditScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(EditOrder.self)
    let order: Order = try await visit.send(GetOrder(orderId: screen.orderId))
    return .page(
      title: order.name, EditViews(order: order, forms: visit.forms).items(choices: try await visit.variantChoices()))
  }

  func edit(_ screen: AdminOrderEditScreen, _ visit: Visit) async throws -> ScreenReply {
    var fixed: JSON = visit.previewing(screen.orderId.field)
    fixed["add"] = .array(visit.posted.variants(in: "add"))
    let order: Order = try await QuantityRows(visit.posted, keepingZero: true).submit(
      EditOrder.self, fixed: fixed, visit)
    guard !visit.isConfirmed else {
      return visit.done(say("The order is changed."), show: AdminOrderScreen(orderId: order.id))
    }
    return visit.confirmation(
      say("Edit order #\(order.number)"), button: say("Change the order"), fixing: order.versionField
    ) { EditViews(order: order, forms: visit.forms).review }
  }

  func showDetails(_ screen: AdminOrderDetailsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(UpdateOrder.self)
    let order: Order = try await visit.send(GetOrder(orderId: screen.orderId))
    return .page(title: order.name, EditViews(order: order, forms: visit.forms).details)
  }

  func update(_ screen: AdminOrderDetailsScreen, _ visit: Visit) async throws -> ScreenReply {
    let (posted, fields): (PostedForm, JSON) = (visit.posted, try visit.posted.fields(of: UpdateOrder.schema))
    var (fixed, metadata): (JSON, JSON) = (screen.orderId.field, [:])
    for field in ["shippingAddress", "billingAddress"] { fixed[field] = posted.address(at: field, among: fields) }
    for row in posted.rows(of: "pairs") {
      if let key = posted["pairs.\(row).key"] { metadata[key.trimmed] = .string(posted["pairs.\(row).value"] ?? "") }
    }
    fixed["privateMetadata"] = metadata
    let order: Order = try await visit.submit(UpdateOrder.self, fixed: fixed)
    return visit.done(
      ([say("The details are saved.")] + (order.warnings ?? []).map(retell)).joined(separator: " "),
      show: AdminOrderScreen(orderId: order.id))
  }
}
