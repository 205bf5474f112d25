import CoreServicesInterface
import CurlDriver
import ShopComposition
import SodiumDriver
import SystemDriver

extension Drivers {
  /// The real clock, randomness and cryptography.
  static func system(database: any Database, log: any Log) throws -> Drivers {
    let sodium = try Sodium()
    var drivers: Drivers = Drivers(
      database: database, clock: SystemClock(), random: sodium, cryptography: sodium, passwords: try Argon2id(),
      log: log, http: CurlClient())
    drivers.pictures = VipsResizer()
    drivers.printer = RsvgPrinter()
    return drivers
  }
}
