import CommandOptions
import CoreServicesInterface
import DatabaseTools
import ShopComposition

extension Option {
  fileprivate static let from: Option = Option(
    name: "from", placeholder: "PATH|URL", summary: "The shop's database, which is left as it is")
  fileprivate static let to: Option = Option(name: "to", placeholder: "PATH|URL", summary: "An empty database")
}

/// Moves a shop between SQLite and PostgreSQL.
struct Copy: Subcommand {
  private static let rowsBetweenReports: Int = 10_000

  let name: String = "copy"
  let summary: String = "Copies a stopped shop, whole, into an empty database."
  let options: [Option] = [.from, .to]

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let (from, to) = try (DatabaseLocation(.from, in: options), DatabaseLocation(.to, in: options))
    let migrator: Migrator = program.modules.migrator
    let source = try await from.openToRead()
    try await Failure.unless("copy from \(from)") { try await migrator.requireCurrent(source) }
    guard try await !from.isServing(source) else {
      throw Failure("a daemon is serving \(from); stop it first, or the copy would miss what it sells from now on")
    }
    let target = try await to.open(create: true)
    let copier = ShopCopier(migrator: migrator) { table, copied, total in
      if copied == total || copied.isMultiple(of: Self.rowsBetweenReports) {
        Console.warn("\(table): \(copied) of \(total) rows")
      }
    }
    let rows = try await Failure.unless("copy to \(to)") { try await copier.copy(from: source, to: target) }
    await source.close()
    await target.close()
    Console.say("Copied \(rows) rows from \(from) to \(to).")
  }
}
