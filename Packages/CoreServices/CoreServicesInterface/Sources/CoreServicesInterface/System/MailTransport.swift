/// Hands mail to a mail server.
public protocol MailTransport: Sendable {
  /// Returns once the server has accepted the mail.
  ///
  /// - Throws: ``MailRefusal`` if its recipient will never take it. Otherwise ``DeliveryError``, after which the server
  ///   may have it all the same.
  func send(_ mail: OutgoingMail) async throws

  /// A domain with letters beyond ASCII as DNS has it, or `nil` if it is no domain.
  func asciiDomain(_ domain: String) -> String?
}

extension MailTransport {
  /// A transport that cannot convert a domain is given it as it was written, as RFC 6532 allows.
  public func asciiDomain(_ domain: String) -> String? { domain }
}

/// One message, and its envelope.
public struct OutgoingMail: Equatable, Sendable {
  public var sender: String
  /// The only one: no header adds another.
  public var recipient: String
  /// Headers and body as RFC 5322 has them.
  public var message: [UInt8]
  /// The domain by which the shop introduces itself to the server.
  public var clientName: String?
  /// A limit on the whole call, for when someone is waiting. Without one, the server has as long as RFC 5321 gives it.
  public var timeoutSeconds: Int?

  public init(
    sender: String, recipient: String, message: [UInt8], clientName: String? = nil, timeoutSeconds: Int? = nil
  ) {
    self.sender = sender
    self.recipient = recipient
    self.message = message
    self.clientName = clientName
    self.timeoutSeconds = timeoutSeconds
  }
}

/// What kept a mail from being accepted, and so what there is to mend.
public struct MailObstacle: Hashable, Sendable {
  /// The server was not reached, would not greet the shop, or fell silent.
  public static let connection: Self = Self(name: "connection")
  /// The server offers no TLS where it is needed, or not the kind that was asked for.
  public static let encryption: Self = Self(name: "encryption")
  /// The server's certificate is not trusted, or is for another name.
  public static let certificate: Self = Self(name: "certificate")
  /// The login was refused, or the server wants one.
  public static let login: Self = Self(name: "login")
  /// The sender's address was refused.
  public static let sender: Self = Self(name: "sender")
  /// A rule of the server's, such as a quota, or its opinion of the message.
  public static let policy: Self = Self(name: "policy")
  /// This recipient cannot take mail for now. Others can.
  public static let recipient: Self = Self(name: "recipient")
  /// The daemon is stopping. Nothing is wrong.
  public static let shutdown: Self = Self(name: "shutdown")

  private let name: String
}

/// Why a mail cannot be delivered, however often it is tried.
public struct MailRefusal: Error, Equatable, CustomStringConvertible {
  public var description: String

  public init(description: String) {
    self.description = description
  }
}
