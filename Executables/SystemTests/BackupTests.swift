import CatalogInterface
import CoreServicesMocks
import Foundation
import HealthInterface
import Models
import OrdersInterface
import Testing

/// `shopd backup` and `shopd restore`, which are for SQLite whatever database the other suites use.
struct BackupTests {
  let folder: TemporaryFolder
  var shop: String { folder.path(for: "shop.db") }
  var backup: String { folder.path(for: "backup.db") }

  init() throws { folder = try TemporaryFolder() }

  @Test func aBackupTakenAmidOrdersRestoresAllThatCameBeforeIt() async throws {
    let daemon = try await Daemon(at: shop)
    try await daemon.sell("MUG", stock: 1_000_000)
    let (acknowledged, kill) = (Recording<OrderID>(), Recording<Void>())
    async let buyers = concurrently(4) { _ in
      do { while true { acknowledged.append(try await daemon.buy(["MUG": 1]).id) } } catch {
        #expect(!kill.values.isEmpty, "A request failed before the kill: \(error)")
      }
    }
    defer { daemon.program.signal(SIGKILL) }
    try await eventually("orders are placed") { acknowledged.values.count >= 10 }

    let before = acknowledged.values
    try await succeed("backup", "--database", shop, "--to", backup)
    let later = try await daemon.buy(["MUG": 1])
    kill.append(())
    #expect(try await daemon.stop(SIGKILL) == SIGKILL)
    _ = await buyers
    #expect(try files() == ["backup.db", "shop.db", "shop.db-shm", "shop.db-wal"])

    // The killed daemon's log would be played into whatever file took the database's name.
    try setAside("shop.db")
    #expect(try await refusal("restore", "--from", backup, "--database", shop).contains("shop.db-wal is left"))
    try setAside("shop.db-wal", "shop.db-shm")
    try await succeed("restore", "--from", backup, "--database", shop)

    for file in [backup, shop] {
      #expect(try FileManager.default.attributesOfItem(atPath: file)[.posixPermissions] as? Int == 0o600)
    }
    try await succeed("check", "--database", shop)
    let restored = try await Daemon(at: shop)
    for id in before { #expect(try await restored.send(GetOrder(orderId: id)).paymentStatus == .paid) }
    #expect(try await restored.refusal(of: GetOrder(orderId: later.id)).code == .notFound)
    #expect(try await restored.send(ListProducts(query: "mug")).items.count == 1)
    #expect(try await restored.buy(["MUG": 1]).number > 1000 + before.count)
  }

  @Test func aDaemonBacksUpByItselfAndWhatIsDownloadedIsAShop() async throws {
    let first = try await Daemon(at: shop)
    try await first.sell("MUG")
    let order = try await first.buy(["MUG": 1])
    #expect(try await first.stop() == 0)

    let daemon = try await Daemon(at: shop, ["--backups", folder.path(for: "kept")])
    try await eventually("there is a backup") { try await !daemon.send(ListBackups()).items.isEmpty }
    let made = try await daemon.send(ListBackups()).items[0]
    var bytes = Data()
    for number in 0...made.bytes >> 20 {
      bytes += try #require(
        Data(base64Encoded: await daemon.send(GetBackupPart(name: made.name, number: number)).base64))
    }
    try bytes.write(to: URL(filePath: backup))
    #expect(try await Daemon(at: backup).orders() == [order])
  }

  @Test func noFileIsReplaced() async throws {
    try await makeShop()
    try "precious".write(toFile: backup, atomically: false, encoding: .utf8)
    try FileManager.default.createSymbolicLink(atPath: folder.path(for: "link"), withDestinationPath: "nowhere")

    for target in [backup, shop, folder.path(for: "link")] {
      #expect(try await refusal("backup", "--database", shop, "--to", target).contains("exists"))
    }
    #expect(try await refusal("restore", "--from", shop, "--database", backup).contains("exists"))
    #expect(try await refusal("backup", "--database", shop, "--to", shop + "-wal").contains("end in -wal"))

    #expect(try String(contentsOfFile: backup, encoding: .utf8) == "precious")
    #expect(try files() == ["backup.db", "link", "shop.db"])
  }

  @Test(arguments: [(nil, "No such file"), ("", "holds no shop"), ("Handle,Title\n", "not a database")])
  func aSourceThatIsNoShopIsRefused(content: String?, cause: String) async throws {
    try content?.write(toFile: shop, atomically: false, encoding: .utf8)

    #expect(try await refusal("backup", "--database", shop, "--to", backup).contains(cause))

    #expect(try files() == (content == nil ? [] : ["shop.db"]))
  }

  @Test func aMissingFolderIsNamed() async throws {
    try await makeShop()
    let errors = try await refusal("backup", "--database", shop, "--to", folder.path(for: "absent/backup.db"))
    #expect(errors.contains("its folder takes no new file: No such file"))
  }

  @Test func postgreSQLIsPointedToItsOwnTool() async throws {
    let program = try Program("shopd", ["backup", "--database", "postgres://a:hunter2@db.invalid/a", "--to", backup])
    #expect(try await program.exitStatus() == 2)
    #expect(program.errors.contains("pg_dump") && !program.errors.contains("hunter2"))
  }

  @Test func aBackupThatRunsOutOfRoomLeavesNothing() async throws {
    try await makeShop()
    let bundle = Bundle(for: Program.self).bundleURL
    let shopd = (bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle).path + "/shopd"

    // Room for SQLite's shared-memory file, and not for a shop.
    let run = try await runTool(
      ["bash", "-c", #"ulimit -f 64 && exec "$@""#, "-", shopd, "backup", "--database", shop, "--to", backup])

    #expect(run.status == 1 && run.output.isEmpty)
    #expect(run.errors.contains("is there room"), "\(run.errors)")
    #expect(try files() == ["shop.db"])
  }

  private func makeShop() async throws { #expect(try await Daemon(at: shop).stop() == 0) }

  private func files() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path(for: ".")).sorted()
  }

  private func setAside(_ names: String...) throws {
    for name in names {
      try FileManager.default.moveItem(atPath: folder.path(for: name), toPath: folder.path(for: "old-\(name)"))
    }
  }

  private func succeed(_ arguments: String...) async throws {
    let program = try Program("shopd", arguments)
    try #require(await program.exitStatus() == 0, "\(program.output)\(program.errors)")
  }

  private func refusal(_ arguments: String...) async throws -> String {
    let program = try Program("shopd", arguments)
    #expect(try await program.exitStatus() == 1)
    return program.errors
  }
}
