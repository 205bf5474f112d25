import AuthInterface
import BusDriver
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import ShopComposition
import SodiumDriver
import StripeGateway
import Testing

extension PaymentMethod {
  static let stripePage = PaymentMethod(provider: "stripe", returnUrl: "http://127.0.0.1:8080/back")

  static func stripe(_ token: String) -> PaymentMethod { PaymentMethod(provider: "stripe", token: token) }
}

/// The real composition and gateway, with a fake Stripe behind a socket. Events arrive only when a test delivers them.
struct StripeShop: ShopAccess {
  let base: TestShop
  private let server: FakeStripeServer
  private let gateway: StripeGateway
  private let alertChanges = Recording<(id: String, alert: Alert?)>()

  init(currency: Currency = "USD") async throws {
    server = try FakeStripeServer()
    gateway = try StripeGateway(
      base: server.base, secretKey: FakeStripe.secretKey, webhookSecret: FakeStripe.webhookSecret,
      http: PatientClient(),
      cryptography: Sodium(), clock: ManualClock(), pause: { _ in })
    base = try await TestShop(currency: currency, gateways: [gateway])
    _ = base.system.bus.subscribe(to: AlertRaised.self) { [alertChanges] event, _ in
      alertChanges.append((event.alert.id, event.alert))
    }
    _ = base.system.bus.subscribe(to: AlertCleared.self) { [alertChanges] event, _ in
      alertChanges.append((event.alertId, nil))
    }
  }

  /// Those that were raised and not cleared, by id.
  var alerts: [String: Alert] { alertChanges.values.reduce(into: [:]) { $0[$1.id] = $1.alert } }

  /// A guest, who has rate limits.
  func guest(at address: String = "203.0.113.7") -> Visitor { Visitor(http: base.system.http, address: address) }

  /// Another daemon on the same database, with nothing in its memory.
  func otherDaemon() throws -> ShopSystem {
    let drivers = try Drivers(
      database: base.database, clock: base.clock, random: SeededRandom(seed: 8), cryptography: Sodium(),
      passwords: Argon2id(memoryKiB: 8), log: base.log, http: StubReceivers(), gateways: [gateway])
    return try ShopSystem(drivers: drivers, settings: ShopSettings(testPayments: true))
  }

  /// Gets a page or, with a form, posts to it, from a browser that has no cookie but this one.
  func browse(_ target: String, form: String? = nil, cookie: String? = nil) async -> (
    status: Int, location: String?, text: String
  ) {
    var head = HTTPRequestHead(method: form == nil ? "GET" : "POST", target: target)
    head.headers["cookie"] = cookie
    let response = await base.system.http.respond(to: head, body: Array((form ?? "").utf8))
    guard case .bytes(let bytes) = response.body else { return (response.status, nil, "") }
    return (response.status, response.headers["Location"], String(decoding: bytes, as: UTF8.self))
  }

  /// The cookie of an admin with these scopes.
  func adminCookie(_ scopes: [Scope] = Scope.known) async throws -> String {
    "shop_admin=\(try #require(await send(CreateAdminKey(name: "admin", scopes: scopes)).key))"
  }

  var stripe: FakeStripe { server.stripe }

  @discardableResult
  func send<R: Request>(_ request: R) async throws -> R.Reply { try await base.send(request) }

  func wait(seconds: Int) async throws { try await base.wait(seconds: seconds) }

  /// Sells one A for 20.00 out of `stock`, as far as the method gets by itself.
  func begin(by method: PaymentMethod, stock: Int = 10) async throws -> (checkout: Checkout, reference: String) {
    try await sell("A", price: 2000, stock: stock)
    let checkout = try await pay(checkOut(cart(["A": 1])), by: method)
    return (checkout, try #require(await payments().first?.reference))
  }

  func onlyOrder() async throws -> Order {
    let orders = try await orders()
    try #require(orders.count == 1)
    return orders[0]
  }

  func post(_ event: JSON, secret: String = FakeStripe.webhookSecret) async throws -> Int {
    let signature = try FakeStripe.signature(of: event.serialized, at: base.clock.now, secret: secret)
    let head = HTTPRequestHead(
      method: "POST", target: "/v1/payments/stripe/events",
      headers: ["content-type": "application/json; charset=utf-8", "stripe-signature": signature])
    return await base.system.http.respond(to: head, body: event.serialized).status
  }

  /// Delivers the events so far as badly as Stripe may: newest first, and then all again.
  func deliverEvents() async throws {
    let events = stripe.act { $0.takeEvents() }
    for event in events.reversed() + events { #expect(try await post(event) == 200) }
  }

  /// Checks what Stripe moved, that the shop agrees, and that its books balance.
  func expect(charged: [Int], refunded: [Int] = [], sourceLocation: SourceLocation = #_sourceLocation) async throws {
    let paid = try await payments().filter { $0.status == .succeeded }.reversed()
    #expect(stripe.account.charged == charged, sourceLocation: sourceLocation)
    #expect(stripe.account.refunded == refunded, sourceLocation: sourceLocation)
    #expect(paid.map(\.amount.minorUnits) == charged, sourceLocation: sourceLocation)
    #expect(paid.map(\.refunded.minorUnits).reduce(0, +) == refunded.reduce(0, +), sourceLocation: sourceLocation)
    #expect(try await base.system.audit() == [], sourceLocation: sourceLocation)
  }
}
