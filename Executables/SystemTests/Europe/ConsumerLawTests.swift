import CatalogInterface
import CheckoutInterface
import HealthInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface
import StoreInterface
import Testing

struct ConsumerLawTests {
  private let shop: Roastery

  init() async throws { shop = try await Roastery(issuesInvoices: false) }

  private func priorPrice() async throws -> Money? {
    try await shop.guest.send(GetProduct(handle: "beans")).variants[0].priorPrice
  }

  @Test(
    arguments: [
      ("250 g", 4280), ("0,75 l", 1427), ("1.5kg", 713), ("2 m2", 535), ("1.000 g", nil), ("0 g", nil), ("3 oz", nil),
    ] as [(String, Int?)])
  func aUnitPriceIsByTheKilogramLitreOrMetre(content: String, price: Int?) {
    #expect(Measure(content)?.unitPrice(at: 1070).minorUnits == price)
  }

  @Test func theCountrySwitchesTheRulesOnAndTheMerchantOff() async throws {
    let checkout = try await shop.guest.checkOut(shop.guest.cart(["BEANS": 1]), to: .munich)
    let phrases = ["Including VAT, plus shipping", "Withdraw from contract here", ">Order with obligation to pay<"]
    for isOn in [true, false] {
      let pages = await shop.page("/products/beans") + shop.page(CheckoutPaymentScreen(checkoutId: checkout.id).url)
      #expect(phrases.map(pages.contains) == [isOn, isOn, isOn] && pages.contains("€42.80/kg"))
      try await shop.admin.send(UpdateStore(consumerRules: .set([])))
    }
    #expect(try await shop.admin.send(GetChecklist()).toDo.contains(.legalPages))
  }

