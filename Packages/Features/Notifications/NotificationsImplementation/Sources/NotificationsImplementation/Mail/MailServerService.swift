import CoreServicesInterface
import Models
import NotificationsInterface

/// Finds the mail server: the one that the daemon was started with, or else the one that was typed into the admin.
struct MailServerService {
  private let fixed: (any MailTransport)?
  private let keeper: SecretKeeper<ConnectMailServer>
  private let connect: (@Sendable (String) -> (any MailTransport)?)?
  private let entered: SingleCache<(any MailTransport)?> = SingleCache(owner: "notifications")

  init(fixed: (any MailTransport)?, secrets: (any SecretBox)?, connect: (@Sendable (String) -> (any MailTransport)?)?) {
    self.fixed = fixed
    self.connect = connect
    keeper = SecretKeeper(box: connect == nil ? nil : secrets, isOverridden: fixed != nil)
  }

  func transport(in transaction: any Transaction) throws -> (any MailTransport)? {
    guard keeper.status(of: nil).canBeEntered else { return fixed }
    return try entered.value(on: transaction.database) {
      keeper.open(try MailSettingsTable(transaction).read().sealedServer).flatMap { connect?(Self.url(of: $0)) }
    }
  }

  func get(_ request: GetMailServer, in transaction: any Transaction) throws -> MailServer {
    let sealed: String? = try MailSettingsTable(transaction).read().sealedServer
    let server: ConnectMailServer? = keeper.open(sealed)
    return MailServer(status: keeper.status(of: sealed), host: server?.host, port: server?.port, user: server?.user)
  }

  func put(_ request: ConnectMailServer, in transaction: any Transaction) throws -> MailServer {
    var server: ConnectMailServer = request
    (server.host, server.user) = (request.host.trimmed, request.user?.trimmed)
    let sealed: String = try keeper.seal(server)
    guard server.host.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || "-.".utf8.contains($0) }),
      connect?(Self.url(of: server)) != nil
    else { throw Problem(.invalid, field: "host", say("must be only the server's name, such as smtp.example.com")) }
    guard (server.user == nil) == (server.password == nil) else {
      throw Problem(.invalid, field: server.user == nil ? "user" : "password", say("is needed too"))
    }
    return try store(sealed, in: transaction)
  }

  func delete(_ request: DisconnectMailServer, in transaction: any Transaction) throws -> MailServer {
    try store(nil, in: transaction)
  }

  private func store(_ sealed: String?, in transaction: any Transaction) throws -> MailServer {
    try transaction.lockNotifications()
    var settings: MailSettingsTable.Addresses = try MailSettingsTable(transaction).read()
    settings.sealedServer = sealed
    try MailSettingsTable(transaction).write(settings)
    try Outbox(of: .mailServer, transaction).hurry()
    return try get(GetMailServer(), in: transaction)
  }

  private static func url(of server: ConnectMailServer) -> String {
    let login: String = server.user.map { "\($0.percentEncoded):\((server.password ?? "").percentEncoded)@" } ?? ""
    return "\(server.port == 465 ? "smtps" : "smtp")://\(login)\(server.host):\(server.port)"
  }
}
