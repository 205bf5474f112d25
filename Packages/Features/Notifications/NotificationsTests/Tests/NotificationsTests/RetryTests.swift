import BusDriver
import CoreServicesInterface
import NotificationsInterface
import OrdersInterface
import Testing

@Suite(.timeLimit(.minutes(3))) struct RetryTests {
  @Test func aDeliveryBacksOffFailsAfterThreeDaysAndCanBeReplayed() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 302 }
    try await shop.hook()
    try await shop.place()
    try await shop.pass(seconds: 30, by: 1)
    #expect(shop.receivers.answer.calls.map { $0.headers["webhook-timestamp"]?.suffix(2) } == ["00", "05", "15", "30"])

    try await shop.pass(seconds: 71 * 3600, by: 3600)
    let waiting = try #require(try await shop.deliveries("erp", .pending).first)
    #expect(waiting.lastError == "The receiver answered 302.")
    #expect(waiting.nextAttemptAt == shop.bench.clock.now.adding(seconds: 300))
    try await shop.pass(seconds: 5 * 3600, by: 3600)
    #expect(try await shop.deliveries("erp", .failed).map(\.attempts) == [waiting.attempts + 1])

    shop.receivers.answer.arrange { _ in 200 }
    #expect(try await shop.bench.send(ReplayDelivery(webhookId: "erp", deliveryId: waiting.id)).status == .pending)
    try await shop.bench.runDueJobs()
    #expect(try await shop.deliveries().map(\.status) == [.delivered])
    #expect(Set(shop.receivers.answer.calls.map(\.id)) == [waiting.id.rawValue])
    #expect(Set(shop.receivers.answer.calls.map(\.body)).count == 1)

    try await shop.hook("crm")
    #expect(
      try await shop.bench.refusal(of: ReplayDelivery(webhookId: "crm", deliveryId: waiting.id)).code == .notFound)
  }

  @Test func aReceiverThatComesBackGetsItsWholeBacklogAtTheNextCall() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in throw DeliveryError(description: "Down.") }
    try await shop.hook()
    for number in 1...20 { try await shop.place(number) }
    try await shop.pass(seconds: 15 * 1800, by: 1800)
    shop.receivers.answer.arrange { _ in 200 }
    try await shop.bench.runDueJobs(afterSeconds: 300)
    #expect(try await shop.deliveries("erp", .delivered).count == 20)
  }

  @Test func whatIsAlwaysRefusedHoldsUpNothing() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { $0.orderNumber == 99 ? 200 : 400 }
    try await shop.hook()
    for number in 1...10 { try await shop.place(number) }
    try await shop.pass(seconds: 600, by: 60)
    try await shop.place(99)
    #expect(try await shop.deliveries().map(\.status) == [.delivered] + Array(repeating: .pending, count: 10))
  }

  @Test func correctingTheURLSendsTheBacklogThere() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { $0.url == "https://new.example/" ? 200 : 404 }
    try await shop.hook()
    try await shop.place()
    try await shop.bench.send(PutWebhook(webhookId: "erp", url: "https://new.example/", events: ["order.placed"]))
    try await shop.bench.runDueJobs()
    #expect(try await shop.deliveries().map(\.status) == [.delivered])
  }

  @Test func receiversThatHangDelayNoOther() async throws {
    struct OneHangs: HTTPClient {
      let release: Task<Void, Never>
      let arrived: AsyncStream<Int?>.Continuation

      func send(_ request: OutgoingRequest) async -> OutgoingResponse {
        if request.url.contains("dead") { await release.value } else { arrived.yield(request.orderNumber) }
        return OutgoingResponse(status: 200)
      }
    }
    let (arrivals, arrived) = AsyncStream<Int?>.makeStream()
    let release = Task { _ = try? await Task.sleep(for: .seconds(3600)) }
    let shop = try await NotificationsBench(http: OneHangs(release: release, arrived: arrived))
    for number in 1...19 { try await shop.hook(WebhookID(rawValue: "dead\(number)")) }
    try await shop.hook("live")
    let runner = Task { await JobRunner(bus: shop.bench.bus).run() }
    for number in 1...100 { try await shop.bench.write { try $0.publish(OrderPlaced(order: .sample(number))) } }
    var numbers: Set<Int?> = []
    for await number in arrivals.prefix(100) { numbers.insert(number) }
    #expect(numbers == Set(1...100))
    #expect(try await shop.deliveries("dead19", .pending).count == 100)
    runner.cancel()
    release.cancel()
    await runner.value
  }

  @Test func finishedDeliveriesGoAfterThirtyDays() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 200 }
    try await shop.hook()
    var counts: [Int] = []
    for days in [0, 29, 2] {
      shop.bench.clock.advance(seconds: days * 86_400)
      try await shop.place()
      counts.append(try await shop.deliveries().count)
    }
    #expect(counts == [1, 2, 2])
  }
}
