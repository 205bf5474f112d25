import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import PaymentsMocks
import ShopComposition
import SodiumDriver
import StripeGateway
import SystemDriver

/// The real composition, with real password hashing, on a database that a fixture is made from or loaded into.
struct StoredShop {
  /// Serves an agent's profile and one picture. Whatever is posted goes to the receivers.
  private struct Internet: HTTPClient {
    let receivers: StubReceivers

    func send(_ request: OutgoingRequest) throws -> OutgoingResponse {
      guard request.method == .get else { return try receivers.send(request) }
      let names = ["checkout", "fulfillment"].map { JSON.Member("dev.ucp.shopping.\($0)", [["version": "2026-08-25"]]) }
      let profile: JSON = ["ucp": ["version": "2026-08-25", "capabilities": .object(names)]]
      return OutgoingResponse(
        status: 200, body: request.url == agent ? profile.serialized : Array(#"<svg width="1"/>"#.utf8))
    }
  }

  static let agent = "https://agent.example/profile"
  static let password = "correct horse battery"

  let system: ShopSystem
  let database: TemporaryDatabase
  let clock = ManualClock()
  let mailServer = StubMailServer()
  let receivers = StubReceivers()
  let stripeServer: FakeStripeServer

  /// Each run needs a seed of its own, or it would make the ids of the last one again.
  init(on database: TemporaryDatabase, seed: UInt64, isGivenStripe: Bool = true) throws {
    self.database = database
    stripeServer = try FakeStripeServer()
    let stripe = try StripeGateway(
      base: stripeServer.base, secretKey: FakeStripe.secretKey, webhookSecret: FakeStripe.webhookSecret,
      http: PatientClient(), cryptography: Sodium(), clock: clock, pause: { _ in })
    var drivers = try Drivers(
      database: database, clock: clock, random: SeededRandom(seed: seed), cryptography: Sodium(),
      passwords: Argon2id(), log: RecordingLog(), http: Internet(receivers: receivers), mail: mailServer,
      gateways: isGivenStripe ? [stripe] : [])
    (drivers.printer, drivers.secrets) = (RsvgPrinter(), try SodiumBox(passphrase: "the-key-of-the-stored-shop"))
    system = try ShopSystem(drivers: drivers, settings: ShopSettings(testPayments: true))
    mailServer.answer.arrange { _ in }
    receivers.answer.arrange { _ in 200 }
  }

  var guest: Visitor { visitor(nil) }

  func visitor(_ credential: String?) -> Visitor { Visitor(http: system.http, credential: credential) }

  func wait(seconds: Int) async throws {
    clock.advance(seconds: seconds)
    if let error = try await system.jobs.runDueJobs().first { throw error }
  }
}