  @Test func aScheduledSaleCountsForThirtyDaysBeforeTheNextReduction() async throws {
    func day(_ number: Int) -> Timestamp { shop.clock.now.adding(seconds: number * 86_400) }
    for (id, amount, start, end) in [("a", 800, 1, 3), ("b", 900, 20, 60), ("c", 950, 95, 200)]
      as [(PriceListID, Money, Int, Int)]
    {
      try await shop.admin.send(
        PutPriceList(
          priceListId: id, currency: "EUR", startsAt: day(start), endsAt: day(end),
          prices: [.init(variant: "BEANS", amount: amount)]))
    }
    var seen: [Money?] = []
    for days in [1, 2, 17, 39, 1, 35] {
      try await shop.wait(days: days)
      seen.append(try await priorPrice())
      if days == 17 { #expect(await !shop.page("/products/beans").contains("<s>")) }
    }
    #expect(seen == [1070, nil, 800, 800, nil, 1070])
    #expect(await shop.page("/products/beans").contains("Lowest price in the 30 days before: <s>€10.70"))
  }

  @Test func aPriceThatWasRaisedJustBeforeIsNoReference() async throws {
    try await shop.admin.send(shop.beans(at: 1070, was: 2000))
    #expect(try await priorPrice() == nil)
    for price in [1500, 990] as [Money] {
      try await shop.wait(days: 2)
      try await shop.admin.send(shop.beans(at: price, was: 1500))
    }
    #expect(try await priorPrice() == 1070)
  }

  @Test func aPriceThatWasSetInADraftCountsOnceItIsOffered() async throws {
    for (price, status) in [(1000, .active), (500, .draft), (500, .active), (800, .active)] as [(Money, ProductStatus)]
    {
      var put = shop.beans(at: price, was: 1200)
      put.status = status
      try await shop.wait(days: 1)
      try await shop.admin.send(put)
    }
    #expect(try await priorPrice() == 500)
  }

  @Test func aWithdrawalLiftsTheFeeOfAReturnThatWasOpen() async throws {
    try await shop.admin.send(UpdateReturnPolicy(fees: .set(["EUR": 300])))
    let order = try await shop.admin.send(FulfillOrder(orderId: shop.buy(["BEANS": 1]).id))
    let item = try await shop.guest.send(
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)]))
    try await shop.guest.send(WithdrawFromOrder(name: "Ada", orderNumber: order.number, email: order.email))
    try await shop.admin.send(ApproveReturn(returnId: item.id))
    try await shop.admin.send(ReceiveReturn(returnId: item.id))
    try await shop.admin.send(RefundReturn(returnId: item.id))
    #expect(try await shop.admin.send(GetOrder(orderId: order.id)).refunded == 1070)
  }

  @Test func theConfirmationHoldsTheLegalTexts() async throws {
    try await shop.admin.send(
      UpdateStore(imprint: .set("Kai 2"), withdrawal: .set("<h2>Your right</h2><p>Fourteen <b>days</b>.</p>")))
    _ = try await shop.buy(["BEANS": 1])
    let mail = try await shop.mails()[0]
    #expect(mail.contains("RIGHT OF WITHDRAWAL\r\nYour right\r\nFourteen days.") && mail.contains("IMPRINT\r\nKai 2"))
  }

  @Test(arguments: [true, false])
  func aWithdrawalIsTakenWhateverTheShopsTermsAndGetsADatedReceipt(isSent: Bool) async throws {
    try await shop.admin.send(UpdateReturnPolicy(windowDays: .set(0)))
    let buyer = try await shop.customer().visitor
    let order = try await shop.buy(["BEANS": 2], as: buyer)
    if isSent { try await shop.admin.send(FulfillOrder(orderId: order.id)) }
    #expect(
      try await shop.guest.refusal(
        of: WithdrawFromOrder(name: "Bo", orderNumber: order.number, email: "bo@example.com")
      ).code == .notFound)
    try await shop.guest.send(
      WithdrawFromOrder(name: "Ada B", orderNumber: order.number, email: "ADA@example.com", part: "One bag"))
    #expect(try await shop.admin.send(ListReturns()).items.map(\.note) == (isSent ? ["One bag"] : []))
    #expect(try await shop.admin.send(ListAlerts()).items.map(\.kind) == ["withdrawal"])
    #expect(await shop.page("/orders/\(order.id)", as: buyer).contains(">Withdrawal</span>") == !isSent)
    #expect(try await shop.admin.send(GetOrder(orderId: order.id)).timeline.compactMap(\.reason) == ["One bag"])
    #expect(
      try await shop.mails().count {
        $0.contains("2030") && $0.contains("Ada B withdrew from order #1001") && $0.contains("One bag")
      } == 1)
  }

  @Test func transferAndCashAreSeparateAndOnlyATransferHasACode() async throws {
    let cash = PaymentMethod(provider: "manual", token: "cash")
    await #expect(throws: Problem.self) { try await shop.buy(["BEANS": 1], by: cash) }
    #expect(
      try await shop.admin.refusal(of: UpdateManualPayments(iban: .set("DE89370400440532013001"))).errors?.first?.field
        == "iban")
    try await shop.admin.send(
      UpdateManualPayments(
        cashOnDelivery: .set(true), iban: .set("de89 3704 0044 0532 0130 00"), accountHolder: .set("Rösterei")))
    for (method, way) in [(cash, ManualWay.cash), (PaymentMethod(provider: "manual"), .transfer)] {
      let order = try await shop.buy(["BEANS": 1], by: method)
      let account = try await shop.guest.send(GetTransfer(orderId: order.id))
      #expect(order.paymentWay == way && (account.qrCode != nil) == (way == .transfer))
      #expect(
        await shop.page(OrderScreen(orderId: order.id).url).contains("DE89370400440532013000") == (way == .transfer))
    }
    try await shop.admin.send(UpdateManualPayments(enabled: .set(false)))
    #expect(try await shop.guest.send(GetShop()).paymentProviders.first?.ways == [.cash])
  }
}
