import Models
import OrdersInterface
import PaymentsInterface

/// What the shop writes about an order.
struct OrderLetters {
  let order: Order
  let shopName: String
  let link: String
  var shopAddress: String?
  var account: GetTransfer.Account?
  var legalTexts: [Draft.Part] = []

  var confirmation: Draft {
    let letter: Draft = toBuyer(
      say("Order #\(order.number) is confirmed"), .paragraph(say("Thank you for your order #\(order.number).")), items,
      totals, howToPay, destination, note)
    return Draft(to: letter.to, subject: letter.subject, parts: letter.parts + legalTexts)
  }

  func receipt(of withdrawal: Withdrawal) -> Draft {
    toBuyer(
      say("We have received your withdrawal"),
      .paragraph(
        say("On \(withdrawal.receivedAt.shownTime), \(withdrawal.name) withdrew from order #\(order.number).")),
      withdrawal.part.map { .paragraph(say("It is for these items:"), $0) } ?? items)
  }

  func newOrder(to merchant: String) -> Draft {
    let news: String =
      order.paymentStatus == .pending
      ? say("\(order.email) has placed order #\(order.number). It is not paid yet.")
      : say("\(order.email) has placed order #\(order.number). It is paid.")
    return Draft(
      to: merchant, subject: "\(shopName): \(say("New order #\(order.number), \(money(order.totals.total))"))",
      parts: [
        .paragraph(news), items, totals, destination(isForBuyer: false), note,
        Draft.Part(url: link, button: say("See the order")),
      ])
  }

  func receipt(for amount: Money) -> Draft {
    toBuyer(
      say("Payment received for order #\(order.number)"),
      .paragraph(say("We have received \(money(amount)) for your order #\(order.number). Thank you.")), balance,
      .paragraph(order.fulfillmentStatus == .unfulfilled ? say("We will write again when it is on its way.") : nil))
  }

  /// Of an order that was not paid.
  var cancellation: Draft {
    let reason: String? = order.timeline.last { $0.type == OrderCanceled.name }.map { retell($0.detail) }
    return toBuyer(
      say("Order #\(order.number) is cancelled"), .paragraph(say("Your order #\(order.number) is cancelled."), reason),
      items,
      .paragraph(
        say("We have received no payment for it, and you need send none. If you have just paid, please tell us.")))
  }

  func shipment(_ fulfillment: Order.Fulfillment, isCorrection: Bool = false) -> Draft {
    let isWhole: Bool = order.fulfillmentStatus == .fulfilled && order.fulfillments.count { $0.giftCards != true } <= 1
    let tracking: Order.Tracking? = fulfillment.tracking
    return toBuyer(
      isCorrection
        ? say("New tracking for order #\(order.number)")
        : isWhole ? say("Order #\(order.number) is on its way") : say("Part of order #\(order.number) is on its way"),
      .paragraph(say("We have sent this from your order #\(order.number):")),
      Draft.Part(lines: units(fulfillment.lines)),
      .paragraph(
        tracking?.carrier.map { say("Carrier: \($0)") }, tracking?.number.map { say("Tracking number: \($0)") }),
      Draft.Part(url: tracking?.url, button: say("Track the parcel")), destination,
      .paragraph(order.lines.contains { $0.unfulfilledQuantity > 0 } ? say("The rest will follow.") : nil))
  }

  func refund(_ refund: Order.Refund) -> Draft {
    toBuyer(
      say("Refund of \(money(refund.amount)) for order #\(order.number)"),
      .paragraph(say("We have refunded \(money(refund.amount)) of your order #\(order.number).")),
      Draft.Part(lines: units(refund.lines) + (refund.shipping ? [say("Shipping")] : [])),
      .paragraph(whereabouts(of: refund)))
  }

  func failure(of refund: Order.Refund) -> Draft {
    toBuyer(
      say("Refund of \(money(refund.amount)) for order #\(order.number) has failed"),
      .paragraph(
        say(
          "We wrote that we had refunded \(money(refund.amount)) of your order #\(order.number), but that has failed.")),
      .paragraph(say("The money is still with us. If you do not hear of a new refund soon, please get in touch.")))
  }

