import CoreServicesInterface
import CoreServicesMocks
import HealthInterface
import Models
import Testing

struct AlertTests {
  private func alert(_ subject: String, _ summary: String = "It is gone.") -> Alert {
    Alert(kind: "webhook", subject: subject, summary: summary, advice: "Mend it.")
  }

  @Test func anAlertRaisedAgainKeepsItsTimeTakesTheNewWordsAndOpensOnce() async throws {
    let shop = try await Shop()
    let (opened, start) = (shop.bench.record(AlertOpened.self), shop.bench.clock.now)
    try await shop.bench.write { try $0.raise(alert("erp")) }
    shop.bench.clock.advance(seconds: 60)
    try await shop.bench.write { try $0.raise(alert("erp", "It is still gone.")) }

    #expect(try await shop.alerts() == [OpenAlert(alert("erp", "It is still gone."), since: start)])
    #expect(opened.values == [AlertOpened(alert: alert("erp"))])
  }

  @Test func clearingOrDismissingTakesOnlyThatAlertAwayAndItCanComeBack() async throws {
    let shop = try await Shop()
    try await shop.bench.write { for name in ["a", "b", "c"] { try $0.raise(alert(name)) } }
    try await shop.bench.write { try $0.clearAlert(kind: "webhook", subject: "a") }
    try await shop.bench.send(DismissAlert(alertId: "webhook.c"))
    #expect(try await shop.alerts().map(\.id) == ["webhook.b"])

    try await shop.bench.write { try $0.raise(alert("c")) }
    #expect(try await shop.alerts().map(\.id) == ["webhook.c", "webhook.b"])
  }

  @Test func aStandingAlertComesFirstIsCountedAndCannotBeDismissed() async throws {
    let shop = try await Shop(standing: [Alert(kind: "adminKey", summary: "It is short.", advice: "Lengthen it.")])
    try await shop.bench.write { for name in ["a", "b"] { try $0.raise(alert(name)) } }

    let first = try await shop.bench.send(ListAlerts(limit: 1))
    let rest = try await shop.bench.send(ListAlerts(cursor: first.nextCursor))
    #expect(first.items.map(\.id) == ["adminKey"])
    #expect(rest.items.map(\.id) == ["webhook.b", "webhook.a"])
    #expect(try await shop.bench.refusal(of: DismissAlert(alertId: "adminKey")).code == .conflict)
    let samples = try #require(await shop.metrics.metrics().first).samples
    #expect(samples.map { "\($0.labels[0].value) \($0.value)" } == ["adminKey 1.0", "webhook 2.0"])
  }
}
