import AuthInterface
import CatalogInterface
import CoreServicesMocks
import GiftCardsInterface
import InventoryInterface
import InvoicesInterface
import Models
import PaymentsInterface
import PricingInterface

/// What the simulated shop sells. There is little of everything, so that shoppers compete for it.
enum Assortment {
  struct Code {
    let id: PromotionID
    let percent: String
    let limit: Int
    var limitPerBuyer: Int?
  }

  static let tracked = ["RARE", "COMMON", fragile]
  /// The only one that is ever lost or recounted, and so may rightly end up with more sold than there is.
  static let fragile = "FRAGILE"
  /// The first two have accounts.
  static let buyers = (1...4).map { "buyer\($0)@example.com" }
  static let password = "correct horse battery"
  static let download = "DOWNLOAD"
  static let giftCard = "GIFT"
  static let openingStock = ["RARE": 2, "COMMON": 8, fragile: 4]
  static let codes = [
    Code(id: "few", percent: "15", limit: 1), Code(id: "once", percent: "33.3", limit: 8, limitPerBuyer: 1),
    Code(id: "free", percent: "100", limit: 2),
  ]

  static func product(_ sku: String, price: Int) -> PutProduct {
    PutProduct(
      handle: sku.lowercased(), title: sku,
      variants: [.init(sku: sku, prices: ["USD": Money(price)], requiresShipping: sku != download)],
      giftCard: sku == giftCard)
  }

  @SimulationActor
  static func open(_ shop: SimulatedShop, model: ShopModel, random: SeededRandom) async throws {
    try await shop.inspector.open()
    let tax = Percent("8.875").map { TaxRate(name: "Tax", country: "US", percent: $0, onShipping: true) }
    try await shop.inspect(
      PutMarket(
        market: .default, currency: "USD", pricesIncludeTax: random.oneIn(2), taxRates: tax.map { [$0] },
        shippingMethods: [
          ShippingMethod(id: "post", name: "Post", price: 499), ShippingMethod(id: "fast", name: "Fast", price: 1299),
        ]))
    try await shop.inspect(UpdateManualPayments(enabled: .set(true), cancelAfterSeconds: .set(3600)))
    if random.oneIn(2) {
      try await shop.inspect(PutLocation(locationId: "depot", name: "Depot", priority: random.pick([-1, 1])))
      model.locations.append("depot")
    }
    if random.oneIn(2) {
      let address: JSON = ["line1": "2 Dock Rd", "city": "Portland", "country": "US"]
      let seller: JSON = ["name": "Simulated", "taxNumber": "12-345", "address": address]
      try await shop.inspect(UpdateInvoiceSettings(validating: ["enabled": true, "seller": seller]))
      model.invoices.areIssued = true
    }
    for email in buyers.prefix(2) { try await shop.inspect(Register(email: email, password: password)) }
    for _ in 0..<3 {
      model.cards.know(try await shop.inspect(IssueGiftCard(currency: "USD", amount: Money(random.int(in: 1...9000)))))
    }
    for sku in tracked + [download, giftCard] {
      try await shop.inspect(product(sku, price: random.int(in: 1...5000)))
      guard let stock = openingStock[sku] else { continue }
      try await shop.inspect(
        SetStock(variant: VariantReference(rawValue: sku), onHand: stock, location: random.pick(model.locations)))
    }
    for code in codes {
      try await shop.inspect(
        PutPromotion(
          promotionId: code.id, kind: .percent, code: code.id.rawValue, percent: Percent(code.percent),
          usageLimit: code.limit, perCustomerLimit: code.limitPerBuyer))
    }
  }
}

extension Address {
  static let portland = Address(
    name: "Ada", line1: "1 Main St", city: "Portland", region: "OR", postcode: "97201", country: "US")
}
