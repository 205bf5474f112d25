import AuthInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsInterface
import OrdersInterface
import Testing

private struct ReviewPosted: WebhookEvent {
  static let name = "review.posted"

  var subjectId: String
  var customerId: CustomerID?
  var orderId: OrderID?

  var data: [String: String] { ["by": "Ada"] }
  var dataOwner: DataOwner? { customerId.map(DataOwner.customer) ?? orderId.map(DataOwner.buyer) }
}

struct OtherEventTests {
  static let named: JSON = ["by": "Ada"]

  let shop: NotificationsBench

  init() async throws {
    let reviews = Contract(feature: "Reviews", requests: [], events: [ReviewPosted.self])
    shop = try await NotificationsBench(contracts: [.auth, .orders, reviews])
    try await shop.hook(events: ["review.posted"])
    shop.receivers.answer.arrange { _ in 200 }
  }

  @Test func onlyMarkedEventsAreOffered() async throws {
    let offered = try await shop.bench.send(ListWebhookEvents()).items
    #expect(offered.map(\.feature) == Array(repeating: "Orders", count: 21) + ["Auth", "Auth", "Reviews"])
    let request = PutWebhook(webhookId: "crm", url: "https://crm.example/", events: ["customer.erased"])
    #expect(try await shop.bench.refusal(of: request).code == .invalid)
  }

  @Test func erasingACustomerScrubsWhatIsStoredAndWhatIsYetToBeHeard() async throws {
    try await shop.publish(ReviewPosted(subjectId: "stored", customerId: "cus_1"))
    try await shop.publish(ReviewPosted(subjectId: "another's", customerId: "cus_2"))
    #expect(try await replayed() == [Self.named, Self.named])

    try await shop.bench.write {
      try $0.publish(ReviewPosted(subjectId: "waiting", customerId: "cus_1"))
      try $0.publish(CustomerErased(subject: DataSubject(customerId: "cus_1"), email: "ada@example.com"))
    }
    try await shop.bench.runDueJobs()

    #expect(
      try await replayed() == [["id": "waiting", "erased": true], Self.named, ["id": "stored", "erased": true]])
  }

  @Test func anEventAboutAnOrderIsScrubbedOnlyIfItHoldsTheBuyersData() async throws {
    _ = try shop.bench.bus.handle(GetOrder.self) { _, _ in .sample() }
    try await shop.publish(ReviewPosted(subjectId: "ord_1001"))
    try await shop.publish(ReviewPosted(subjectId: "before", orderId: "ord_1001"))
    try await shop.publish(OrderAnonymized(orderId: "ord_1001"))
    try await shop.publish(ReviewPosted(subjectId: "after", orderId: "ord_1001"))

    #expect(try await replayed() == [["id": "after", "erased": true], ["id": "before", "erased": true], Self.named])
  }

  /// The data of each delivery when it is sent again, newest first.
  private func replayed() async throws -> [JSON?] {
    var data: [JSON?] = []
    for delivery in try await shop.deliveries() {
      try await shop.bench.send(ReplayDelivery(webhookId: "erp", deliveryId: delivery.id))
      try await shop.bench.runDueJobs()
      let call = try #require(shop.receivers.answer.calls.last { $0.id == delivery.id.rawValue })
      data.append(try JSON(parsing: call.body)["data"])
    }
    return data
  }
}
