import CoreServicesInterface
import CoreServicesMocks
import HealthInterface
import Models
import NotificationsInterface
import OrdersInterface
import Testing

@Suite(.timeLimit(.minutes(3))) struct MailOutageTests {
  func shop(meeting obstacle: MailObstacle) async throws -> NotificationsBench {
    let shop = try await NotificationsBench(sendsMail: true)
    shop.mailServer.answer.arrange { _ in throw DeliveryError(description: "It said no.", obstacle: obstacle) }
    return shop
  }

  @Test(arguments: [
    (MailObstacle.login, true, true), (.sender, true, true), (.certificate, true, true), (.encryption, true, true),
    (.connection, false, true), (.policy, false, true), (.recipient, false, false), (.shutdown, false, false),
  ])
  func aServerThatRefusesTheShopIsAnAlertAndLosesNoMail(obstacle: MailObstacle, atOnce: Bool, inAnHour: Bool)
    async throws
  {
    let shop = try await shop(meeting: obstacle)
    try await shop.place()
    #expect(shop.alerts["mail"]?.summary == (atOnce ? "Mail is not being sent. It said no." : nil))
    try await shop.bench.runDueJobs(afterSeconds: 3600)
    #expect((shop.alerts["mail"] != nil) == inAnHour)
    #expect(try await shop.mail().map(\.delivery.lastError) == ["It said no."])

    shop.mailServer.answer.arrange { _ in }
    try await shop.bench.runDueJobs(afterSeconds: 300)
    #expect(try await shop.mail().map(\.delivery.status) == [.delivered] && shop.alerts.isEmpty)
  }

  @Test func correctingTheSenderSendsWhatWaitsAtOnce() async throws {
    let shop = try await shop(meeting: .sender)
    try await shop.place()
    shop.mailServer.answer.arrange { _ in }
    try await shop.bench.send(UpdateMailSettings(from: .set("hi@tea.example")))
    try await shop.bench.runDueJobs()
    #expect(shop.mailServer.answer.calls.map(\.sender) == ["shop@tea.example", "hi@tea.example"])
  }

  @Test func resendingAllSendsWhatFailedOrWaitsAndNothingTwice() async throws {
    let shop = try await shop(meeting: .policy)
    for number in 1...12 { try await shop.place(number) }
    try await shop.bench.runDueJobs(afterSeconds: 3 * 86_400)
    try await shop.place(13)
    shop.mailServer.answer.arrange { _ in }
    try await shop.place(14)
    #expect(try await shop.bench.send(ListMail(status: .failed)).items.count == 12)
    let before = shop.mailServer.answer.calls.count

    #expect(try await shop.bench.send(ResendAllMail()).count == 13)
    try await shop.bench.runDueJobs()
    #expect(try await shop.bench.send(ListMail(status: .delivered)).items.count == 14)
    #expect(shop.mailServer.answer.calls.count == before + 13)
    #expect(try await NotificationsBench().bench.refusal(of: ResendAllMail()).code == .invalidState)
  }

  /// So a restart during the slow one repeats only that.
  @Test func aMailIsRecordedAsSentWhileAnotherOfItsRoundStillWaits() async throws {
    struct OneIsSlow: MailTransport {
      let isUp = Recording<Void>()
      let released = Latch()

      func send(_ mail: OutgoingMail) async throws {
        guard !isUp.values.isEmpty else { throw DeliveryError(description: "Down.") }
        if mail.text.contains("Order #1 ") { await released.wait() }
      }
    }
    let server = OneIsSlow()
    let shop = try await NotificationsBench(transport: server)
    for number in 1...2 { try await shop.place(number) }
    server.isUp.append(())
    async let round: Void = shop.bench.runDueJobs(afterSeconds: 5)
    while try await shop.mail().map(\.delivery.status) != [.delivered, .pending] { try Task.checkCancellation() }
    server.released.open()
    try await round
    #expect(try await shop.mail().map(\.delivery.attempts) == [2, 2])
  }

  @Test func theMerchantIsMailedOfAnAlertOnceADayButNeverOfOneAboutMail() async throws {
    let shop = try await NotificationsBench()
    func open(_ kind: String, link: String? = nil) async throws {
      try await shop.publish(
        AlertOpened(alert: Alert(kind: kind, summary: "A \(kind) broke.", advice: "Mend it.", link: link)))
    }
    try await open("unheard")
    try await shop.bench.send(UpdateMailSettings(merchant: .set("owner@tea.example")))
    for kind in ["refund", "mail", "refund"] { try await open(kind, link: "/admin/orders/ord_1") }
    shop.bench.clock.advance(seconds: 86_399)
    for kind in ["refund", "key"] { try await open(kind) }
    shop.bench.clock.advance(seconds: 1)
    try await open("refund")

    #expect(
      try await shop.mail().reversed().map(\.letter)
        == [("refund", "orders/ord_1"), ("key", "health"), ("refund", "health")].map { kind, page in
          Letter(
            to: "owner@tea.example", subject: "Tea House needs you: A \(kind) broke.",
            text: "A \(kind) broke.\n\nMend it.\n\nhttps://tea.example/admin/\(page)")
        })
  }

  @Test func theCheckupWarnsOfNoServer() async throws {
    let diagnoses = try await NotificationsBench().bench.send(CheckUpMail(), as: .system)
    #expect(diagnoses.map(\.status) == [.warning] && diagnoses.first?.advice?.contains("SHOP_SMTP_URL") == true)
  }

  @Test(arguments: [
    (MailObstacle.login, "password"), (.sender, "Verify the sender"), (.certificate, "SHOP_SMTP_CA_FILE"),
    (.encryption, "STARTTLS"), (.connection, "name and port"), (.policy, "quota"), (.recipient, "mailbox"),
  ])
  func theCheckupSaysWhatToDo(obstacle: MailObstacle, advice: String) async throws {
    let diagnosis = try #require(try await shop(meeting: obstacle).bench.send(CheckUpMail(), as: .system).first)
    #expect(
      diagnosis.status == .failed && diagnosis.detail == "A test mail to shop@tea.example was not sent. It said no.")
    #expect(diagnosis.advice?.contains(advice) == true)
  }

  @Test func aCheckupThatPassesSendsOneMailAndClearsTheAlert() async throws {
    let shop = try await shop(meeting: .login)
    try await shop.bench.send(CheckUpMail(), as: .system)
    #expect(shop.alerts["mail"]?.link == "/admin/mail")
    try await shop.bench.send(UpdateMailSettings(merchant: .set("owner@tea.example")))
    shop.mailServer.answer.arrange { _ in }
    #expect(
      try await shop.bench.send(CheckUpMail(), as: .system) == [
        Diagnosis("Mail", .ok, "The mail server took a test mail from shop@tea.example to owner@tea.example.")
      ])
    try await shop.bench.runDueJobs(afterSeconds: 60)
    #expect(shop.mailServer.answer.calls.map(\.timeoutSeconds) == [20, 20] && shop.alerts.isEmpty)
  }
}
