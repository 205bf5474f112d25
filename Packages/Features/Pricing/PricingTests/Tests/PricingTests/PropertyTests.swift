import CatalogInterface
import CoreServicesMocks
import Models
import PricingInterface
import Testing

@testable import PricingImplementation

/// What holds for every basket, on seeded random ones.
struct PropertyTests {
  @Test(arguments: [
    (price: 3, quantity: 3), (10_000, 30), (1 << 30, Limits.lineQuantity), (Limits.amount, 2),
    (Limits.amount, Limits.lineQuantity),
  ])
  func thePartsAddUpAndNothingIsNegative(price: Int, quantity: Int) throws {
    for seed in 0..<UInt64(400) {
      let generator = Generator(random: SeededRandom(seed: seed), price: price, quantity: quantity)
      expectBalanced(try generator.worksheet(lines: generator.random.int(in: 0...8)).priced(), "seed \(seed)")
    }
  }

  @Test(arguments: [1 << 24, 1 << 27])
  func theLongestCartBalances(price: Int) throws {
    for seed in 0..<UInt64(3) {
      let generator = Generator(random: SeededRandom(seed: seed), price: price, quantity: Limits.lineQuantity)
      expectBalanced(try generator.worksheet(lines: Limits.cartLines).priced(), "seed \(seed)")
    }
  }

  @Test func theLargestAmountLosesNoUnit() async throws {
    let shop = try await PricingBench()
    shop.catalog.stock([
      .tee.with { $0.prices = ["USD": Money(Limits.amount - 1)] }, .mug.with { $0.prices = ["USD": 1] },
    ])
    try await shop.send(
      PutMarket(
        market: .default, currency: "USD", countries: ["US"], pricesIncludeTax: true,
        taxRates: [TaxRate("100", in: "US")], shippingMethods: []))
    try await shop.send(PutPromotion(promotionId: "half", kind: .percent, percent: Percent("50")))

    let priced = try await shop.price(Basket(["var_tee": 1, "var_mug": 1]))

    #expect(priced.lines.map(\.discount) == [Money(1 << 52 - 1), 1])
    #expect(
      priced.totals
        == Totals(
          subtotal: Money(Limits.amount), discount: Money(1 << 52), tax: Money(1 << 51), total: Money(1 << 52 - 1)))
  }

  @Test func aLineWhoseTaxWouldPassTheLargestAmountIsSetAside() async throws {
    let shop = try await PricingBench()
    shop.catalog.stock([.tee.with { $0.prices = ["USD": Money(Limits.amount - 850)] }, .mug])
    let rates = try Array(repeating: TaxRate("100", in: "US"), count: 1000)
    try await shop.send(
      PutMarket(market: .default, currency: "USD", countries: ["US"], taxRates: rates, shippingMethods: []))

    let priced = try await shop.price(Basket(["var_tee": 1, "var_mug": 1]))

    #expect(priced.lines.map(\.obstacle) == [.tooLarge, nil])
    #expect(priced.totals == Totals(subtotal: 850, tax: 850_000, total: 850_850))
  }

  private func expectBalanced(_ priced: PricedBasket, _ seed: Comment) {
    let (lines, totals) = (priced.lines, priced.totals)
    func added(_ tax: Money) -> Money { priced.pricesIncludeTax ? 0 : tax }
    func sums(_ taxes: [Tax]) -> [Percent: Money] {
      Dictionary(taxes.map { ($0.percent, $0.amount) }, uniquingKeysWith: +)
    }
    #expect(sums(priced.lines.flatMap { $0.taxes ?? [] } + (priced.shippingTaxes ?? [])) == sums(priced.taxes), seed)
    #expect(priced.lines.allSatisfy { $0.taxes?.sum(\.amount) == $0.tax }, seed)
    var amounts = [totals.subtotal, totals.discount, totals.shipping, totals.tax, totals.total, priced.shippingTax]
    for line in lines {
      #expect(line.subtotal.minorUnits == line.unitPrice.minorUnits * line.quantity, seed)
      #expect(line.discounts.sum(\.amount) == line.discount, seed)
      #expect(line.total == line.subtotal - line.discount + added(line.tax), seed)
      amounts += [line.discount, line.subtotal - line.discount, line.tax, line.total] + line.discounts.map(\.amount)
    }
    #expect(lines.sum(\.subtotal) == totals.subtotal, seed)
    #expect(lines.sum(\.discount) == totals.discount, seed)
    #expect(lines.sum(\.tax) + priced.shippingTax == totals.tax, seed)
    #expect(priced.taxes.sum(\.amount) == totals.tax, seed)
    #expect(lines.sum(\.total) + totals.shipping + added(priced.shippingTax) == totals.total, seed)
    #expect(totals.subtotal - totals.discount + totals.shipping + added(totals.tax) == totals.total, seed)
    let offGoods = priced.promotions.filter { !$0.promotionId.rawValue.hasPrefix("shipping") }
    #expect(offGoods.sum(\.amount) == totals.discount, seed)
    amounts += priced.taxes.map(\.amount) + priced.promotions.map(\.amount)
    #expect(amounts.allSatisfy { (0...Limits.amount).contains($0.minorUnits) }, seed)
  }
}

