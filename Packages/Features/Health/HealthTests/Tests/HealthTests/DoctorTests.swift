import CoreServicesInterface
import CoreServicesMocks
import HealthInterface
import Models
import Testing

struct DoctorTests {
  private func publicURL(of shop: Shop) async throws -> Diagnosis {
    try #require(await shop.bench.send(RunDoctor()).checks.first { $0.subject == "Public URL" })
  }

  @Test func aSoundShopPassesWithEachFeaturesOwnChecks() async throws {
    let shop = try await Shop(checksOven: true)
    shop.answer(at: shop.site)
    _ = try shop.bench.bus.handle(CheckOven.self) { _, _ in [Diagnosis("Oven", .warning, "It is cold.")] }

    let report = try await shop.bench.send(RunDoctor())
    #expect(report.passed)
    #expect(report.checks.map { "\($0.subject) \($0.status)" } == ["Database ok", "Public URL ok", "Oven warning"])
  }

  @Test func aCheckupThatThrowsFailsAloneAndSaysWhy() async throws {
    let shop = try await Shop(checksOven: true)
    shop.answer(at: shop.site)
    _ = try shop.bench.bus.handle(CheckOven.self) { _, _ in throw Problem(.unavailable, "The door is stuck.") }

    let report = try await shop.bench.send(RunDoctor())
    #expect(!report.passed)
    #expect(report.checks.filter { $0.status == .failed }.map(\.detail) == ["The door is stuck."])
  }

  @Test func eachWayInWhichAPublicURLIsWrongHasItsOwnWords() async throws {
    let shop = try await Shop()
    var found = [try await publicURL(of: shop)]
    for status in [301, 200] {
      shop.site.answer { _ in OutgoingResponse(status: status, body: Array("<h1>Parked</h1>".utf8)) }
      found.append(try await publicURL(of: shop))
    }
    try await Shop().answer(at: shop.site)
    found.append(try await publicURL(of: shop))

    #expect(
      found.map { $0.detail.replacing("https://shop.example ", with: "") } == [
        "does not answer: Connection refused", "redirects elsewhere.",
        "is answered by something other than shopd, with status 200.", "leads to another shop.",
      ])
    #expect(found.allSatisfy { $0.status == .failed && $0.advice != nil })
  }

  @Test func aPublicURLWithoutTLSIsAWarning() async throws {
    let shop = try await Shop(publicURL: "http://shop.example")
    shop.answer(at: shop.site)
    #expect(try await publicURL(of: shop).status == .warning)
  }
}
