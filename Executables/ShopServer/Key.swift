import CommandOptions
import CoreServicesInterface
import ShopComposition
import SystemDriver

extension Option {
  fileprivate static let keyName: Option = Option(
    name: "name", placeholder: "NAME", defaultValue: "operator", summary: "What the log of changes calls it")
}

/// For an operator who has lost every key. Whoever can open the database has every right already.
struct Key: Subcommand {
  let name: String = "key"
  let summary: String = "Makes an admin key with every right, and prints it once."
  let options: [Option] = [.database, .keyName]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let location = try DatabaseLocation(.database, in: options)
    let database = try await location.openBesideDaemon()
    let key = try await Failure.unless("make a key in \(location)") {
      let drivers = try Drivers.system(database: database, log: JSONLog(clock: SystemClock(), threshold: .error))
      return try await ShopSystem(drivers: drivers, settings: ShopSettings(), modules: program.modules)
        .createAdminKey(named: options.text(.keyName))
    }
    await database.close()
    Console.say(key)
  }
}
