import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsMocks
import PaymentsMocks
import ShopComposition
import SodiumDriver
import StripeGateway

/// The real composition, with real password hashing, on a database that a fixture is made from or loaded into.
struct StoredShop {
  static let password = "correct horse battery"

  let system: ShopSystem
  let clock = ManualClock()
  let mailServer = StubMailServer()
  let receivers = StubReceivers()
  let stripeServer: FakeStripeServer

  /// Each run needs a seed of its own, or it would make the ids of the last one again.
  init(on database: TemporaryDatabase, seed: UInt64) throws {
    stripeServer = try FakeStripeServer()
    let stripe = try StripeGateway(
      base: stripeServer.base, secretKey: FakeStripe.secretKey, webhookSecret: FakeStripe.webhookSecret,
      http: PatientClient(), cryptography: Sodium(), clock: clock, pause: { _ in })
    let drivers = try Drivers(
      database: database, clock: clock, random: SeededRandom(seed: seed), cryptography: Sodium(),
      passwords: Argon2id(), log: RecordingLog(), http: receivers, mail: mailServer, gateways: [stripe])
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
