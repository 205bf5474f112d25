import BusDriver
import CoreServicesInterface
import CurlDriver
import Foundation
import HTTPGateway
import MicrohttpdDriver
import Models
import ShopComposition
import SodiumDriver
import SystemDriver

extension Option {
  fileprivate static let headless: Option = Option(
    name: "headless", summary: "Serve only the API, with no storefront or admin")
  fileprivate static let poolSize: Option = Option(
    name: "pool-size", placeholder: "COUNT", defaultValue: "10", summary: "The most PostgreSQL connections for requests"
  )
  fileprivate static let maxWait: Option = Option(
    name: "max-wait", placeholder: "MILLISECONDS", defaultValue: "1000",
    summary: "How far behind the database may be before new requests get 503")
  fileprivate static let currency: Option = Option(
    name: "currency", placeholder: "CODE", defaultValue: "USD", summary: "The currency of a new shop's default market")
  fileprivate static let publicURL: Option = Option(
    name: "public-url", placeholder: "URL",
    summary: "Where shoppers reach the shop, for links; the listening address if absent")
  fileprivate static let demo: Option = Option(
    name: "demo", summary: "Stock an empty shop with a small catalog, and take test payments")
  fileprivate static let testPayments: Option = Option(
    name: "test-payments", summary: "Offer the provider test, which makes paid orders without money")
  fileprivate static let allowPrivateWebhooks: Option = Option(
    name: "allow-private-webhooks", summary: "Let webhooks go to this machine and to private networks")
  fileprivate static let logLevel: Option = Option(
    name: "log-level", placeholder: "LEVEL", defaultValue: "info",
    summary: "The least that is logged: info, warning or error")
}

/// Runs the shop until it is told to stop, then drains.
struct Serve: Subcommand {
  private static let drainTime: Duration = .seconds(25)

  let name: String = "serve"
  let summary: String = "Runs the shop."
  let options: [Option] = [
    .listen, .database, .poolSize, .maxWait, .currency, .publicURL, .trustedProxy, .allowOrigin, .rateLimit, .headless,
    .demo,
    .testPayments,
    .allowPrivateWebhooks, .logLevel,
  ]
  let variables: [(name: String, summary: String)] =
    [
      ("SHOP_ADMIN_KEY", "A key with every right. Without it, a new shop makes one and shows it once."),
      ("SHOP_SMTP_URL", "smtp[s]://[USER:PASSWORD@]HOST[:PORT]. Without it, mail is kept for an admin to read."),
    ] + StripeSettings.variables

  func run(_ options: OptionValues) async throws {
    let address = try ListenAddress(in: options)
    let location = try DatabaseLocation(.database, in: options)
    let poolSize = try options.value(.poolSize, expecting: "from 1 to 200") {
      Int($0).flatMap { (1...200).contains($0) ? $0 : nil }
    }
    var settings = try settings(from: options)
    let stripe = try StripeSettings.account(from: options)
    let log = JSONLog(
      clock: SystemClock(), threshold: try options.value(.logLevel, expecting: "info, warning or error", LogLevel.init))
    let mailer = try mailer(from: options)
    settings.edge = try EdgePolicy(options)
    settings.isHeadless = try options.isSet(.headless)
    settings.longestWait = try options.value(.maxWait, expecting: "from 10 to 60000") {
      Int($0).flatMap { (10...60_000).contains($0) ? Duration.milliseconds($0) : nil }
    }
    let stop = StopSignals()
    raiseOpenFileLimit()

    // The port comes first: a start that fails on it must not have made, and lost, the admin key.
    let (socket, ownURL) = try await address.listen()
    settings.publicURL = try options.chosen(.publicURL) == nil ? ownURL : options.webAddress(.publicURL)
    let database = try await location.open(create: true, poolSize: poolSize)
    var drivers = try Drivers.system(database: database, log: log)
    drivers.mail = mailer
    if let stripe { drivers.gateways.append(stripe.gateway(over: CurlClient(), drivers: drivers)) }
    let load = ServerLoad(neverRefused: ["/healthz", "/metrics"])
    let shop = try ShopSystem(
      drivers: drivers, settings: settings, metrics: [load, ProcessMetrics(startedAt: drivers.clock.now)])
    let opening = try await Failure.unless("use the database \(location)", shop.open)
    if let key = opening.newAdminKey {
      Console.say("This shop's admin key, shown only this once:\nSHOP_ADMIN_KEY=\(key)")
    }
    if options.chosen(.currency) != nil, opening.defaultCurrency != settings.currency {
      log.record(
        .warning, "--currency is only for a new shop", ["defaultMarketCurrency": opening.defaultCurrency.rawValue])
    }
    if let key = settings.adminKey, key.count < 16 {
      log.record(.warning, "SHOP_ADMIN_KEY is short enough to guess", [:])
    }
    if try options.isSet(.demo) { try await Failure.unless("stock the demo", shop.stockDemo) }

    let server = try MicrohttpdServer(socket: socket, responder: shop.http, load: load, refusal: shop.api.refusal)
    let jobs = Task { await shop.jobs.run() }
    Console.say("shopd is listening on \(ownURL)")

    await stop.wait()
    log.record(.info, "Shutting down", [:])
    // Whatever is cut off at the deadline is either committed or not, and a job finishes it at the next start.
    Task.detached {
      try await Task.sleep(for: Self.drainTime + .seconds(2))
      log.record(.warning, "Stopped before all work had finished", [:])
      exit(1)
    }
    jobs.cancel()
    await server.shutDown(within: Self.drainTime)
    await jobs.value
    await database.close()
  }

  private func mailer(from options: OptionValues) throws -> CurlMailer? {
    guard let url = options.variable("SHOP_SMTP_URL") else { return nil }
    guard let mailer = CurlMailer(url: url) else {
      throw UsageError(
        "SHOP_SMTP_URL must be smtp[s]://[USER:PASSWORD@]HOST[:PORT], with the credentials percent-encoded")
    }
    return mailer
  }

  private func settings(from options: OptionValues) throws -> ShopSettings {
    let currency = try options.value(.currency, expecting: "an ISO 4217 code, such as USD") { text in
      let currency = Currency(rawValue: text.uppercased())
      return currency.isKnown ? currency : nil
    }
    return try ShopSettings(
      currency: currency, adminKey: options.variable("SHOP_ADMIN_KEY"),
      testPayments: options.isSet(.testPayments) || options.isSet(.demo),
      allowsPrivateWebhooks: options.isSet(.allowPrivateWebhooks))
  }
}
