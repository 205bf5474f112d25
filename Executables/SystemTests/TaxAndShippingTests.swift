import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PricingInterface
import Testing

struct TaxAndShippingTests {
  private let shop: TestShop
  private let munich = Address(name: "Ada", line1: "Weg 1", city: "München", postcode: "80331", country: "DE")

  init() async throws {
    shop = try await TestShop()
    try await sell("coffee", at: 1290, taxClass: "reduced")
    try await sell("mug", at: 1490)
    try await putMarket([rate("19"), rate("7", on: "reduced")])
  }

  private func rate(_ percent: String, on taxClass: String = "standard") throws -> TaxRate {
    TaxRate(name: "VAT", country: "DE", taxClass: taxClass, percent: try #require(Percent(percent)), onShipping: true)
  }

  private func sell(_ sku: String, at price: Int, taxClass: String? = nil, ships: Bool = true) async throws {
    let variant = PutProduct.Variant(
      sku: sku, prices: ["USD": Money(price)], weightGrams: 1000, taxClass: taxClass, requiresShipping: ships)
    try await shop.send(PutProduct(handle: sku, title: sku, variants: [variant]))
  }

  private func putMarket(_ rates: [TaxRate], included: Bool = true, rounding: TaxRounding = .total) async throws {
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", countries: ["DE", "US"], pricesIncludeTax: included, taxRounding: rounding,
        taxRates: rates, shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 490, maxGrams: 50_000)]))
  }

  private func buy(_ cart: Cart) async throws -> Order {
    let checkout = try await shop.send(
      StartCheckout(cartId: cart.id, email: "ada@example.com", shippingAddress: munich))
    return try await shop.send(GetOrder(orderId: try #require(await shop.pay(checkout).orderId)))
  }

  /// Each row of the export, by its header.
  private func journal() async throws -> [[String: String]] {
    let rows = try await shop.send(ExportSales()).csv.split(whereSeparator: \.isNewline).map {
      $0.split(separator: ",", omittingEmptySubsequences: false).map(String.init)
    }
    return rows.dropFirst().map { Dictionary(uniqueKeysWithValues: zip(rows[0], $0)) }
  }

  private func page(_ target: String, cart: Cart, posting form: String? = nil) async -> (status: Int, text: String) {
    let head = HTTPRequestHead(
      method: form == nil ? "GET" : "POST", target: target, headers: ["cookie": "shop_cart=\(cart.id)"])
    let response = await shop.system.http.respond(to: head, body: Array((form ?? "").utf8))
    guard case .bytes(let bytes) = response.body else { return (response.status, "") }
    return (response.status, String(decoding: bytes, as: UTF8.self))
  }

  @Test func aRefundReturnsTheTaxThatItsOwnLineBore() async throws {
    let order = try await buy(shop.cart(["coffee": 1, "mug": 1]))
    let mug = try #require(order.lines.first { $0.sku == "mug" })

    let refunded = try await shop.send(RefundOrder(orderId: order.id, lines: [.init(lineId: mug.id, quantity: 1)]))

    #expect(mug.taxes?.map(\.amount) == [238] && refunded.refunds[0].taxes == mug.taxes)
    let rows = try await journal()
    #expect(
      rows.filter { $0["Type"] == "refund" }.map { [$0["Tax rate"], $0["Tax"], $0["Tax apportioned"]] } == [
        ["19", "-2.38", ""]
      ])
    let net = rows.compactMap { Int($0["Net"]?.replacing(".", with: "") ?? "") }.reduce(0, +)
    #expect(try await shop.send(GetSales()).sales.map(\.withoutTax) == [Money(net)])
  }

  @Test(arguments: [1, 2, 3, 4] as [UInt64])
  func eachRatesTaxSumsExactlyOverLinesShippingAndRefunds(seed: UInt64) async throws {
    let (random, classes) = (SeededRandom(seed: seed), ["standard", "reduced", "other"])
    for _ in 0..<4 {
      let rates = try (0..<random.int(in: 2...5)).map { index in
        var rate = try rate(random.pick(["0", "5.5", "7", "8.875", "19", "27"]), on: random.pick(classes))
        (rate.name, rate.onShipping) = ("Tax \(index % 3)", !random.oneIn(4))
        rate.exemptBelow = random.oneIn(3) ? Money(random.int(in: 1...3000)) : nil
        return rate
      }
      try await putMarket(rates, included: random.oneIn(2), rounding: random.pick(TaxRounding.known))
      try await shop.send(
        PutPromotion(promotionId: "off", kind: .percent, percent: Percent(random.pick(["1", "33.3333"]))))
      for sku in ["a", "b", "c"] { try await sell(sku, at: random.int(in: 1...5000), taxClass: random.pick(classes)) }
      var order = try await buy(shop.cart(["a": random.int(in: 1...5), "b": random.int(in: 1...5), "c": 1]))
      func sums(_ taxes: [Tax]) -> [String: Money] {
        Dictionary(taxes.map { ("\($0.name) \($0.percent)", $0.amount) }, uniquingKeysWith: +).filter { $0.value != 0 }
      }
      #expect(order.lines.allSatisfy { $0.taxes?.map(\.amount).reduce(0, +) == $0.tax })

      let takesPlainAmounts = random.oneIn(2)
      while order.refunded < order.paid {
        let left = order.lines.filter { $0.refundedQuantity < $0.quantity }
        let plain = RefundOrder(
          orderId: order.id, amount: Money(random.int(in: 1...(order.paid - order.refunded).minorUnits)))
        let goods = RefundOrder(
          orderId: order.id, lines: left.isEmpty ? nil : [.init(lineId: random.pick(left).id, quantity: 1)],
          shipping: left.isEmpty)
        let answer = takesPlainAmounts && random.oneIn(3) ? nil : try? await shop.send(goods)
        try #require(answer != nil || takesPlainAmounts)
        order = if let answer { answer } else { try await shop.send(plain) }
        let returned = sums(order.refunds.flatMap { $0.taxes ?? [] })
        #expect(returned.allSatisfy { $0.value > 0 && $0.value <= sums(order.taxes)[$0.key] ?? 0 })
      }
      #expect(order.refunds.allSatisfy { $0.taxes?.map(\.amount).reduce(0, +) == $0.tax })
      #expect(sums(order.refunds.flatMap { $0.taxes ?? [] }) == sums(order.taxes))
    }
    #expect(try await shop.system.audit() == [])
  }

  @Test func anEstimateIsWhatTheCheckoutComesToAndHoldsNothing() async throws {
    let cart = try await shop.cart(["coffee": 2, "mug": 1])
    let estimate = try await shop.send(EstimateCart(cartId: cart.id, country: "DE", postcode: "80331"))

    #expect(try await shop.rowCount(of: "inventory_holds") == 0)
    #expect(estimate.shippingOptions.map(\.price) == [490])
    #expect(try await buy(cart).totals == estimate.totals)
  }

  @Test func aCheckoutNamesTheWeightOrThePartThatIsMissing() async throws {
    let heavy = await #expect(throws: Problem.self) { try await buy(shop.cart(["mug": 51])) }
    #expect(heavy?.code == .undeliverable && heavy?.detail?.contains("51 kg") == true)

    try await putMarket([TaxRate(name: "Tax", country: "US", region: "NY", percent: try #require(Percent("4")))])
    let vague = Address(name: "Ada", line1: "1 Main St", city: "Town", country: "US")
    #expect(try await shop.checkOut(shop.cart(["mug": 1]), to: vague).missingForTax == "region")
  }

  @Test func anArchivedLineCountsAsNothing() async throws {
    let cart = try await shop.cart(["coffee": 1, "mug": 1])
    try await shop.send(ArchiveProduct(handle: "coffee"))
    #expect(try await shop.send(GetCart(cartId: cart.id)).totals.total == 1490)
  }

  @Test func theStorefrontAsksForWhatEachCountryNeeds() async throws {
    let cart = try await shop.cart(["mug": 1])
    let form =
      "_form=details&cartId=\(cart.id)&email=a@example.com&shippingAddress.name=Ada&shippingAddress.line1=1&shippingAddress.city=X&shippingAddress.country=US"

    #expect(await !page("/checkout", cart: cart).text.contains("shippingAddress.region"))
    let redrawn = await page("/checkout", cart: cart, posting: form + "&_redraw=1")
    #expect(redrawn.status == 200 && redrawn.text.contains(">ZIP code<") && redrawn.text.contains(#"value="Ada""#))
    #expect(await page("/checkout", cart: cart, posting: form).text.contains("ZIP code is required"))
    #expect(await page("/checkout", cart: cart, posting: form + "&shippingAddress.postcode=10001").status == 303)
  }

  @Test func whatDoesNotShipNeedsNoAddressAndIsTaxedWhereTheBuyerIs() async throws {
    try await sell("guide", at: 1190, ships: false)
    let cart = try await shop.cart(["guide": 1])
    let text = await page("/checkout", cart: cart).text
    #expect(!text.contains("shippingAddress") && text.contains("taxPlace.country"))

    for (country, tax) in [("DE", 190), ("US", 0)] as [(Country, Money)] {
      let start = StartCheckout(cartId: cart.id, email: "ada@example.com", taxPlace: Locality(country: country))
      #expect(try await shop.send(start).totals.tax == tax)
    }
  }

  @Test func aMarketIsNotOfferedUntilItSellsSomething() async throws {
    let cart = try await shop.cart(["mug": 1])
    try await shop.send(PutMarket(market: "sofia", currency: "BGN", shippingMethods: []))
    #expect(await !page("/", cart: cart).text.contains("Region and currency"))
    #expect(
      try await shop.send(ListMarketWarnings(market: "sofia")).items.first?.detail.hasPrefix(
        "ISO 4217 has withdrawn BGN") == true)

    try await shop.send(
      PutProduct(handle: "cap", title: "Cap", variants: [.init(prices: ["BGN": 1], taxClass: "hats")]))
    #expect(await page("/", cart: cart).text.contains("Region and currency"))
    #expect(
      try await shop.send(ListMarketWarnings(market: .default)).items.contains { $0.detail.contains(#"class "hats""#) })
  }

  @Test func aProductShowsTheTiersThatAreCheaper() async throws {
    let prices = [(5, 1200), (10, 1300), (20, 1000)].map {
      PriceList.Price(variant: "mug", amount: Money($1), minQuantity: $0)
    }
    try await shop.send(PutPriceList(priceListId: "bulk", currency: "USD", prices: prices))

    #expect(try await shop.send(GetProduct(handle: "mug")).variants[0].tiers?.map(\.minQuantity) == [5, 20])
    #expect(await page("/products/mug", cart: try shop.cart(["mug": 1])).text.contains("20 or more"))
  }
}
