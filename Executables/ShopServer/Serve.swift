import BusDriver
import CommandOptions
import CoreServicesInterface
import CurlDriver
import Foundation
import HTTPGateway
import MicrohttpdDriver
import Models
import SQLiteDriver
import ShopComposition
import SystemDriver

/// Runs the shop until it is told to stop, then drains.
struct Serve: Subcommand {
  private static let drainTime: Duration = .seconds(25)

  let name: String = "serve"
  let summary: String = "Runs the shop."
  let options: [Option] = Configuration.options
  let variables: [(name: String, summary: String)] = Configuration.variables

  func run(_ options: OptionValues, in program: ShopProgram) async throws {
    let configuration = try Configuration(options)
    let logBuffer = LogBuffer()
    defer { logBuffer.flush() }
    let log = JSONLog(clock: SystemClock(), threshold: configuration.logLevel, buffer: logBuffer)
    let stop = StopSignals()
    raiseOpenFileLimit()

    // The port comes first: a start that fails on it must not have made, and lost, the admin key.
    let (socket, ownURL) = try await configuration.address.listen()
    let (settings, location) = (configuration.settings(listeningAt: ownURL), configuration.location)
    let database = try await location.open(create: true, poolSize: configuration.poolSize)
    var drivers = try configuration.drivers(database: database, log: log)
    if let folder = configuration.backupFolder, let path = location.sqlitePath {
      drivers.backups = BackupFolder(shop: path, folder: URL(filePath: folder), modules: program.modules)
    }
    let load = ServerLoad(neverRefused: ["/healthz", "/metrics"])
    let shop = try ShopSystem(
      drivers: drivers, settings: settings, modules: program.modules,
      metrics: [load, logBuffer, ProcessMetrics(startedAt: drivers.clock.now)])
    let opening = try await Failure.unless("use the database \(location)", shop.open)
    if let key = opening.newAdminKey {
      Console.say("This shop's admin key, shown only this once:\nSHOP_ADMIN_KEY=\(key)")
    }
    if options.chosen(.currency) != nil, opening.defaultCurrency != settings.currency {
      log.record(
        .warning, "--currency is only for a new shop", ["defaultMarketCurrency": opening.defaultCurrency.rawValue])
    }
    if let successor = opening.defaultCurrency.successor {
      log.record(
        .warning, "ISO 4217 has withdrawn the shop's currency",
        ["currency": opening.defaultCurrency.rawValue, "successor": successor.rawValue])
    }
    for alert in settings.alerts { log.record(.warning, alert.summary, ["advice": alert.advice]) }
    let mark = location.sqlitePath.map(DaemonMark.init)
    defer { withExtendedLifetime(mark) {} }
    if mark?.isShared == true {
      let advice = "Stop one of them: two can damage the file. Several daemons need PostgreSQL."
      log.record(.warning, "Another daemon is serving this SQLite file.", ["advice": advice])
    }
    if try options.isSet(.demo) { try await Failure.unless("stock the demo", shop.stockDemo) }

    let server = try MicrohttpdServer(socket: socket, responder: shop.http, load: load, refusal: shop.api.refusal)
    let jobs = Task { await shop.jobs.run() }
    logBuffer.flush()
    Console.say("shopd is listening on \(ownURL)")

    await stop.wait()
    log.record(.info, "Shutting down", [:])
    // Whatever is cut off at the deadline is either committed or not, and a job finishes it at the next start.
    Task.detached {
      try await Task.sleep(for: Self.drainTime + .seconds(2))
      log.record(.warning, "Stopped before all work had finished", [:])
      logBuffer.flush(withinSeconds: 1)
      exit(1)
    }
    jobs.cancel()
    configuration.mailers.stop()
    await server.shutDown(within: Self.drainTime)
    await jobs.value
    await database.close()
  }
}
