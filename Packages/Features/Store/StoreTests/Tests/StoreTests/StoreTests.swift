import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsMocks
import PricingMocks
import SodiumDriver
import StoreImplementation
import StoreInterface
import Testing

struct StoreTests {
  let bench: TestBench
  let store: any StoreUseCase

  init() async throws {
    let checkout = Migrations(
      owner: "checkout",
      steps: [
        .init(
          "CREATE TABLE checkout_shop (setting TEXT PRIMARY KEY, value TEXT)",
          "INSERT INTO checkout_shop VALUES ('name', 'Harbour Goods'), ('terms', 'Fair.')")
      ])
    bench = try await TestBench(migrations: [checkout, StoreBuilder.migrations])
    let (pricing, payments) = (StubPricing(), StubPayments())
    pricing.onMarkets.arrange { [MarketSummary(id: .default, currency: "USD")] }
    payments.onProviders.arrange { [PaymentProvider(id: "manual")] }
    store = try StoreBuilder(
      pricing: pricing, payments: payments, cryptography: Sodium(), catalogs: [Language("en", words: [])]
    )
    .build(on: bench.bus).useCase
  }

  @Test func whatCheckoutKeptIsTheStores() async throws {
    let store = try await bench.send(GetStore(), as: .guest)
    #expect(store.name == "Harbour Goods" && store.terms == "Fair.")
    #expect(
      try await bench.send(GetPage(handle: "terms"), as: .guest)
        == StorePage(handle: "terms", title: "Terms", body: "Fair."))
  }

  @Test func theShopsMessagesAndTheStoresChangeTheSameSettings() async throws {
    try await bench.send(UpdateStore(privacy: .set("Yours."), timeZone: .set("Europe/Berlin")))
    let shop = try await bench.send(UpdateShop(name: .clear, terms: .clear))

    #expect(
      shop
        == Shop(
          name: "Shop", privacy: "Yours.", markets: [MarketSummary(id: .default, currency: "USD")],
          paymentProviders: [PaymentProvider(id: "manual")]))
    let after = try await bench.send(GetStore())
    #expect(
      [after.name, after.terms, after.privacy, after.timeZone.rawValue] == ["Shop", nil, "Yours.", "Europe/Berlin"])
    let context = try await bench.write { [store] in try store.renderContext(for: nil, in: $0) }
    #expect(context.zone.rawValue == "Europe/Berlin")
  }

  @Test(arguments: ["Berlin", "Europe/Atlantis", "../../etc/passwd", "+01:00", "UTC+3", "CET"])
  func whatIsNoTimeZoneIsRefusedWithTheRestOfItsChange(zone: String) async throws {
    let refusal = try await bench.refusal(of: UpdateStore(name: .set("New"), timeZone: .set(zone)))
    #expect(refusal.errors?.map(\.field) == ["timeZone"])
    #expect(try await bench.send(GetStore()).name == "Harbour Goods")
  }
}
