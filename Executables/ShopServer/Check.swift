import CommandOptions
import CoreServicesInterface
import ShopComposition
import SystemDriver

/// Audits the books on one snapshot, so it can run beside a daemon.
struct Check: Subcommand {
  let name: String = "check"
  let summary: String = "Audits the books, and exits with 0 only if they balance."
  let options: [Option] = [.database]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let location = try DatabaseLocation(.database, in: options)
    let database = try await location.openToRead()
    let findings = try await Failure.unless("check \(location)") {
      let drivers = try Drivers.system(database: database, log: JSONLog(clock: SystemClock(), threshold: .error))
      return try await ShopSystem(drivers: drivers, settings: ShopSettings(), modules: program.modules).audit()
    }
    await database.close()
    for finding in findings { Console.say(finding) }
    guard findings.isEmpty else { throw Failure("the books do not balance: \(findings.count) found") }
    Console.say("The books balance.")
  }
}
