import Models

/// The server that sends the shop's mail. Its password is never shown again.
public struct MailServer: Codable, Equatable, Sendable {
  public var status: SecretStatus
  /// These three are there if it was entered.
  public var host: String?
  public var port: Int?
  public var user: String?

  public init(status: SecretStatus, host: String? = nil, port: Int? = nil, user: String? = nil) {
    self.status = status
    self.host = host
    self.port = port
    self.user = user
  }
}

/// Reads which server sends the shop's mail.
public struct GetMailServer: Query {
  public static let declaration: Declaration<MailServer> = .init(
    "mail.getServer", "Says which server sends the shop's mail.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/mail-server"))

  public init() {}
}

/// Stores the way to a mail server, encrypted. Mail that is waiting for a retry is sent at once.
public struct ConnectMailServer: Command {
  public static let declaration: Declaration<MailServer> = .init(
    "mail.connectServer", "Gives the shop a mail server.", access: .admin(.settings),
    route: Route(.put, "/v1/admin/mail-server"), carriesSecret: true)
  public static let fields: [Field] = [
    Field("host", "Its name, such as smtp.example.com.", .length(1...253)),
    Field("port", "465 is TLS throughout. Any other uses STARTTLS.", .range(1...65535)),
    Field("user", "What the shop signs in as.", .length(1...500)), Field("password", "That user's.", .length(1...500)),
  ]

  public var host: String
  public var port: Int
  public var user: String?
  public var password: String?

  public init(host: String, port: Int, user: String? = nil, password: String? = nil) {
    self.host = host
    self.port = port
    self.user = user
    self.password = password
  }
}

/// Forgets the mail server that was entered. Mail is then kept for an admin to read.
public struct DisconnectMailServer: Command {
  public static let declaration: Declaration<MailServer> = .init(
    "mail.disconnectServer", "Forgets the mail server.", access: .admin(.settings),
    route: Route(.delete, "/v1/admin/mail-server"))

  public init() {}
}
