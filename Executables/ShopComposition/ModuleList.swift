import BusDriver
import CoreServicesInterface
import DatabaseTools
import Models
import UIScreens

/// A shop's modules, in the order in which they are built, and all that can be told from them with no database.
package struct ModuleList: Sendable {
  /// The shop that plain `shopd` runs.
  package static let builtIn: ModuleList = ModuleList()

  let modules: [any ShopModule]

  private init() { modules = builtInModules }

  /// - Throws: If two modules have one name, or own the same tables.
  package init(adding added: [any ShopModule]) throws {
    modules = builtInModules + added
    if let name = contracts.map(\.feature).firstRepeated { throw ModuleError("two modules are named \(name.quoted)") }
    if let owner = migrations.map(\.owner).firstRepeated {
      throw ModuleError("two modules have migrations with the owner \(owner.quoted)")
    }
  }

  package var contracts: [Contract] { modules.map(\.contract) }

  /// Knows every module's tables.
  package var migrator: Migrator { Migrator(migrations) }

  /// Shows each state of each screen from sample data.
  package var gallery: any HTTPResponder { Gallery(modules.flatMap(\.samples)) }

  private var migrations: [Migrations] { [Bus.migrations] + modules.map(\.migrations).filter { !$0.steps.isEmpty } }
}
