import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import NotificationsInterface
import PaymentsInterface
import PricingInterface
import StoreInterface
import Testing

/// Each reads through one daemon, changes through another, and reads again.
struct CacheTests {
  private func withTwoDaemons(_ body: (_ reader: TestShop, _ writer: TestShop) async throws -> Void) async throws {
    let reader = try await TestShop()
    let (writer, connections) = try await TestShop.beside(reader)
    try await writer.sell("mug", price: 1000, stock: 50)
    try await body(reader, writer)
    await connections.close()
  }

  private func total(_ shop: TestShop) async throws -> Money { try await shop.cart(["mug": 1]).totals.total }
  private func shelfPrice(_ shop: TestShop) async throws -> Money? {
    try await shop.send(ListProducts()).items.first?.variants.first?.price
  }

  @Test func aProductAndItsSKU() async throws {
    try await withTwoDaemons { reader, writer in
      #expect(try await [total(reader), shelfPrice(reader)] == [1000, 1000])
      let old = try await writer.sell("mug", price: 1200)
      #expect(try await [total(reader), shelfPrice(reader)] == [1200, 1200])

      try await writer.send(
        PutProduct(handle: "mug", title: "Mug", variants: [.init(id: old, sku: "old", prices: ["USD": 1])]))
      try await writer.send(
        PutProduct(handle: "cup", title: "Cup", variants: [.init(sku: "mug", prices: ["USD": 700])]))
      #expect(try await total(reader) == 700)
    }
  }

  @Test func stockIsNeverKept() async throws {
    try await withTwoDaemons { reader, writer in
      #expect(try await reader.send(GetProduct(handle: "mug")).variants.map(\.inStock) == [true])
      try await writer.buy(["mug": 50])
      #expect(try await reader.send(GetProduct(handle: "mug")).variants.map(\.inStock) == [false])
      #expect(try await reader.refusal(of: CreateCart(items: [.init(variant: "mug")])).code == .outOfStock)
    }
  }

  @Test func aListAndItsTags() async throws {
    try await withTwoDaemons { reader, writer in
      func handles(inStock: Bool? = nil) async throws -> [String] {
        try await reader.send(ListProducts(inStock: inStock)).items.map(\.handle)
      }
      let before = try await handles()
      #expect(try await reader.send(ListTags()).items == [])
      try await writer.send(
        PutProduct(handle: "zip", title: "Zip", tags: ["new"], variants: [.init(sku: "zip", prices: ["USD": 1])]))
      #expect(try await handles() == before + ["zip"])
      #expect(try await reader.send(ListTags()).items.map(\.tag) == ["new"])

      #expect(try await handles(inStock: true).contains("zip"))
      try await writer.send(SetStock(variant: "zip", onHand: 0))
      try await writer.wait(seconds: 1)
      #expect(try await !handles(inStock: true).contains("zip"))
    }
  }

  @Test func aMarket() async throws {
    try await withTwoDaemons { reader, writer in
      #expect(try await total(reader) == 1000)
      #expect(try await reader.send(GetShop()).markets.map(\.countries) == [nil])
      let tax = TaxRate(name: "Tax", country: "US", percent: try #require(Percent("10")))
      try await writer.send(
        PutMarket(market: .default, currency: "USD", countries: ["US"], taxRates: [tax], shippingMethods: []))
      #expect(try await total(reader) == 1100)
      #expect(try await reader.send(GetShop()).markets.map(\.countries) == [["US"]])
    }
  }

  @Test func aSaleStartsAndEndsWithNoChangeToAnyTable() async throws {
    try await withTwoDaemons { reader, writer in
      #expect(try await total(reader) == 1000)
      let (start, end) = (reader.clock.now.adding(seconds: 60), reader.clock.now.adding(seconds: 120))
      try await writer.send(
        PutPriceList(
          priceListId: "sale", currency: "USD", startsAt: start, endsAt: end,
          prices: [.init(variant: "mug", amount: 800)]))
      try await writer.send(
        PutPromotion(
          promotionId: "off", kind: .fixed, amounts: ["USD": 50], variants: ["mug"], startsAt: start, endsAt: end))

      for (seconds, inCart, onShelf): (Int, Money, Money) in [
        (59, 1000, 1000), (1, 750, 800), (59, 750, 800), (1, 1000, 1000),
      ] {
        reader.clock.advance(seconds: seconds)
        #expect(try await [total(reader), shelfPrice(reader)] == [inCart, onShelf])
      }
    }
  }

  @Test func aPromotionAndACode() async throws {
    try await withTwoDaemons { reader, writer in
      let cart = try await reader.cart(["mug": 1])
      #expect(try await reader.refusal(of: ApplyCode(cartId: cart.id, code: "TEN")).code == .codeRejected)
      try await writer.send(PutPromotion(promotionId: "ten", kind: .fixed, code: "TEN", amounts: ["USD": 10]))
      try await writer.send(PutPromotion(promotionId: "all", kind: .fixed, amounts: ["USD": 100]))
      #expect(try await reader.send(ApplyCode(cartId: cart.id, code: "TEN")).totals.total == 890)
      for id: PromotionID in ["ten", "all"] { try await writer.send(DeletePromotion(promotionId: id)) }
      #expect(try await reader.send(GetCart(cartId: cart.id)).totals.total == 1000)
    }
  }

  @Test func settingsAndWebhooks() async throws {
    try await withTwoDaemons { reader, writer in
      let manual = PaymentMethod(provider: "manual")
      try await reader.buy(["mug": 1], by: manual)
      try await writer.send(UpdateStore(name: .set("Potter")))
      try await writer.send(UpdateManualPayments(instructions: .set("Cash.")))
      try await writer.send(UpdateMailSettings(merchant: .set("me@example.com")))
      try await writer.send(PutWebhook(webhookId: "erp", url: "https://erp.example.com/in", events: ["order.placed"]))

      try await reader.buy(["mug": 1], by: manual)
      #expect(try await reader.payments().first?.instructions == "Cash.")
      #expect(try await reader.send(GetStore()).name == "Potter")
      #expect(try await reader.send(ListMail()).items.count == 3)
      #expect(try await reader.send(ListDeliveries(webhookId: "erp")).items.count == 1)
    }
  }

  @Test func aChangeInSQLCountsToo() async throws {
    let shop = try await TestShop()
    try await shop.sell("mug", price: 1000)
    #expect(try await total(shop) == 1000)
    _ = try await shop.database.write { try $0.execute(#"UPDATE catalog_variants SET prices = '{"USD":5}'"#) }
    #expect(try await total(shop) == 5)
  }
}
