import CartInterface
import CatalogInterface
import CheckoutInterface
import InvoicesInterface
import Models
import OrdersInterface
import PricingInterface
import Testing

struct WholesaleTests {
  private let shop: Roastery
  private let cafe: Visitor
  private let cafeID: CustomerID
  private let onInvoice = PaymentMethod(provider: "manual", token: "invoice")

  init() async throws {
    shop = try await Roastery()
    (cafe, cafeID) = try await shop.customer()
    try await shop.admin.send(PutGroup(groupId: "cafes", name: "Cafés", netPrices: true, minQuantity: 2, daysToPay: 30))
    try await shop.admin.send(
      PutPriceList(
        priceListId: "trade", currency: "EUR",
        prices: [.init(variant: "BEANS", amount: 777), .init(variant: "BEANS", amount: 700, minQuantity: 10)],
        group: "cafes"))
    try await shop.admin.send(PutCustomerTerms(customerId: cafeID, group: "cafes"))
  }

  private func business(_ id: String, to address: Address = .vienna, as buyer: Visitor? = nil) async throws -> Checkout
  {
    let buyer = buyer ?? shop.guest
    let checkout = try await buyer.checkOut(buyer.cart(["MILL": 2]), to: address)
    return try await buyer.send(SetBusiness(checkoutId: checkout.id, company: "Café GmbH", vatId: id))
  }

