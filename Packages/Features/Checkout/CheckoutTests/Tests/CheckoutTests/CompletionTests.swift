import CatalogInterface
import CatalogMocks
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import InventoryMocks
import Models
import OrdersInterface
import OrdersMocks
import PaymentsInterface
import PaymentsMocks
import Testing

struct CompletionTests {
  let shop: CheckoutBench

  init() async throws { shop = try await CheckoutBench() }

  @Test func payingCommitsTheStockChargesTheTotalAndPlacesTheOrder() async throws {
    let events = shop.bench.record(CheckoutCompleted.self)
    shop.payments.answer(.succeeded)
    shop.expectOrder()
    var expected = try await shop.start()

    let checkout = try await shop.send(expected.completion())

    (expected.status, expected.orderId, expected.holdExpiresAt) = (.completed, "ord_1", nil)
    #expect(checkout == expected)
    #expect(shop.inventory.onHold.calls == [.tentative, .committed])
    #expect(
      shop.payments.onBegin.calls == [
        PaymentRequest(
          checkoutId: checkout.id, amount: 4199, currency: "USD", email: "ada@example.com", method: .card,
          description: "1 × \(checkout.lines[0].title), 2 × \(checkout.lines[1].title)", shippingAddress: .home)
      ])
    #expect(shop.steps == [.confirm(.card)])
    let basket = try #require(shop.orders.onPlace.calls.first).basket
    let draft = OrderDraft(
      checkoutId: checkout.id, cartId: "cart_1", email: "ada@example.com", shippingAddress: .home, basket: basket,
      metadata: ["gift": "yes"], payment: OrderDraft.Payment(id: "pay_1", provider: "bank", isPaid: true))
    #expect(shop.orders.onPlace.calls == [draft])
    #expect(basket.totals == checkout.totals)
    #expect(events.values == [CheckoutCompleted(checkoutId: checkout.id, cartId: "cart_1", orderId: "ord_1")])
  }

  @Test func aPromisedPaymentPlacesAnUnpaidOrderWithItsInstructions() async throws {
    shop.payments.answer(.pending)
    shop.expectOrder()

    #expect(try await shop.send(shop.start().completion(by: PaymentMethod(provider: "manual"))).status == .completed)
    #expect(
      shop.orders.onPlace.calls.map(\.payment) == [
        OrderDraft.Payment(id: "pay_1", provider: "manual", isPaid: false, instructions: "Pay by transfer.")
      ])
  }

  @Test func aFreeDownloadNeedsNeitherPaymentNorAddress() async throws {
    shop.fillCart(with: ["var_guide": 1])
    shop.expectOrder()

    let checkout = try await shop.send(shop.start(to: nil).completion(by: nil))

    #expect(checkout.orderId == "ord_1")
    #expect(shop.hold?.firmness == .committed)
    #expect(shop.orders.onPlace.calls.map(\.payment) == [nil])
    #expect(shop.payments.onBegin.calls == [])
  }

  @Test func aCartEmptiedSinceTheStartMakesNoOrder() async throws {
    let id = try await shop.start().id
    shop.fillCart(with: [:])

    let problem = try await shop.refusal(of: CompleteCheckout(checkoutId: id, expectedTotal: 0))

    #expect(problem == Problem(.invalid, "The cart is empty."))
  }

  @Test func aChangedTotalChargesNothing() async throws {
    let checkout = try await shop.start()
    shop.sell([.tee.with { $0.prices = ["USD": 2499] }, .mug])

    let problem = try await shop.refusal(of: checkout.completion())

    #expect(
      problem
        == Problem(
          .totalChanged, field: "expectedTotal", "is $41.99, but the total is now $46.99 (4699); nothing was charged"))
    #expect(
      try await shop.refusal(of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: 0)).code == .totalChanged)
    #expect(shop.payments.onBegin.calls == [])
    #expect(try await shop.reload(checkout).status == .open)
  }

  @Test func whateverIsMissingIsNamedBeforeAnyPaymentBegins() async throws {
    let checkout = try await shop.start(to: nil)
    let address = try await shop.refusal(of: checkout.completion())
    let payment = try await shop.refusal(of: shop.start().completion(by: nil))
    shop.inventory.limit(to: ["var_mug": 0])
    let stock = try await shop.refusal(of: checkout.completion())

    #expect(
      address
        == Problem(
          .invalid, field: "shippingAddress",
          "is required, because the cart has goods to ship; add it with checkout.update"))
    #expect(payment == Problem(.invalid, field: "payment", "is required, because the total is not 0"))
    #expect(stock == Problem(.outOfStock, field: "lines[1]", #"is more than there is: "MUG" has 0 left"#))
    #expect(shop.payments.onBegin.calls == [])
  }

  @Test func aMethodThatPaymentsRefusesLeavesTheCheckoutAsItWas() async throws {
    let checkout = try await shop.start()
    let error = PaymentsError.unknownProvider("bank", offered: ["manual"])
    shop.payments.onBegin.arrange { _ in throw error }

    #expect(try await shop.refusal(of: checkout.completion()) == error.problem)
    #expect(try await shop.reload(checkout) == checkout)
  }

  @Test func aDeclineLeavesTheCheckoutOpenForAnotherCard() async throws {
    let checkout = try await shop.start()
    shop.payments.answer(.declined)

    #expect(try await shop.refusal(of: checkout.completion()) == Problem(.paymentDeclined, "The card was declined."))
    var reopened = checkout
    reopened.declineReason = "The card was declined."
    #expect(try await shop.reload(checkout) == reopened)
    #expect(shop.inventory.onHold.calls == [.tentative, .committed, .tentative])

    shop.payments.answer(.succeeded)
    shop.expectOrder()
    #expect(try await shop.send(checkout.completion()).status == .completed)
    #expect(shop.orders.onPlace.calls.map(\.payment?.id) == ["pay_2"])
  }

  @Test func afterAChallengeCompletingAgainResumesTheSameAttemptAtTheFrozenPrice() async throws {
    let paying = try await shop.startPaying()
    #expect(paying.status == .requiresAction)
    #expect(paying.nextAction == .challenge)
    shop.sell([.tee.with { $0.prices = ["USD": 9999] }, .mug.with { $0.isOnSale = false }])
    #expect(try await shop.reload(paying) == paying)

    shop.payments.answer(.succeeded)
    shop.expectOrder()
    let checkout = try await shop.send(paying.completion(by: nil))

    #expect(checkout.status == .completed)
    #expect(checkout.nextAction == nil)
    #expect(shop.steps == [.confirm(.card), .resume])
    #expect(shop.payments.onBegin.calls.count == 1)
    #expect(shop.orders.onPlace.calls.map(\.basket.totals.total) == [4199])
  }

  @Test func nothingChangesWhileAPaymentIsUnderWay() async throws {
    let paying = try await shop.startPaying()

    #expect(try await shop.isCartBeingPaidFor())
    #expect(
      try await shop.refusal(of: UpdateCheckout(checkoutId: paying.id, shippingMethod: .set("express"))).code
        == .paymentInProgress)
    #expect(
      try await shop.refusal(of: StartCheckout(cartId: "cart_1", email: "bo@example.com")).code == .paymentInProgress)
    #expect(try await shop.reload(paying) == paying)
  }

  @Test func completingAgainAndManyTimesAtOnceMakesOneAttemptAndOneOrder() async throws {
    let request = try await shop.start().completion()
    shop.payments.answer(.succeeded)
    shop.expectOrder()

    var replies = try await concurrently(5) { _ in try await shop.send(request) }.map { try $0.get() }
    shop.fillCart(with: [:])
    replies.append(try await shop.send(request))

    #expect(replies.map(\.orderId) == Array(repeating: "ord_1", count: 6))
    #expect(replies.last?.totals.total == 4199)
    #expect(shop.payments.onBegin.calls.count == 1)
    #expect(shop.steps.count { $0 == .confirm(.card) } == 1)
    #expect(shop.orders.onPlace.calls.count == 1)
  }

  @Test func aRepeatWithTheSameKeyTakesUpAnIntentThatWasCutShort() async throws {
    let request = try await shop.start().completion()
    shop.payments.onAdvance.arrange { _ in throw DatabaseError.unavailable("The disk is full.") }
    #expect(try await shop.refusal(of: request, key: "once").code == .unavailable)

    shop.payments.answer(.succeeded)
    shop.expectOrder()

    #expect(try await shop.send(request, key: "once").status == .completed)
    #expect(shop.steps == [.confirm(.card), .confirm(.card)])
    #expect(shop.payments.onBegin.calls.count == 1)
  }

  @Test func whenTheProviderIsSilentALaterReportMakesOneOrderHoweverOftenItComes() async throws {
    shop.payments.answer(.open)
    let paying = try await shop.send(shop.start().completion())
    #expect(paying.status == .paying)

    shop.expectOrder()
    let reports = await concurrently(3) { _ in try await shop.report(.succeeded) }

    #expect(reports.compactMap(\.problemCode) == [])
    #expect(shop.orders.onPlace.calls.count == 1)
    #expect(try await shop.reload(paying).orderId == "ord_1")
    #expect(try await shop.isCartBeingPaidFor() == false)
  }

  @Test func aLateReportOfAnEarlierAttemptIsIgnored() async throws {
    let first = try await shop.startPaying()
    try await shop.report(.declined)
    let second = try await shop.send(first.completion())

    try await shop.report(.declined, of: "pay_1")

    #expect(try await shop.reload(second).status == .requiresAction)
    #expect(shop.hold == .committed)
  }

  @Test func aCompletedCheckoutIsFinalAndItsCartCanStartAnother() async throws {
    shop.payments.answer(.succeeded)
    shop.expectOrder()
    let done = try await shop.send(shop.start().completion())

    #expect(
      try await shop.refusal(of: UpdateCheckout(checkoutId: done.id))
        == Problem(.invalidState, "The checkout is completed."))
    #expect(try await shop.send(CancelCheckout(checkoutId: done.id)) == done)
    try await shop.bench.runDueJobs(afterSeconds: 600)
    #expect(shop.hold == .committed)
    #expect(try await shop.start().id != done.id)
  }
}
