import CommandOptions
import CoreServicesInterface
import CurlDriver
import Foundation
import HTTPGateway
import Models
import ShopComposition
import SodiumDriver

extension Option {
  fileprivate static let headless: Option = Option(
    name: "headless", summary: "Serve only the API, with no storefront or admin")
  fileprivate static let backups: Option = Option(
    name: "backups", placeholder: "FOLDER", summary: "Where to keep a daily backup of a SQLite shop")
  fileprivate static let viesURL: Option = Option(
    name: "vies-url", placeholder: "URL", defaultValue: "https://ec.europa.eu/taxation_customs/vies/rest-api",
    summary: "Where VAT IDs are checked, or off")
  fileprivate static let poolSize: Option = Option(
    name: "pool-size", placeholder: "COUNT", defaultValue: "10", summary: "The most PostgreSQL connections for requests"
  )
  fileprivate static let maxWait: Option = Option(
    name: "max-wait", placeholder: "MILLISECONDS", defaultValue: "1000",
    summary: "How far behind the database may be before new requests get 503")
  static let currency: Option = Option(
    name: "currency", placeholder: "CODE", defaultValue: "USD", summary: "The currency of a new shop's default market")
  fileprivate static let publicURL: Option = Option(
    name: "public-url", placeholder: "URL",
    summary: "Where shoppers reach the shop, for links; the listening address if absent")
  static let demo: Option = Option(
    name: "demo", summary: "Stock an empty shop with a small catalog, and take test payments")
  fileprivate static let testPayments: Option = Option(
    name: "test-payments", summary: "Offer the provider test, which makes paid orders without money")
  fileprivate static let allowPrivateWebhooks: Option = Option(
    name: "allow-private-webhooks", summary: "Let webhooks go to this machine and to private networks")
  fileprivate static let logLevel: Option = Option(
    name: "log-level", placeholder: "LEVEL", defaultValue: "info",
    summary: "The least that is logged: info, warning or error")
}

/// How the operator has set the shop up. `serve` runs it, and `doctor` tries it.
struct Configuration {
  static let options: [Option] = [
    .listen, .database, .backups, .poolSize, .maxWait, .currency, .publicURL, .trustedProxy, .allowOrigin, .rateLimit,
    .headless,
    .viesURL, .demo, .testPayments, .allowPrivateWebhooks, .logLevel,
  ]
  static let variables: [(name: String, summary: String)] =
    [
      ("SHOP_ADMIN_KEY", "A key with every right. Without it, a new shop makes one and shows it once."),
      ("SHOP_SECRETS_KEY", "At least 32 random characters. It encrypts the keys and passwords typed into the admin."),
      ("SHOP_SETUP_TOKEN", "At least 32 random characters. It lets the first owner in, at /admin/sign-in?setup=TOKEN."),
      ("SHOP_SMTP_URL", "smtp[s]://[USER:PASSWORD@]HOST[:PORT]. Without it, mail is kept for an admin to read."),
      ("SHOP_SMTP_CA_FILE", "A PEM file of the authorities to trust for the mail server, in place of the system's."),
    ] + StripeSettings.variables

  let address: ListenAddress
  let location: DatabaseLocation
  let backupFolder: String?
  let poolSize: Int
  let logLevel: LogLevel
  let mailers: Mailers
  private let mailer: CurlMailer?
  private let secrets: SodiumBox?
  private let stripe: StripeAccount?
  private let publicURL: String?
  private var settings: ShopSettings

  init(_ options: OptionValues) throws {
    address = try ListenAddress(in: options)
    location = try DatabaseLocation(.database, in: options)
    backupFolder = try options.chosen(.backups) == nil ? nil : options.text(.backups)
    guard backupFolder == nil || location.sqlitePath != nil else {
      throw UsageError(
        "--backups is for a SQLite shop; leave it and SHOP_BACKUPS out, and back PostgreSQL up with pg_dump")
    }
    poolSize = try options.value(.poolSize, expecting: "from 1 to 200") {
      Int($0).flatMap { (1...200).contains($0) ? $0 : nil }
    }
    logLevel = try options.value(.logLevel, expecting: "info, warning or error", LogLevel.init)
    publicURL = try options.chosen(.publicURL) == nil ? nil : options.webAddress(.publicURL)
    mailers = try Self.mailers(from: options)
    mailer = try Self.mailer(from: options, among: mailers)
    secrets = try Self.randomText(in: "SHOP_SECRETS_KEY", options).map(SodiumBox.init)
    stripe = try StripeSettings.account(from: options)
    let currency = try options.value(.currency, expecting: "an ISO 4217 code, such as USD") { text in
      let currency = Currency(rawValue: text.uppercased())
      return currency.isKnown ? currency : nil
    }
    settings = try ShopSettings(
      currency: currency, adminKey: options.variable("SHOP_ADMIN_KEY"),
      testPayments: options.isSet(.testPayments) || options.isSet(.demo),
      allowsPrivateWebhooks: options.isSet(.allowPrivateWebhooks), edge: EdgePolicy(options))
    settings.setupToken = try Self.randomText(in: "SHOP_SETUP_TOKEN", options)
    settings.stripeAPIBase = try StripeSettings.base(from: options)
    settings.viesURL = try options.text(.viesURL) == "off" ? nil : options.webAddress(.viesURL)
    settings.isHeadless = try options.isSet(.headless)
    settings.longestWait = try options.value(.maxWait, expecting: "from 10 to 60000") {
      Int($0).flatMap { (10...60_000).contains($0) ? Duration.milliseconds($0) : nil }
    }
  }

  func settings(listeningAt ownURL: String) -> ShopSettings {
    var settings = settings
    settings.publicURL = publicURL ?? ownURL
    return settings
  }

  func drivers(database: any Database, log: any Log) throws -> Drivers {
    var drivers = try Drivers.system(database: database, log: log)
    drivers.mail = mailer
    drivers.mailServer = { [mailers] in mailers.mailer(at: $0) }
    drivers.secrets = secrets
    if let stripe { drivers.gateways.append(stripe.gateway(over: CurlClient(), drivers: drivers)) }
    return drivers
  }

  private static func randomText(in variable: String, _ options: OptionValues) throws -> String? {
    guard let text = options.variable(variable) else { return nil }
    guard (32...255).contains(text.count) else { throw UsageError("\(variable) must have from 32 to 255 characters") }
    return text
  }

  private static func mailers(from options: OptionValues) throws -> Mailers {
    let authorities = options.variable("SHOP_SMTP_CA_FILE")

    let isUsed: Bool = options.variable("SHOP_SMTP_URL") != nil || options.variable("SHOP_SECRETS_KEY") != nil
    if isUsed, let authorities, !FileManager.default.isReadableFile(atPath: authorities) {
      throw UsageError("SHOP_SMTP_CA_FILE names \(authorities.quoted), which cannot be read")
    }
    return Mailers(authorityFile: authorities)
  }

  private static func mailer(from options: OptionValues, among mailers: Mailers) throws -> CurlMailer? {
    guard let url = options.variable("SHOP_SMTP_URL") else { return nil }
    guard let mailer = mailers.mailer(at: url) else {
      throw UsageError(
        "SHOP_SMTP_URL must be smtp[s]://[USER:PASSWORD@]HOST[:PORT], with the credentials percent-encoded")
    }
    return mailer
  }
}