  @Test func onlyTheGroupSeesItsPricesHoweverTheyTakeTurns() async throws {
    let stranger = try await shop.customer("bo@example.com").visitor
    try await shop.wait()
    for (visitor, prices) in [
      (cafe, [777, 10000]), (shop.guest, [1070, 11900]), (stranger, [1070, 11900]), (cafe, [777, 10000]),
    ] {
      #expect(try await visitor.send(ListProducts(sort: .title)).items.map(\.variants[0].price.minorUnits) == prices)
      #expect(
        try await visitor.send(ListProducts(query: "beans")).items.map(\.variants[0].price.minorUnits) == [prices[0]])
      #expect(
        try await visitor.send(GetProduct(handle: "beans")).variants[0].tiers?.map(\.price)
          == (prices[0] == 777 ? [700] : nil))
      #expect(await shop.page("/collections/all", as: visitor).contains("7.77") == (prices[0] == 777))
    }
    #expect(try await shop.guest.cart(["BEANS": 10]).totals.subtotal == 10700)
  }

  @Test(arguments: [("AT", [3895, 24395]), ("DE", [0, 24300])] as [(Country, [Money])])
  func whatIsExemptBelowAPriceLosesOnlyTheTaxThatItBears(country: Country, taxAndTotal: [Money]) async throws {
    let market = try await shop.admin.send(GetMarket(market: .default))
    var exemption = TaxRate(name: "VAT", country: country, taxClass: "kids", percent: try #require(Percent("19")))
    exemption.exemptBelow = 50_000
    var fields = try JSON(encoding: market)
    fields["market"] = "default"
    var put = try fields.decoded(as: PutMarket.self)
    put.taxRates = market.taxRates + [exemption]
    try await shop.admin.send(put)
    try await shop.admin.send(SetTaxClass(products: ["MILL"], taxClass: "kids"))

    let totals = try await shop.buy(["MILL": 2], as: cafe, by: onInvoice).totals
    #expect([totals.tax, totals.total] == taxAndTotal)
  }

  @Test func aGroupPaysNetPricesPlusTaxOnAnInvoiceThatComesAtOnce() async throws {
    #expect(
      try await cafe.refusal(of: StartCheckout(cartId: cafe.cart(["MILL": 1]).id, email: "a@example.com")).detail
        == "Please order at least 2 of MILL.")
    let order = try await shop.buy(["MILL": 2], as: cafe, by: onInvoice)
    #expect(order.totals == Totals(subtotal: 20000, shipping: 500, tax: 3895, total: 24395) && !order.pricesIncludeTax)
    #expect(order.paymentWay == .invoice && order.paymentDueAt == order.placedAt.adding(seconds: 30 * 86_400))
    #expect(try await shop.xml(of: #require(shop.invoices().first)).contains("<ram:DuePayableAmount>243.95<"))

    let checkout = try await shop.guest.checkOut(shop.guest.cart(["MILL": 1]), to: .munich)
    #expect(
      try await shop.guest.refusal(
        of: CompleteCheckout(checkoutId: checkout.id, expectedTotal: 12495, payment: onInvoice)
      ).code == .invalid)
    #expect(try await shop.admin.refusal(of: DeleteGroup(groupId: "cafes")).code == .invalidState)
  }

  @Test func aCheckedIDFromWhereTheGoodsGoLiftsTheTaxOfLaterAdditionsToo() async throws {
    shop.register.answer.arrange { _ in (200, #"{"valid":true}"#) }
    let checkout = try await business("atu 123.456.78")
    #expect(
      shop.register.answer.calls == [
        #"https://vies.example/check-vat-number {"countryCode":"AT","vatNumber":"U12345678"}"#
      ])
    #expect(checkout.totals == Totals(subtotal: 20000, shipping: 500, total: 20500))
    let order = try await shop.admin.order(of: shop.guest.pay(checkout))
    #expect(
      try await shop.admin.send(EditOrder(orderId: order.id, add: [.init(variant: "BEANS")])).totals.total == 21500)
    let xml = try await shop.xml(of: shop.invoices()[0])
    #expect(xml.contains("<ram:CategoryCode>K<") && xml.contains(">ATU12345678<") && xml.contains(">DE123456789<"))

    let moved = try await shop.guest.send(
      UpdateCheckout(checkoutId: business("ATU12345678").id, shippingAddress: .set(.munich)))
    #expect(moved.totals.tax == 3895 && moved.business?.isExempt == false)
  }

  @Test(arguments: [
    (200, #"{"valid":false}"#, Business.Check.invalid),
    (200, #"{"valid":false,"userError":"MS_UNAVAILABLE"}"#, .unavailable),
    (200, #"{"actionSucceed":false,"errorWrappers":[{"error":"TIMEOUT"}]}"#, .unavailable),
    (503, "<html>", .unavailable),
  ])
  func anyOtherAnswerLeavesTheTaxAndTheBuyerIsTold(status: Int, body: String, check: Business.Check) async throws {
    shop.register.answer.arrange { _ in (status, body) }
    let checkout = try await business("ATU12345678")
    #expect(checkout.totals.total == 24395 && checkout.business?.vatCheck == check)
    #expect(await shop.page(CheckoutPaymentScreen(checkoutId: checkout.id).url).contains("so VAT is charged"))
  }

  @Test func anOrderKeepsItsKindOfPricesWhenItsCustomerChangesGroup() async throws {
    let net = try await shop.buy(["MILL": 2], as: cafe)
    try await shop.admin.send(PutCustomerTerms(customerId: cafeID))
    let gross = try await shop.buy(["MILL": 2], as: cafe)
    for (order, price) in [(net, 1000), (gross, 1070)] as [(Order, Money)] {
      #expect(
        try await shop.admin.send(EditOrder(orderId: order.id, add: [.init(variant: "BEANS")])).lines.last?.unitPrice
          == price)
      try await shop.admin.send(PutCustomerTerms(customerId: cafeID, group: "cafes"))
    }
  }

  @Test func anExemptOrderThatIsSentHomeIsWarnedOfAndNoLongerCalledIntraCommunity() async throws {
    shop.register.answer.arrange { _ in (200, #"{"valid":true}"#) }
    let order = try await shop.admin.order(of: shop.guest.pay(business("ATU12345678")))
    #expect(
      try await shop.admin.refusal(of: UpdateOrder(orderId: order.id, vatId: .clear)).errors?.first?.field == "vatId")
    let moved = try await shop.admin.send(
      UpdateOrder(orderId: order.id, shippingAddress: .set(.munich), company: .set("Kaffee AG")))
    #expect(moved.warnings?.first?.contains("VAT 19%") == true)
    let xml = try await shop.xml(of: shop.admin.send(IssueInvoice(orderId: order.id, replace: true)))
    #expect(xml.contains("Kaffee AG") && !xml.contains("<ram:CategoryCode>K<"))
  }

  @Test func nobodyIsAskedAboutAnIDAtHomeOrOneThatTheMerchantHasChecked() async throws {
    #expect(try await business("DE987654321", to: .munich).totals.tax == 3895)
    try await shop.admin.send(PutCustomerTerms(customerId: cafeID, checkedVatId: "ATU12345678"))
    #expect(try await business("ATU12345678", as: cafe).totals.total == 20500)
    #expect(shop.register.answer.calls == [])
  }
}
