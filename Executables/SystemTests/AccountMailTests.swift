import AuthInterface
import CoreServicesInterface
import CoreServicesMocks
import NotificationsInterface
import Testing

struct AccountMailTests {
  @Test func aLinkIsMailedOnlyToAnAccountAndWorks() async throws {
    let shop = try await AccountShop()
    _ = try await shop.register()
    try await shop.wait()

    for email in ["ADA@example.com", "nobody@example.com"] {
      try await shop.guest.send(RequestPasswordReset(email: email))
    }
    try await shop.wait()

    #expect(shop.mailServer.answer.calls.map(\.recipient) == ["ada@example.com", "ada@example.com"])
    #expect(try await shop.admin.send(ListMail()).items == [])
    let session = try await shop.guest.send(
      ResetPassword(token: try #require(shop.mailedTokens.last), password: "another password"))
    #expect(try await shop.visitor(session.token).send(GetOwnCustomer()).emailVerified)
  }

  @Test(arguments: [(20, true), (25, false)])
  func aMailServerThatIsAwayIsWaitedForADay(hours: Int, arrives: Bool) async throws {
    let shop = try await AccountShop()
    shop.mailServer.answer.arrange { _ in throw DeliveryError(description: "Couldn't connect to server.") }
    let ada = try await shop.register()
    for _ in 0..<hours {
      try await shop.system.jobs.runDueJobs()
      shop.clock.advance(seconds: 3600)
    }
    let unsent = shop.mailedTokens

    shop.mailServer.answer.arrange { _ in }
    try await shop.wait()

    #expect(unsent.count == min(hours, 24))
    #expect(try await ada.refusal(of: VerifyEmail(token: try #require(unsent.last))).code == .invalid)
    #expect(shop.mailedTokens.count == unsent.count + (arrives ? 1 : 0))
    if arrives { try await ada.send(VerifyEmail(token: try #require(shop.mailedTokens.last))) }
    #expect(try await shop.tables(holding: ["notifications.accountMail"]) == [])
  }

  @Test func aRefusedLoginIsAnAlertThoughOnlyLinksAreMailed() async throws {
    let shop = try await AccountShop()
    let changes = Recording<String>()
    _ = shop.system.bus.subscribe(to: AlertRaised.self) { event, _ in changes.append("raised \(event.alert.id)") }
    _ = shop.system.bus.subscribe(to: AlertCleared.self) { event, _ in changes.append("cleared \(event.alertId)") }
    shop.mailServer.answer.arrange { _ in throw DeliveryError(description: "535.", obstacle: .login) }
    _ = try await shop.register()
    try await shop.system.jobs.runDueJobs()

    shop.mailServer.answer.arrange { _ in }
    shop.clock.advance(seconds: 60)
    try await shop.wait()

    #expect(changes.values.filter { $0.hasSuffix(" mail") } == ["raised mail", "cleared mail"])
  }

  @Test func withNoMailServerANoteIsKeptAndNoLinkIsMade() async throws {
    let shop = try await AccountShop(sendsMail: false)
    let id = try await shop.register().send(GetOwnCustomer()).id
    try await shop.guest.send(RequestPasswordReset(email: "nobody@example.com"))
    try await shop.wait()

    let notes = try await shop.admin.send(ListMail()).items

    #expect(notes.map(\.delivery.status) == [.kept])
    #expect(notes.first?.letter.text.hasSuffix("customer.createLink customerId=\(id) purpose=verify") == true)
    #expect(try await shop.tables(holding: ["verify"]) == ["notifications_outbox"])
    try await shop.admin.send(EraseCustomer(customerId: id))
    #expect(try await shop.tables(holding: ["ada@"]) == [])
  }
}
