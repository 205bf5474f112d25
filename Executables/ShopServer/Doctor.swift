import CommandOptions
import CoreServicesInterface
import Models
import ShopComposition
import SystemDriver

/// Tries a set-up for real. It runs beside the daemon, which answers at the public URL and hears Stripe's event.
struct Doctor: Subcommand {
  let name: String = "doctor"
  let summary: String = "Tries the set-up of a running shop. Give it the options and variables that serve has."
  let options: [Option] = Configuration.options
  let variables: [(name: String, summary: String)] = Configuration.variables

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let configuration = try Configuration(options)
    let settings = configuration.settings(listeningAt: configuration.address.url)
    let warnings = settings.alerts.map { Diagnosis("Settings", .warning, $0.summary, advice: $0.advice) }
    let checks = try await diagnose(configuration, settings, in: program) + warnings
    for check in checks {
      Console.sayOnOneLine("\(check.status.rawValue.uppercased()): \(check.subject). \(check.detail)")
      if let advice = check.advice { Console.sayOnOneLine("  What to do: \(advice)") }
    }
    let failures = checks.count { $0.status == .failed }
    guard failures == 0 else { throw Failure("\(failures) of \(checks.count) checks failed") }
    Console.say("No check failed.")
  }

  private func diagnose(_ configuration: Configuration, _ settings: ShopSettings, in program: ShopProgram) async throws
    -> [Diagnosis]
  {
    do {
      let database = try await configuration.location.openBesideDaemon(poolSize: 2)
      let log = JSONLog(clock: SystemClock(), threshold: .error)
      let shop = try ShopSystem(
        drivers: configuration.drivers(database: database, log: log), settings: settings, modules: program.modules)
      let checks = try await Failure.unless("use the database \(configuration.location)", shop.runDoctor)
      await database.close()
      return checks
    } catch let error as Failure {
      let advice = "Start \(program.name) serve, and run the doctor as the same user and with the same --database."
      return [Diagnosis("Database", .failed, "\(program.name) \(error)", advice: advice)]
    }
  }
}
