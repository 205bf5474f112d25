import CoreServicesInterface
import Foundation
import NotificationsInterface
import NotificationsMocks
import OrdersInterface
import Testing

struct MailTests {
  @Test func withoutAServerMailIsKeptToBeRead() async throws {
    let shop = try await NotificationsBench()
    try await shop.place()
    let mail = try #require(try await shop.mail().first)
    #expect(mail.delivery.status == .kept && mail.letter.to == "ada@example.com")
    #expect(mail.letter.subject == "Tea House: Order #1001 is confirmed")
    #expect(
      mail.letter.text == """
        Thank you for your order #1001.

        2 x Sencha / 100 g: $20.00

        Subtotal: $20.00
        Discount: -$2.00
        Shipping: $5.00
        Tax: $1.80
        Total: $24.80

        Delivery address:
        Ada
        1 Main St
        Salem 97301
        United States

        See your order:
        https://tea.example/orders/ord_1001

        Tea House
        """)
    #expect(try await shop.bench.refusal(of: ResendMail(mailId: mail.delivery.id)).code == .invalidState)
    #expect(try await shop.bench.send(GetMail(mailId: mail.delivery.id)).letter.text == mail.letter.text)
    #expect(try await shop.bench.refusal(of: GetMail(mailId: "msg_0")).code == .notFound)
  }

  @Test func theBuyerAndTheMerchantHearWhatConcernsThem() async throws {
    let shop = try await NotificationsBench()
    try await shop.bench.send(UpdateMailSettings(merchant: .set("owner@tea.example")))
    var order = Order.sample()
    (order.paymentStatus, order.paymentInstructions) = (.pending, "Wire it to DE00.")
    let (units, now) = ([Order.Units(lineId: "line_1", quantity: 1)], shop.bench.clock.now)
    try await shop.publish(OrderPlaced(order: order))
    try await shop.publish(OrderPaid(order: order))
    try await shop.publish(
      OrderFulfilled(
        order: order, fulfillment: .init(id: "ful_1", lines: units, tracking: .init(number: "1Z9"), createdAt: now)))
    let refund = Order.Refund(
      id: "ref_1", status: .succeeded, amount: 990, tax: 90, lines: units, shipping: false, restock: false,
      createdAt: now)
    try await shop.publish(OrderRefunded(order: order, refund: refund))

    let letters = try await shop.mail().reversed().map(\.letter)
    #expect(
      letters.map { "\($0.to) \($0.subject)" } == [
        "ada@example.com Tea House: Order #1001 is confirmed", "owner@tea.example Tea House: New order #1001, $24.80",
        "ada@example.com Tea House: Part of order #1001 is on its way",
        "ada@example.com Tea House: Refund of $9.90 for order #1001",
      ])
    for (letter, phrase) in zip(letters, ["Wire it to DE00.", "not paid yet", "Tracking number: 1Z9", "1 x Sencha"]) {
      #expect(letter.text.contains(phrase))
    }
  }

  @Test func theBuyerHearsOfAnAwaitedPaymentAnUnpaidCancellationAndARefundThatFailsAfterAll() async throws {
    let shop = try await NotificationsBench()
    let (paid, now) = (Order.sample(), shop.bench.clock.now)
    var unpaid = paid
    (unpaid.status, unpaid.paymentStatus, unpaid.paid) = (.canceled, .failed, 0)
    unpaid.timeline = [
      .init(type: "order.canceled", detail: "Cancelled, since it was not paid in time.", createdAt: now)
    ]
    let refund = Order.Refund(
      id: "ref_1", status: .failed, amount: 990, tax: 90, lines: [], shipping: false, restock: false, createdAt: now)
    // Of these three, they have been told in another mail, or were promised nothing.
    try await shop.publish(OrderPaid(order: paid, wasAwaited: false))
    try await shop.publish(OrderCanceled(order: paid))
    try await shop.publish(OrderRefundFailed(order: paid, refund: refund, wasAccepted: false))
    #expect(try await shop.mail().isEmpty)

    try await shop.publish(OrderPaid(order: paid, wasAwaited: true))
    try await shop.publish(OrderCanceled(order: unpaid))
    try await shop.publish(OrderRefundFailed(order: paid, refund: refund, wasAccepted: true))
    let letters = try await shop.mail().reversed().map(\.letter)
    #expect(
      letters.map { "\($0.to) \($0.subject)" } == [
        "ada@example.com Tea House: Payment received for order #1001",
        "ada@example.com Tea House: Order #1001 is cancelled",
        "ada@example.com Tea House: Refund of $9.90 for order #1001 has failed",
      ])
    for (letter, phrase) in zip(letters, ["received $24.80", "not paid in time", "still with us"]) {
      #expect(letter.text.contains(phrase))
    }
  }

  @Test func theShopGivesItsPublicHostAndABuyersDomainInPunycode() async throws {
    struct Converting: MailTransport {
      let server = StubMailServer()

      func send(_ mail: OutgoingMail) throws { try server.send(mail) }
      func asciiDomain(_ domain: String) -> String? { MailSyntaxTests.mailer?.asciiDomain(domain) }
    }
    let transport = Converting()
    let shop = try await NotificationsBench(transport: transport)
    transport.server.answer.arrange { _ in }
    var order = Order.sample()
    order.email = "ada@Bücher.example"
    try await shop.publish(OrderPlaced(order: order))
    let sent = try #require(transport.server.answer.calls.first)
    #expect(sent.clientName == "tea.example" && sent.recipient == "ada@xn--bcher-kva.example")
    #expect(sent.text.contains("\r\nTo: ada@xn--bcher-kva.example\r\n") && sent.timeoutSeconds == nil)
  }

  @Test func settingsChangeOneAtATime() async throws {
    let bench = try await NotificationsBench().bench
    #expect(try await bench.send(GetMailSettings()) == MailSettings(from: "shop@tea.example"))
    try await bench.send(UpdateMailSettings(from: .set("hi@tea.example"), merchant: .set("me@tea.example")))
    #expect(try await bench.send(UpdateMailSettings(merchant: .clear)) == MailSettings(from: "hi@tea.example"))
    let problem = try await bench.refusal(of: UpdateMailSettings(from: .set("a@b.example, c@d.example")))
    #expect(problem.errors?.map(\.field) == ["from"])
  }

  @Test func aRetryIsTheSameMessage() async throws {
    let shop = try await NotificationsBench(sendsMail: true)
    shop.mailServer.answer.arrange { _ in throw DeliveryError(description: "Busy.") }
    try await shop.place()
    shop.mailServer.answer.arrange { _ in }
    try await shop.bench.runDueJobs(afterSeconds: 5)
    let (sent, delivery) = (shop.mailServer.answer.calls, try #require(try await shop.mail().first).delivery)
    #expect(sent.count == 2 && sent[0] == sent[1] && delivery.status == .delivered)
    #expect(sent[0].text.contains("\r\nMessage-ID: <\(delivery.id)@tea.example>\r\n"))
  }

  @Test func refusedMailWaitsForAnAdmin() async throws {
    let shop = try await NotificationsBench(sendsMail: true)
    shop.mailServer.answer.arrange { if $0.sender != "hi@tea.example" { throw MailRefusal(description: "Who?") } }
    try await shop.place()
    try await shop.pass(seconds: 60, by: 10)
    let failed = try #require(try await shop.bench.send(ListMail(status: .failed)).items.first).delivery
    #expect(failed.attempts == 1 && failed.lastError == "Who?")
    try await shop.bench.send(UpdateMailSettings(from: .set("hi@tea.example")))
    try await shop.bench.send(ResendMail(mailId: failed.id))
    try await shop.bench.runDueJobs()
    #expect(try await shop.mail().map(\.delivery.status) == [.delivered])
  }
}
