import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import Testing

/// `shopd copy`. With a PostgreSQL server the shop goes there and back; without one, through SQLite files.
struct CopyTests {
  private func copy(_ from: TemporaryDatabase, to: TemporaryDatabase) async throws -> Program {
    let program = try Program("shopd", ["copy", "--from", from.location, "--to", to.location])
    try await program.exitStatus()
    return program
  }

  /// Every row of every table, in an order that does not depend on the database.
  private func contents(of database: TemporaryDatabase) async throws -> [String: [String]] {
    try await database.read { connection in
      try connection.rows(
        "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'core_revisions'"
      )
      .reduce(into: [:]) { tables, row in
        let table: String = try row["name"]
        let columns = try connection.rows("SELECT name FROM pragma_table_info(\(table))").map { column -> SQL in
          "quote(\(identifier: try column["name"]))"
        }
        tables[table] = try connection.rows("SELECT \(sql: columns.joined(separator: ", ")) FROM \(identifier: table)")
          .map { "\($0.values)" }.sorted()
      }
    }
  }

  @Test func aShopComesBackWholeAndGoesOnWhereItWas() async throws {
    let (original, middle, back) = try await (
      TemporaryDatabase(on: nil), TemporaryDatabase(), TemporaryDatabase(on: nil)
    )
    let first = try await Daemon(on: original, ["--demo"])
    let variants = (0..<450).map {
      PutProduct.Variant(sku: "V\($0)", options: [.init(name: "Größe", value: "\"\($0)\\")], prices: ["USD": 100])
    }
    try await first.send(PutProduct(handle: "many", title: "O'Brien 🧥", variants: variants))
    try await first.send(UploadPicture(file: Upload(bytes: "<svg/>".utf8 + SeededRandom(seed: 1).bytes(200_000))))
    let order = try await first.buy(["TEE-M": 2])
    let open = try await first.checkOut(first.cart(["MUG": 1]))
    #expect(try await first.stop() == 0)

    let outward = try await copy(original, to: middle)
    #expect(outward.errors.contains("orders_orders: 1 of 1 rows"), "\(outward.errors)")
    #expect(try await copy(middle, to: back).exitStatus() == 0)
    #expect(try await contents(of: back) == contents(of: original))

    let moved = try await Daemon(on: middle)
    #expect(try await moved.send(GetOrder(orderId: order.id)) == order)
    #expect(try await moved.order(of: moved.pay(open)).number == order.number + 1)
  }

  @Test func aTargetWithDataIsRefusedAndLeftAlone() async throws {
    let (source, target) = try await (TestShop(), TestShop())
    try await source.sell("A")

    let program = try await copy(source.database, to: target.database)

    #expect(try await program.exitStatus() == 1)
    #expect(program.errors.contains("has data already"))
    #expect(try await target.send(ListAllProducts()).items.isEmpty)
  }

  @Test func aShopThatIsBeingServedIsNotCopied() async throws {
    let source = try await TemporaryDatabase()
    let daemon = try await Daemon(on: source)

    try await eventually("the daemon is noticed") {
      try await copy(source, to: TemporaryDatabase()).errors.contains("a daemon is serving")
    }

    #expect(try await daemon.stop() == 0)
    try await eventually("it has gone") { try await copy(source, to: TemporaryDatabase()).exitStatus() == 0 }
  }

  @Test func aSourceThatIsNoShopIsRefused() async throws {
    #expect(try await copy(TemporaryDatabase(), to: TemporaryDatabase()).errors.contains("holds no shop"))
  }
}