  func whereabouts(of refund: Order.Refund) -> String {
    if refund.storeCredit == true { return say("It is store credit, whose code comes in a mail of its own.") }
    let card: String? = order.tenders?.first { $0.id == refund.tenderId }?.lastCharacters
    return card.map { say("It is back on your gift card ending in \($0).") }
      ?? say("It may take some days to reach you.")
  }

  /// Of an order that has been paid, and then changed.
  var balance: Draft.Part {
    guard order.paymentStatus != .pending, let balance = order.balance, balance != 0 else { return Draft.Part() }
    return .paragraph(
      balance > 0
        ? say("\(money(Money(balance))) is still to pay. You can pay it on your order's page.")
        : say("We owe you \(money(Money(-balance))), and will write when it is refunded."))
  }

  var items: Draft.Part {
    Draft.Part(rows: order.lines.map { .init(label: "\($0.quantity) x \(name(of: $0))", amount: money($0.subtotal)) })
  }

  var totals: Draft.Part {
    let totals: Totals = order.totals
    var rows: [Draft.Part.Row] = [.init(label: say("Subtotal"), amount: money(totals.subtotal))]
    func add(_ label: String, _ amount: String) { rows.append(.init(label: label, amount: amount)) }
    if totals.discount > 0 { add(say("Discount"), "-" + money(totals.discount)) }
    if totals.shipping > 0 || order.shippingMethod != nil { add(say("Shipping"), money(totals.shipping)) }
    if totals.tax > 0, !order.pricesIncludeTax { add(say("Tax"), money(totals.tax)) }
    rows.append(.init(label: say("Total"), amount: money(totals.total), isTotal: true))
    if totals.tax > 0, order.pricesIncludeTax { add(say("Tax included"), money(totals.tax)) }
    if order.paidByGiftCards > 0 { add(say("Paid by gift card"), money(order.paidByGiftCards)) }
    return Draft.Part(rows: rows)
  }

  var howToPay: Draft.Part {
    guard order.paymentStatus == .pending else { return Draft.Part() }
    guard order.paymentWay != .cash else { return .paragraph(say("You pay when you get the goods.")) }
    let bank: String? = account?.iban.map { "\(account?.accountHolder ?? ""), \($0)" }
    let deadline: String? = order.paymentDueAt.map { say("Please pay by \($0.shownTime).") }
    let rest: String? = order.balance.flatMap {
      Money($0) == order.totals.total ? nil : say("To pay: \(money(Money($0)))")
    }
    return .paragraph(
      say("Your order is not paid yet."), rest, bank, order.paymentInstructions.map(translate), deadline)
  }

  var readiness: Draft {
    toBuyer(say("Order #\(order.number) is ready to be picked up"), destination, items, balance, howToPay)
  }

  private var destination: Draft.Part { destination(isForBuyer: true) }

  private func destination(isForBuyer: Bool) -> Draft.Part {
    if let place = order.pickup {
      let notice: [String] = order.readyAt == nil && isForBuyer ? [say("We will write when it is ready.")] : []
      let name: [String] = place.collector.map { [say("To be picked up by \($0)")] } ?? []
      return Draft.Part(lines: [say("Pick it up at:"), place.name] + place.address.postalLines + name + notice)
    }
    return Draft.Part(
      lines: order.shippingAddress.map {
        [say("Delivery address:"), $0.name] + $0.postalLines + [$0.country.shownName]
      })
  }

  private var note: Draft.Part { Draft.Part(lines: order.customerNote.map { [say("Note") + ":", $0] }) }

  private func units(_ units: [Order.Units]) -> [String] {
    units.compactMap { part in order.lines.first { $0.id == part.lineId }.map { "\(part.quantity) x \(name(of: $0))" } }
  }

  private func name(of line: Order.Line) -> String {
    line.options.map { VariantOption(name: $0.name, value: translate($0.value)) }.label(after: line.title)
  }

  func money(_ amount: Money) -> String { order.currency.format(amount) }

  func toBuyer(_ subject: String, _ parts: Draft.Part...) -> Draft {
    let ending: [Draft.Part] = [
      Draft.Part(lines: [say("See your order:")], url: link, button: say("See the order")),
      Draft.Part(lines: [shopName], isSignature: true),
    ]
    return Draft(to: order.email, subject: "\(shopName): \(subject)", parts: parts + ending)
  }
}
