import CoreServicesInterface
import HealthInterface
import PaymentsInterface
import SigningDriver

/// Everything through which the shop touches the world. Tests put in their own clock, randomness and gateways.
public struct Drivers: Sendable {
  /// SQLite or PostgreSQL. A handler reaches it through its transaction instead.
  public package(set) var database: any Database
  /// The time of day.
  public package(set) var clock: any WallClock
  /// Unpredictable bytes.
  public package(set) var random: any RandomSource
  /// Hashes and signatures.
  public package(set) var cryptography: any Cryptography
  /// The slow hash for passwords.
  public package(set) var passwords: any PasswordHasher
  /// Signatures that others can check.
  public package(set) var signer: any Signer = ES256()
  /// The daemon's log.
  public package(set) var log: any Log
  /// For calls to other servers.
  public package(set) var http: any HTTPClient
  /// Without one, mail is kept for an admin to read.
  public package(set) var mail: (any MailTransport)?
  /// Without one, pictures are served as they were uploaded.
  public package(set) var pictures: (any PictureResizer)?
  /// Without one, there are no PDF files.
  public package(set) var printer: (any PDFPrinter)?
  /// Without one, no secret can be typed into the admin.
  public package(set) var secrets: (any SecretBox)?
  /// The mail server at a URL that was typed into the admin.
  package var mailServer: (@Sendable (String) -> (any MailTransport)?)?
  package var backups: (any BackupStore)?
  package var gateways: [any PaymentGateway]

  package init(
    database: any Database, clock: any WallClock, random: any RandomSource, cryptography: any Cryptography,
    passwords: any PasswordHasher, log: any Log, http: any HTTPClient, mail: (any MailTransport)? = nil,
    gateways: [any PaymentGateway] = []
  ) {
    self.database = database
    self.clock = clock
    self.random = random
    self.cryptography = cryptography
    self.passwords = passwords
    self.log = log
    self.http = http
    self.mail = mail
    self.gateways = gateways
  }
}
