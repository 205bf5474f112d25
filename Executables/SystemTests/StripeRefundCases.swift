import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import Testing

/// Refunds and disputes, between the order and a fake Stripe.
struct StripeRefundCases {
  let shop: StripeShop
  var stripe: FakeStripe { shop.stripe }

  init() async throws { shop = try await StripeShop() }

  @Test func refundingUnitByUnitGivesBackAllTheMoneyAndAllTheTax() async throws {
    try await includeVAT(of: "20")
    try await shop.send(PutPromotion(promotionId: "quarter", kind: .percent, percent: Percent("25")))
    try await shop.sell("A", price: 2390)
    var order = try await shop.buy(["A": 10], by: .stripe("pm_card_visa"))

    for _ in 0..<10 {
      order = try await shop.send(
        RefundOrder(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)]))
    }
    try await shop.deliverEvents()

    #expect(order.refunded == 17_925)
    #expect(order.totals.tax > 0 && order.refunds.map(\.tax).reduce(0, +) == order.totals.tax)
    try await shop.expect(charged: [17_925], refunded: order.refunds.map(\.amount.minorUnits))
  }

  @Test(arguments: [.dropsReply, .storedError(afterActing: true), .down] as [FakeStripe.Fault])
  func aRefundWithNoAnswerIsMadeOnce(fault: FakeStripe.Fault) async throws {
    let order = try await paid().order
    stripe.inject(fault, at: "POST /v1/refunds")
    #expect(try await shop.send(RefundOrder(orderId: order, amount: 500)).refunds.map(\.status) == [.requested])
    stripe.heal()
    stripe.forgetKeys()

    try await shop.wait(seconds: 30)
    #expect(try await shop.onlyOrder().refunds.map(\.status) == [.succeeded])

    try await shop.deliverEvents()
    try await shop.expect(charged: [2000], refunded: [500])
  }

  @Test func refundsAtOnceNeverExceedWhatWasPaid() async throws {
    let order = try await paid().order

    let results = await concurrently(8) { _ in try await shop.send(RefundOrder(orderId: order, amount: 600)) }

    #expect(results.compactMap(\.problemCode) == Array(repeating: .invalid, count: 5))
    try await shop.expect(charged: [2000], refunded: [600, 600, 600])
  }

  @Test(arguments: [.stripe("pm_card_visa"), .stripePage] as [PaymentMethod])
  func aRefundInTheDashboardReachesTheOrder(method: PaymentMethod) async throws {
    let (order, reference) = try await paid(by: method)
    stripe.act { $0.refund(700, of: reference) }
    try await shop.deliverEvents()
    #expect(try await shop.onlyOrder().refunds.map(\.amount) == [700])

    #expect(try await shop.send(CancelOrder(orderId: order)).paymentStatus == .refunded)
    try await shop.expect(charged: [2000], refunded: [700, 1300])
  }

  @Test(arguments: [true, false])
  func whatTheDashboardGivesBesideStoreCreditStaysOnTheBooksOfACancelledOrder(isBeforeCancelling: Bool) async throws {
    let (id, reference) = try await paid()
    let line = try await shop.send(RefundOrder(orderId: id, amount: 500, to: .storeCredit)).lines[0]
    try await shop.send(EditOrder(orderId: id, lines: [.init(lineId: line.id, quantity: line.quantity + 1)]))
    stripe.act { $0.refund(2000, of: reference) }
    if isBeforeCancelling { try await shop.deliverEvents() }
    _ = try? await shop.send(CancelOrder(orderId: id))
    try await shop.deliverEvents()

    let order = try await shop.onlyOrder()
    #expect(order.status == .canceled && order.refunded == 2500)
    let credited = order.refunds.filter { $0.status != .failed }.total { $0.amount + ($0.offset ?? 0) }
    #expect(credited == order.totals.total + 500)
  }

  @Test(arguments: [("pending", true), ("pending", false), ("succeeded", true)])
  func aRefundThatFailsLaterCanBeMadeAgain(status: String, eventArrives: Bool) async throws {
    let order = try await paid().order
    stripe.act { $0.newRefundStatus = status }
    #expect(try await shop.send(RefundOrder(orderId: order, amount: 2000)).paymentStatus == .refunded)
    let refund = try #require(stripe.account.refunds[0]["id"]?.string)

    stripe.act { $0.finishRefund(refund, succeeds: false) }
    if eventArrives { try await shop.deliverEvents() } else { try await shop.wait(seconds: 3600) }

    #expect(try await shop.onlyOrder().paymentStatus == .paid)
    #expect(try await shop.onlyOrder().refunds.map(\.failureReason) == ["expired_or_canceled_card"])
    try await shop.send(RefundOrder(orderId: order, amount: 2000))
    try await shop.expect(charged: [2000], refunded: [2000])
  }

  @Test(arguments: [true, false])
  func refundsInTheDashboardPayTheDebtThatAFailingOneWasFor(isCancelled: Bool) async throws {
    let (id, reference) = try await paid()
    let line = try await shop.onlyOrder().lines[0]
    try await shop.sell("cheap", price: 1000)
    let edited = try await shop.send(
      EditOrder(orderId: id, lines: [.init(lineId: line.id, quantity: 0)], add: [.init(variant: "cheap")]))
    #expect(edited.balance == -1000)
    stripe.limitRate(at: "POST /v1/refunds")
    let asked =
      try await isCancelled ? shop.send(CancelOrder(orderId: id)) : shop.send(RefundOrder(orderId: id, amount: 2000))
    #expect(asked.refunds.map(\.status) == [.requested])

    for (amount, kept) in [(1200, 800), (300, 500)] {
      stripe.act { $0.refund(amount, of: reference) }
      try await shop.deliverEvents()
      #expect(try await shop.onlyOrder().balance == (isCancelled ? -kept : 0))
    }
    let page = try await shop.browse("/admin/orders/\(id)", cookie: shop.adminCookie()).text
    #expect(page.contains("once the provider has answered") == isCancelled && !page.contains("Refund $5.00"))
    stripe.heal()
    try await shop.wait(seconds: 30)

    let order = try await shop.onlyOrder()
    #expect(order.refunds.map(\.status) == [.failed, .succeeded, .succeeded])
    #expect(order.refunds.map(\.offset) == [nil, nil, nil])
    #expect(order.refunded == 1500 && order.balance == (isCancelled ? -500 : 0))
    #expect(shop.alerts.values.map { $0.advice.contains("left no room for it") } == [true])
  }

  @Test func aRefundInTheDashboardReturnsItsShareOfTheTaxThatAFailingOneHeld() async throws {
    try await includeVAT(of: "25")
    let (id, reference) = try await paid()
    stripe.limitRate(at: "POST /v1/refunds")
    try await shop.send(CancelOrder(orderId: id))
    stripe.act { $0.refund(1500, of: reference) }
    try await shop.deliverEvents()
    stripe.heal()
    try await shop.wait(seconds: 30)

    let order = try await shop.send(RefundOrder(orderId: id, amount: 500))
    #expect(order.refunds.map(\.status) == [.failed, .succeeded, .succeeded])
    #expect(order.refunds.map(\.tax) == [400, 300, 100])
  }

  @Test func aDisputeReachesTheOrderAndStopsRefundsUntilItIsWon() async throws {
    let (order, reference) = try await paid()
    let dispute = stripe.act { $0.dispute(2000, of: reference) }
    try await shop.deliverEvents()
    #expect(try await shop.onlyOrder().disputes.map(\.status) == ["needs_response"])
    #expect(try await shop.refusal(of: RefundOrder(orderId: order, amount: 500)).detail?.contains("disputed") == true)

    stripe.act { $0.update(dispute, ["status": "won"], event: "charge.dispute.closed") }
    try await shop.deliverEvents()

    let after = try await shop.send(RefundOrder(orderId: order, amount: 500))
    #expect(after.disputes == [Dispute(reference: dispute, amount: 2000, status: "won", reason: "fraudulent")])
    #expect(after.timeline.count { $0.type == OrderDisputed.name } == 2)
    try await shop.expect(charged: [2000], refunded: [500])
  }

  private func includeVAT(of percent: String) async throws {
    let tax = TaxRate(name: "VAT", country: "US", percent: try #require(Percent(percent)))
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", pricesIncludeTax: true, taxRates: [tax],
        shippingMethods: [.init(id: "free", name: "Free", price: 0)]))
  }

  private func paid(by method: PaymentMethod = .stripe("pm_card_visa")) async throws -> (
    order: OrderID, reference: String
  ) {
    let reference = try await shop.begin(by: method).reference
    stripe.act { $0.paySession(reference) }
    try await shop.deliverEvents()
    return (try await shop.onlyOrder().id, reference)
  }
}
