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
    let findings: [String] = try await Self.findings(
      in: DatabaseLocation(.database, in: options), modules: program.modules)
    for finding in findings { Console.say(finding) }
    guard findings.isEmpty else { throw Failure("the books do not balance: \(findings.count) found") }
    Console.say("The books balance.")
  }

  static func findings(in location: DatabaseLocation, modules: ModuleList) async throws -> [String] {
    let database = try await location.openToRead()
    do {
      let drivers = try Drivers.system(database: database, log: JSONLog(clock: SystemClock(), threshold: .error))
      let findings: [String] = try await Failure.unless(
        "check \(location)", ShopSystem(drivers: drivers, settings: ShopSettings(), modules: modules).audit)
      await database.close()
      return findings
    } catch {
      await database.close()
      throw error
    }
  }
}
