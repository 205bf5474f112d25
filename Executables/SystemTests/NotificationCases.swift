import AuthInterface
import BusDriver
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsInterface
import NotificationsMocks
import OrdersInterface
import PaymentsInterface
import ShopComposition
import SodiumDriver
import Testing

struct NotificationCases {
  /// One run of the daemon. The next shares only its database and the clock.
  struct Run: ShopAccess {
    let system: ShopSystem

    @discardableResult
    func send<R: Request>(_ request: R) async throws -> R.Reply {
      try await system.bus.send(request, Envelope(caller: .testAdmin))
    }

    func runJobs() async throws { #expect(try await system.jobs.runDueJobs().isEmpty) }
  }

  let database: TemporaryDatabase
  let clock = ManualClock()
  let receivers = StubReceivers()

  init() async throws { database = try await TemporaryDatabase() }

  func start(seed: UInt64, mail: StubMailServer? = nil) async throws -> Run {
    let drivers = Drivers(
      database: database, clock: clock, random: SeededRandom(seed: seed), cryptography: try Sodium(),
      passwords: try Argon2id(memoryKiB: 8),
      log: RecordingLog(), http: receivers, mail: mail)
    let system = try ShopSystem(drivers: drivers, settings: ShopSettings(testPayments: true))
    try await system.open()
    return Run(system: system)
  }

  @Test func aReceiverIsDownForTenMinutesAndTheDaemonRestartsMidway() async throws {
    receivers.answer.arrange { _ in throw DeliveryError(description: "Couldn't connect to server.") }
    var shop = try await start(seed: 1)
    try await shop.sell("MUG")
    try await shop.send(PutWebhook(webhookId: "erp", url: "https://erp.example/", events: ["order.placed"]))
    var orders: [Order] = []
    for count in 1...20 {
      orders.append(try await shop.buy(["MUG": 1]))
      // The tenth order's event is stored and not yet heard.
      if count == 10 { shop = try await start(seed: 2) }
      clock.advance(seconds: 30)
      try await shop.runJobs()
    }

    let failures = receivers.answer.calls.count
    receivers.answer.arrange { _ in 200 }
    clock.advance(seconds: 30)
    try await shop.runJobs()

    let arrived: [Order] = try receivers.answer.calls.dropFirst(failures).map {
      try #require(JSON(parsing: $0.body)["data"]).decoded()
    }
    #expect(arrived.sorted { $0.number < $1.number } == orders)
    let attempts = Dictionary(grouping: receivers.answer.calls) { $0.headers["webhook-id"] }.values
    #expect(attempts.count == 20 && attempts.allSatisfy { $0.count > 1 && Set($0.map(\.body)).count == 1 })
  }

  @Test func anOrdersLifeIsMailedToItsBuyer() async throws {
    let shop = try await start(seed: 1)
    try await shop.sell("MUG")
    let order = try await shop.buy(["MUG": 2])
    try await shop.runJobs()
    try await shop.send(FulfillOrder(orderId: order.id))
    try await shop.runJobs()
    try await shop.send(RefundOrder(orderId: order.id, amount: 500))
    try await shop.runJobs()
    let mail = try await shop.send(ListMail()).items
    #expect(mail.map(\.delivery.type) == ["order.refunded", "order.fulfilled", "order.placed"])
    #expect(mail.allSatisfy { $0.letter.text.contains("http://127.0.0.1:8080/orders/\(order.id)\n") })
  }

  @Test func mailThatWasWaitingIsKeptWhenItsServerIsTakenAway() async throws {
    let server = StubMailServer()
    server.answer.arrange { _ in throw DeliveryError(description: "Busy.") }
    var shop = try await start(seed: 1, mail: server)
    try await shop.sell("MUG")
    try await shop.buy(["MUG": 1])
    try await shop.runJobs()
    shop = try await start(seed: 2)
    clock.advance(seconds: 5)
    try await shop.runJobs()
    let kept = try #require(try await shop.send(ListMail(status: .kept)).items.first)

    server.answer.arrange { _ in }
    shop = try await start(seed: 3, mail: server)
    try await shop.send(ResendMail(mailId: kept.delivery.id))
    try await shop.runJobs()
    #expect(try await shop.send(ListMail()).items.map(\.delivery.status) == [.delivered])
  }

  @Test func aTransferThatArrivesAndOneThatNeverDoesAreMailedToTheirBuyers() async throws {
    let shop = try await start(seed: 1)
    try await shop.sell("MUG")
    try await shop.send(UpdateManualPayments(enabled: .set(true)))
    let paid = try await shop.buy(["MUG": 1], by: PaymentMethod(provider: "manual"))
    try await shop.buy(["MUG": 1], by: PaymentMethod(provider: "manual"))
    try await shop.send(MarkOrderPaid(orderId: paid.id))
    try await shop.runJobs()
    clock.advance(seconds: 15 * 86_400)
    try await shop.runJobs()
    let subjects = try await shop.send(ListMail()).items.compactMap { $0.letter.subject.split(separator: ": ").last }
    #expect(
      subjects.sorted() == [
        "Order #1001 is confirmed", "Order #1002 is cancelled", "Order #1002 is confirmed",
        "Payment received for order #1001",
      ])
  }

  @Test func resendingAllTakesKeptMailOnlyIfAskedAndNeverANoteToTheAdmin() async throws {
    var shop = try await start(seed: 1)
    try await shop.sell("MUG")
    try await shop.buy(["MUG": 1])
    _ = try await shop.system.bus.send(
      Register(email: "bo@example.com", password: "correct horse"), Envelope(caller: .guest))
    try await shop.runJobs()
    #expect(try await shop.send(ListMail(status: .kept)).items.count == 2)

    let server = StubMailServer()
    server.answer.arrange { _ in }
    shop = try await start(seed: 2, mail: server)
    #expect(try await shop.send(ResendAllMail()).count == 0)
    #expect(try await shop.send(ResendAllMail(includeKept: true)).count == 1)
    try await shop.runJobs()
    #expect(try await shop.send(ListMail(status: .delivered)).items.map(\.delivery.type) == ["order.placed"])
  }

  @Test func aPrivateURLIsRefusedAsItIsPut() async throws {
    let problem = try await start(seed: 1)
      .refusal(of: PutWebhook(webhookId: "erp", url: "http://127.1/hook", events: ["order.placed"]))
    #expect(problem.errors?.map(\.field) == ["url"])
  }
}