extension Array {
  fileprivate func sum(_ amount: (Element) -> Money) -> Money { map(amount).reduce(0, +) }
}

/// Makes worksheets with prices and quantities up to its own, and often exactly at them.
private struct Generator {
  let random: SeededRandom
  let price: Int
  let quantity: Int
  private let classes = ["standard", "reduced", "exempt"]

  func worksheet(lines: Int) throws -> Worksheet {
    let variants = (0..<lines).map {
      CatalogVariant(
        id: VariantID(rawValue: "var_\($0)"), title: "Thing", tags: [random.pick(["a", "b"])], prices: ["USD": money()],
        weightGrams: 1_000_000_000, taxClass: random.pick(classes), requiresShipping: !random.oneIn(4))
    }
    let rates = try (0..<random.int(in: 0...4)).map { _ in
      var rate = try TaxRate(percent(), in: "US", taxClass: random.pick(classes), onShipping: random.oneIn(2))
      rate.exemptBelow = random.oneIn(3) ? money() : nil
      return rate
    }
    let market = PutMarket(
      market: .default, currency: "USD", pricesIncludeTax: random.oneIn(2), taxRounding: random.pick([.total, .line]),
      taxRates: rates,
      shippingMethods: [
        ShippingMethod(id: "post", name: "Post", price: money(), freeFrom: random.oneIn(3) ? money() : nil)
      ])
    return try Worksheet(
      basket: Basket(of: variants, quantities: variants.map { _ in number(from: 1, to: quantity) }),
      delivery: .to("US"),
      market: MarketRules(market), variants: Dictionary(uniqueKeysWithValues: variants.map { ($0.id, $0) }), tiers: [:],
      candidates: (0..<random.int(in: 0...5)).map { try Candidate(rule: PromotionRule(promotion($0), variants: [])) },
      now: Timestamp(milliseconds: 0), place: Place(country: "US"), importedRates: [])
  }

  private func promotion(_ index: Int) -> PutPromotion {
    let kind = random.pick(Promotion.Kind.known)
    var promotion = PutPromotion(
      promotionId: PromotionID(rawValue: "\(kind == .freeShipping ? "shipping" : "goods")-\(index)"), kind: kind,
      tags: random.oneIn(2) ? ["a"] : nil, minSubtotals: random.oneIn(4) ? ["USD": money()] : nil,
      priority: random.int(in: 0...3), exclusive: random.oneIn(6))
    switch kind {
    case .percent: promotion.percent = Percent(percent())
    case .fixed: promotion.amounts = ["USD": Money(number(from: 1, to: price))]
    case .buyXGetY: (promotion.buy, promotion.get) = (number(from: 1, to: quantity), number(from: 1, to: quantity))
    default: break
    }
    return promotion
  }

  private func percent() -> String { random.pick(["0.0001", "5", "8.875", "19", "33.3333", "50", "99.9999", "100"]) }
  private func money() -> Money { Money(number(from: 0, to: price)) }
  private func number(from least: Int, to most: Int) -> Int {
    random.oneIn(4) ? random.pick([least, most]) : random.int(in: least...most)
  }
}
