import CoreServicesMocks
import HealthInterface
import Models
import Testing

/// `shopd doctor`, and what the daemon says of how it was started.
struct DoctorTests {
  @Test func theDoctorFindsTheRunningShopAtItsPublicURLAndSaysWhenItHasGone() async throws {
    let database = try await TemporaryDatabase()
    let daemon = try await Daemon(on: database)
    let arguments = ["doctor", "--database", database.location, "--public-url", daemon.url]

    let beside = try Program("shopd", arguments)
    #expect(try await beside.exitStatus() == 0, "\(beside.output)")
    #expect(
      beside.output.hasPrefix("OK: Database. It stores changes.\nWARNING: Public URL. \(daemon.url) leads to this"))

    _ = try await daemon.stop()
    let alone = try Program("shopd", arguments)
    #expect(try await alone.exitStatus() == 1)
    #expect(
      alone.output.contains(/FAILED: Public URL.* does not answer.*\n  What to do: See that shopd serve is running/))
  }

  @Test func aMissingDatabaseIsAFailureWithAdvice() async throws {
    let folder = try TemporaryFolder()
    let doctor = try Program("shopd", ["doctor", "--database", folder.path(for: "none.db")])
    #expect(try await doctor.exitStatus() == 1)
    #expect(doctor.output.contains(/FAILED: Database.*none.db.*\n  What to do:/))
  }

  @Test func aShortAdminKeyIsPointedOutInTheLogOnTheFirstPageAndInAMetric() async throws {
    let daemon = try await Daemon(on: TemporaryDatabase(), environment: ["SHOP_ADMIN_KEY": "a"])
    let warning = "SHOP_ADMIN_KEY is short enough to guess."

    #expect(daemon.program.errors.contains(warning))
    #expect(try await daemon.text(at: "/admin", headers: ["Cookie": "shop_admin=a"]).contains(warning))
    let metrics = try await daemon.text(at: "/metrics", headers: ["Authorization": "Bearer a"])
    #expect(metrics.contains(#"shopd_alerts{kind="adminKey"} 1"#))
  }

  @Test func onlyTheSecondDaemonOnASQLiteFileWarns() async throws {
    let database = try await TemporaryDatabase(on: nil)
    let (first, second) = (try await Daemon(on: database), try await Daemon(on: database))
    #expect([first, second].map { $0.program.errors.contains("Another daemon is serving") } == [false, true])
  }

  @Test(arguments: ["shop", "shopd"]) func eachProgramGivesTheVersion(name: String) async throws {
    let program = try Program(name, ["--version"])
    #expect(try await program.exitStatus() == 0)
    #expect(program.output == "\(name) \(Release.version)\n")
  }
}
