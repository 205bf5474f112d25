import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsInterface
import OrdersInterface
import Testing

@testable import NotificationsImplementation

@Suite(.timeLimit(.minutes(3))) struct WebhookOutageTests {
  @Test func aWebhookThatIsGoneIsDisabledAndKeepsItsDeliveriesUntilItIsPutAgain() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { $0.url.contains("erp") ? 410 : 200 }
    for id: WebhookID in ["erp", "crm"] { try await shop.hook(id) }
    let start = shop.bench.clock.now
    for number in 1...3 { try await shop.place(number) }
    try await shop.pass(seconds: 5 * 86_400, by: 86_400)

    let kept = try await shop.deliveries("erp", .kept)
    #expect(kept.map(\.attempts) == [0, 0, 1] && shop.receivers.answer.calls.count == 4)
    #expect(try await shop.bench.send(ListWebhooks()).items.map(\.disabledAt) == [nil, start])
    #expect(
      shop.alerts.mapValues(\.summary) == ["webhook.erp": "The webhook erp is disabled. The receiver answered 410."])
    #expect(shop.alerts["webhook.erp"]?.link == "/admin/webhooks/erp")
    #expect(
      try await shop.bench.refusal(of: ReplayDelivery(webhookId: "erp", deliveryId: kept[0].id)).code == .invalidState)

    shop.receivers.answer.arrange { _ in 200 }
    #expect(try await shop.hook().disabledAt == nil)
    try await shop.bench.runDueJobs()
    #expect(try await shop.deliveries("erp", .delivered).map(\.id) == kept.map(\.id))
    #expect(shop.alerts.isEmpty)
  }

  @Test func deletingADisabledWebhookTakesItsAlertAway() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 410 }
    try await shop.hook()
    try await shop.place()
    try await shop.bench.send(DeleteWebhook(webhookId: "erp"))
    #expect(try await shop.hook().disabledAt == nil && shop.alerts.isEmpty)
  }

  @Test func aLateAnswerFromTheOldURLDoesNotDisableTheNewOne() async throws {
    struct Moving: HTTPClient {
      let called = Latch()
      let moved = Latch()

      func send(_ request: OutgoingRequest) async -> OutgoingResponse {
        called.open()
        await moved.wait()
        return OutgoingResponse(status: request.url.contains("new") ? 200 : 410)
      }
    }
    let receiver = Moving()
    let shop = try await NotificationsBench(http: receiver)
    try await shop.hook()
    async let placed: Void = shop.place()
    await receiver.called.wait()
    try await shop.bench.send(PutWebhook(webhookId: "erp", url: "https://new.example/", events: ["order.placed"]))
    receiver.moved.open()
    try await placed
    try await shop.bench.runDueJobs(afterSeconds: 5)
    #expect(try await shop.deliveries().map(\.status) == [.delivered] && shop.alerts.isEmpty)
  }

  @Test(arguments: [(429, "600", 600), (503, "Tue, 01 Jan 2030 00:10:00 GMT", 600), (429, "soon", 30)])
  func aReceiverThatAsksForAPauseGetsNoCallUntilItsEnd(status: Int, retryAfter: String, seconds: Int) async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in status }
    shop.receivers.headers.arrange { _ in ["retry-after": retryAfter] }
    try await shop.hook()
    let end = shop.bench.clock.now.adding(seconds: seconds)
    for number in 1...10 { try await shop.place(number) }
    try await shop.pass(seconds: seconds - 10, by: 10)
    try await shop.bench.runDueJobs(afterSeconds: 9)
    #expect(shop.receivers.answer.calls.count == 1)
    #expect(try await shop.bench.send(GetWebhook(webhookId: "erp")).pausedUntil == end)
    #expect(try await shop.deliveries().allSatisfy { $0.nextAttemptAt == end })

    shop.receivers.answer.arrange { _ in 200 }
    try await shop.bench.runDueJobs(afterSeconds: 1)
    #expect(try await shop.deliveries("erp", .delivered).count == 10)
  }

  @Test(arguments: [(3600, false), (3601, true), (86_400, true)])
  func aPauseOfOverAnHourIsAnAlertAtOnce(seconds: Int, isAlert: Bool) async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 429 }
    shop.receivers.headers.arrange { _ in ["retry-after": String(seconds)] }
    try await shop.hook()
    try await shop.place()
    #expect(shop.alerts.values.map { $0.summary.contains("asked for a pause") } == (isAlert ? [true] : []))

    shop.receivers.answer.arrange { _ in 200 }
    try await shop.bench.runDueJobs(afterSeconds: seconds)
    #expect(shop.alerts.isEmpty)
  }

  @Test func puttingAWebhookEndsItsPause() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 429 }
    try await shop.hook()
    try await shop.place()
    try await shop.bench.runDueJobs(afterSeconds: 10)
    shop.receivers.answer.arrange { _ in 200 }
    #expect(try await shop.hook().pausedUntil == nil)
    try await shop.bench.runDueJobs()
    #expect(try await shop.deliveries().map(\.status) == [.delivered])
  }

  @Test(arguments: [
    ("120", 120), ("0", 1), ("99999999999999999999999", 86_400), ("Tuesday, 01-Jan-30 00:02:00 GMT", 120),
    ("Tue Jan  1 00:02:00 2030", 120), ("Mon, 31 Dec 2029 00:00:00 GMT", 1), ("Fri, 31 Dec 9999 23:59:59 GMT", 86_400),
    ("", nil), ("-5", nil), ("1.5", nil), ("Tue, 31 Feb 2030 00:00:00 GMT", nil), ("a b Jan d e f", nil),
  ])
  func retryAfterIsSecondsOrADateAndAtMostADay(header: String, seconds: Int?) {
    #expect(RetryAfter.seconds(in: header, at: ManualClock().now) == seconds)
  }

  @Test func aWebhookThatFailsForAnHourIsAnAlertUntilItWorks() async throws {
    let shop = try await NotificationsBench()
    shop.receivers.answer.arrange { _ in 500 }
    try await shop.hook()
    try await shop.place()
    try await shop.pass(seconds: 3300, by: 300)
    #expect(shop.alerts.isEmpty)
    try await shop.bench.runDueJobs(afterSeconds: 300)
    #expect(
      shop.alerts["webhook.erp"]?.summary == "The webhook erp has failed for over an hour. The receiver answered 500.")
    shop.receivers.answer.arrange { _ in 200 }
    try await shop.bench.runDueJobs(afterSeconds: 300)
    #expect(shop.alerts.isEmpty)
  }
}
