import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsImplementation
import NotificationsInterface
import NotificationsMocks
import OrdersInterface
import SodiumDriver

struct NotificationsBench {
  let bench: TestBench
  let receivers = StubReceivers()
  let mailServer = StubMailServer()
  private let alertChanges = Recording<(id: String, alert: Alert?)>()

  init(
    sendsMail: Bool = false, allowsPrivate: Bool = false, http: (any HTTPClient)? = nil,
    transport: (any MailTransport)? = nil, contracts: [Contract] = []
  ) async throws {
    bench = try await TestBench(migrations: [NotificationsBuilder.migrations])
    _ = try bench.bus.handle(GetShop.self) { _, _ in Shop(name: "Tea House", markets: [], paymentProviders: []) }
    _ = bench.bus.subscribe(to: AlertRaised.self) { [alertChanges] event, _ in
      alertChanges.append((event.alert.id, event.alert))
    }
    _ = bench.bus.subscribe(to: AlertCleared.self) { [alertChanges] event, _ in
      alertChanges.append((event.alertId, nil))
    }
    _ = try NotificationsBuilder(
      http: http ?? receivers, mailTransport: transport ?? (sendsMail ? mailServer : nil), cryptography: Sodium(),
      log: bench.log,
      publicURL: "https://tea.example/", allowsPrivateWebhooks: allowsPrivate,
      isEvidentlyPrivate: { $0.contains("private") }, contracts: contracts
    ).build(on: bench.bus)
  }

  /// Those that are open, by id.
  var alerts: [String: Alert] { alertChanges.values.reduce(into: [:]) { $0[$1.id] = $1.alert } }

  @discardableResult
  func hook(_ id: WebhookID = "erp", events: [String] = ["order.placed"]) async throws -> Webhook {
    try await bench.send(PutWebhook(webhookId: id, url: "https://\(id).example/", events: events))
  }

  func publish(_ event: some Event) async throws {
    try await bench.write { try $0.publish(event) }
    try await bench.runDueJobs()
  }

  func place(_ number: Int = 1001) async throws { try await publish(OrderPlaced(order: .sample(number))) }

  func pass(seconds: Int, by step: Int) async throws {
    for _ in 0..<seconds / step { try await bench.runDueJobs(afterSeconds: step) }
  }

  func deliveries(_ id: WebhookID = "erp", _ status: Delivery.Status? = nil) async throws -> [Delivery] {
    try await bench.send(ListDeliveries(webhookId: id, status: status, limit: 250)).items
  }

  func mail() async throws -> [Mail] { try await bench.send(ListMail()).items }
}

extension Order {
  static func sample(_ number: Int = 1001) -> Order {
    let line = Line(
      id: "line_1", variantId: "var_1", title: "Sencha", options: [VariantOption(name: "Size", value: "100 g")],
      quantity: 2, unitPrice: 1000, subtotal: 2000, discount: 200, discounts: [], tax: 180, total: 1980,
      unfulfilledQuantity: 2)
    return Order(
      id: OrderID(rawValue: "ord_\(number)"), number: number, status: .open, paymentStatus: .paid,
      fulfillmentStatus: .unfulfilled, placedAt: Timestamp(milliseconds: 0), email: "ada@example.com",
      shippingAddress: Address(name: "Ada", line1: "1 Main St", city: "Salem", postcode: "97301", country: "US"),
      market: .default, currency: "USD", pricesIncludeTax: false, lines: [line], promotions: [], taxes: [],
      totals: Totals(subtotal: 2000, discount: 200, shipping: 500, tax: 180, total: 2480), paid: 2480, metadata: [:])
  }
}

extension OutgoingRequest {
  var id: String? { headers["webhook-id"] }
  var orderNumber: Int? { (try? JSON(parsing: body))?["data"]?["number"]?.integer }
}

extension OutgoingMail {
  var text: String { String(decoding: message, as: UTF8.self) }
}
