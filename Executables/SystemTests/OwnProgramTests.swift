import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

@testable import ShopServer

/// The commands of a user's program, and those of plain `shopd` on that program's database.
struct OwnProgramTests {
  /// Returns the error, if there is one.
  private func myShop(_ arguments: String...) async -> String? {
    do {
      try await ShopProgram(name: "myshop", modules: ModuleList(adding: [Guestbook()])).run(arguments, environment: [:])
      return nil
    } catch { return "\(error)" }
  }

  private func names(in database: TemporaryDatabase) async throws -> [String] {
    try await database.read { try $0.rows("SELECT name FROM guestbook_names").map { try $0["name"] } }
  }

  @Test func itsCommandsKnowItsModules() async throws {
    let (shop, target) = try await (TestShop(modules: [Guestbook()]), TemporaryDatabase())
    try await shop.send(Guestbook.Sign(name: "Ada"))

    #expect(await myShop("check", "--database", shop.database.location) == nil)
    #expect(await myShop("key", "--database", shop.database.location) == nil)
    #expect(await myShop("copy", "--from", shop.database.location, "--to", target.location) == nil)
    #expect(try await names(in: target) == ["Ada"])

    try await shop.send(Guestbook.Sign(name: "X"))
    #expect(await myShop("check", "--database", shop.database.location) == "the books do not balance: 1 found")
  }

  @Test func itsErrorsHaveItsName() async throws {
    #expect(await myShop("dance") == #""dance" is not a command; see myshop --help"#)
    #expect(await myShop("check", "-psecret") == "check takes only options; see myshop check --help")
    #expect(await myShop("backup", "--to", "postgres:///x")?.contains("myshop copy moves") == true)
  }

  @Test func aShopThatHasNotRunWithTheModuleIsNotCurrent() async throws {
    let shop = try await TestShop()
    #expect(await myShop("check", "--database", shop.database.location)?.contains("guestbook has 0 of 1") == true)
  }

  @Test func plainShopdRefusesAModulesTablesByTheirOwner() async throws {
    let (shop, target) = try await (TestShop(modules: [Guestbook()]), TemporaryDatabase())
    try await shop.send(Guestbook.Sign(name: "Ada"))

    for command in [
      ["check"], ["key"], ["serve"], ["copy", "--from", shop.database.location, "--to", target.location],
    ] {
      let program = try Program(
        "shopd", command, environment: ["SHOP_DATABASE": shop.database.location, "SHOP_LISTEN": "127.0.0.1:0"])
      #expect(try await program.exitStatus() == 1)
      #expect(program.errors.contains("it has tables of guestbook, which this program lacks"), "\(program.errors)")
    }

    #expect(try await names(in: shop.database) == ["Ada"])
    await #expect(throws: DatabaseError.self) { try await target.read { try $0.rows("SELECT * FROM core_migrations") } }
  }

  @Test func plainShopdBacksUpAndRestoresAModulesTables() async throws {
    let (database, folder) = try await (TemporaryDatabase(on: nil), TemporaryFolder())
    try await ModuleList(adding: [Guestbook()]).migrator.migrate(database)
    _ = try await database.write { try $0.execute("INSERT INTO guestbook_names VALUES ('X')") }
    let (backup, restored) = (folder.path(for: "backup.db"), folder.path(for: "restored.db"))

    #expect(try await Program("shopd", ["backup", "--database", database.location, "--to", backup]).exitStatus() == 0)
    #expect(try await Program("shopd", ["restore", "--database", restored, "--from", backup]).exitStatus() == 0)

    #expect(await myShop("check", "--database", restored) == "the books do not balance: 1 found")
  }
}
