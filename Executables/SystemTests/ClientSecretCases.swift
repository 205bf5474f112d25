import BusDriver
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsInterface
import PaymentsMocks
import ShopComposition
import Testing

/// Whoever has a client secret can act on its payment, so no backup may hold one.
struct ClientSecretCases {
  @Test(arguments: [nil, "http://127.0.0.1:8080/back"])
  func aClientGetsTheSecretWhichIsNeverStored(returnURL: String?) async throws {
    let shop = try await StripeShop()
    try await shop.sell("A")
    _ = try shop.base.system.bus.subscribe(to: PaymentChanged.self, durablyAs: "test.payments") { _, _ in }
    let id = try await shop.checkOut(shop.cart(["A": 1])).id
    let method = PaymentMethod(provider: "stripe", token: "pm_challenge", returnUrl: returnURL)
    let (complete, get) = (
      CompleteCheckout(checkoutId: id, expectedTotal: 1000, payment: method), GetCheckout(checkoutId: id)
    )

    let action = try #require(await shop.guest().keyed("once").send(complete).nextAction)
    #expect((returnURL == nil ? action.clientSecret : action.url)?.hasSuffix("pi_fake0_secret_fake") == true)
    #expect(try await shop.guest().send(get).nextAction == action)

    // A daemon that never saw it asks Stripe: for a repeat, for a new request, and in the payment's job.
    for key in ["once", nil] {
      let guest = Visitor(http: try shop.otherDaemon().http, idempotencyKey: key)
      #expect(try await guest.send(get).nextAction == NextAction(type: action.type))
      #expect(try await guest.send(complete).nextAction == action)
    }
    let restarted = try shop.otherDaemon()
    shop.base.clock.advance(seconds: 15)
    try await restarted.jobs.runDueJobs()
    #expect(try await Visitor(http: restarted.http).send(get).nextAction == action)

    #expect(try await shop.base.database.tables(holding: ["_secret_"]) == [])
    #expect(!shop.base.log.lines.joined().contains("_secret_"))
    #expect(shop.stripe.received.count { $0.line.hasPrefix("POST") } == 2)
  }

  @Test(arguments: [nil, "http://127.0.0.1:8080/back"])
  func aRepeatWorksAfterItsStoredReplyIsScrubbed(returnURL: String?) async throws {
    let shop = try await StripeShop()
    try await shop.sell("A")
    let complete = CompleteCheckout(
      checkoutId: try await shop.checkOut(shop.cart(["A": 1])).id, expectedTotal: 1000,
      payment: PaymentMethod(provider: "stripe", token: "pm_challenge", returnUrl: returnURL))
    let first = try await shop.guest().keyed("once").send(complete)

    try await shop.base.database.write { database in
      try database.execute("UPDATE core_idempotency SET state = 'replied', body = \(json: first)")
      for statement in Bus.migrations.steps[1].statements(database.dialect) { try database.execute(statement) }
    }

    #expect(try await Visitor(http: shop.otherDaemon().http, idempotencyKey: "once").send(complete) == first)
    #expect(try await shop.base.database.tables(holding: ["_secret_"]) == [])
    #expect(shop.stripe.received.count { $0.line.hasPrefix("POST") } == 2)
  }

  @Test(arguments: [
    NextAction(type: .confirm, clientSecret: "pi_1_secret_2"),
    NextAction(type: .redirect, url: "https://bank.example/?payment_intent_client_secret=pi_1_secret_2"),
  ])
  func anUpgradeScrubsThoseThatWereStored(action: NextAction) async throws {
    let database = try await TemporaryDatabase()
    let id = try #require(await Fixture(version: "0.1.0", for: database).load().names["challengedCheckout"])
    try await database.write {
      _ = try $0.execute("UPDATE checkout_checkouts SET next_action = \(json: action) WHERE id = \(id)")
      _ = try $0.execute("UPDATE core_idempotency SET body = \(json: ["nextAction": action])")
    }
    let shop = try StoredShop(on: database, seed: 2)

    try await shop.system.open()

    let checkout = try await shop.guest.send(GetCheckout(checkoutId: CheckoutID(rawValue: id)))
    #expect((checkout.status, checkout.nextAction) == (.requiresAction, NextAction(type: action.type)))
    #expect(try await database.tables(holding: ["_secret_"]) == [])
  }
}
