import Models
import NotificationsInterface
import OrdersInterface

/// What the shop writes about an order.
struct OrderLetters {
  let order: Order
  let shopName: String
  let link: String

  var confirmation: Letter {
    toBuyer(
      say("Order #\(order.number) is confirmed"), [say("Thank you for your order #\(order.number).")], items, totals,
      howToPay,
      destination)
  }

  func newOrder(to merchant: String) -> Letter {
    let news =
      order.paymentStatus == .pending
      ? say("\(order.email) has placed order #\(order.number). It is not paid yet.")
      : say("\(order.email) has placed order #\(order.number). It is paid.")
    return letter(
      to: merchant, say("New order #\(order.number), \(money(order.totals.total))"),
      [[news], items, totals, destination, [link]])
  }

  var receipt: Letter {
    toBuyer(
      say("Payment received for order #\(order.number)"),
      [say("We have received \(money(order.paid)) for your order #\(order.number). Thank you.")],
      order.fulfillmentStatus == .unfulfilled ? [say("We will write again when it is on its way.")] : [])
  }

  /// Of an order that was not paid.
  var cancellation: Letter {
    let reason = order.timeline.last { $0.type == OrderCanceled.name }.map { retell($0.detail) }
    return toBuyer(
      say("Order #\(order.number) is cancelled"),
      [say("Your order #\(order.number) is cancelled."), reason].compactMap(\.self),
      items, [say("We have received no payment for it, and you need send none. If you have just paid, please tell us.")]
    )
  }

  func shipment(_ fulfillment: Order.Fulfillment) -> Letter {
    let isWhole = order.fulfillmentStatus == .fulfilled && order.fulfillments.count <= 1
    let tracking = fulfillment.tracking
    return toBuyer(
      isWhole ? say("Order #\(order.number) is on its way") : say("Part of order #\(order.number) is on its way"),
      [say("We have sent this from your order #\(order.number):")], units(fulfillment.lines),
      [
        tracking?.carrier.map { say("Carrier: \($0)") }, tracking?.number.map { say("Tracking number: \($0)") },
        tracking?.url,
      ]
      .compactMap(\.self),
      destination, order.lines.contains { $0.unfulfilledQuantity > 0 } ? [say("The rest will follow.")] : [])
  }

  func refund(_ refund: Order.Refund) -> Letter {
    toBuyer(
      say("Refund of \(money(refund.amount)) for order #\(order.number)"),
      [say("We have refunded \(money(refund.amount)) of your order #\(order.number).")],
      units(refund.lines) + (refund.shipping ? [say("Shipping")] : []), [say("It may take some days to reach you.")])
  }

  func failure(of refund: Order.Refund) -> Letter {
    toBuyer(
      say("Refund of \(money(refund.amount)) for order #\(order.number) has failed"),
      [
        say(
          "We wrote that we had refunded \(money(refund.amount)) of your order #\(order.number), but that has failed.")
      ],
      [say("The money is still with us. If you do not hear of a new refund soon, please get in touch.")])
  }

  private var items: [String] { order.lines.map { "\($0.quantity) x \(name(of: $0)): \(money($0.subtotal))" } }

  private var totals: [String] {
    let totals = order.totals
    var lines = [say("Subtotal: \(money(totals.subtotal))")]
    if totals.discount > 0 { lines.append(say("Discount: -\(money(totals.discount))")) }
    if totals.shipping > 0 || order.shippingMethod != nil { lines.append(say("Shipping: \(money(totals.shipping))")) }
    if totals.tax > 0, !order.pricesIncludeTax { lines.append(say("Tax: \(money(totals.tax))")) }
    lines.append(say("Total: \(money(totals.total))"))
    if totals.tax > 0, order.pricesIncludeTax { lines.append(say("Tax included: \(money(totals.tax))")) }
    return lines
  }

  private var howToPay: [String] {
    guard order.paymentStatus == .pending else { return [] }
    let deadline = order.paymentDueAt.map { say("Please pay by \($0.shownTime).") }
    return [say("Your order is not paid yet."), order.paymentInstructions, deadline].compactMap(\.self)
  }

  private var destination: [String] {
    guard let address = order.shippingAddress else { return [] }
    return [say("Delivery address:"), address.name] + address.postalLines + [address.country.rawValue]
  }

  private func units(_ units: [Order.Units]) -> [String] {
    units.compactMap { part in order.lines.first { $0.id == part.lineId }.map { "\(part.quantity) x \(name(of: $0))" } }
  }

  private func name(of line: Order.Line) -> String {
    line.options.label(after: line.title)
  }
  private func money(_ amount: Money) -> String { order.currency.format(amount) }

  private func toBuyer(_ subject: String, _ paragraphs: [String]...) -> Letter {
    letter(to: order.email, subject, paragraphs + [[say("See your order:"), link], [shopName]])
  }

  private func letter(to recipient: String, _ subject: String, _ paragraphs: [[String]]) -> Letter {
    Letter(
      to: recipient, subject: "\(shopName): \(subject)",
      text: paragraphs.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") }.joined(separator: "\n\n"))
  }
}
