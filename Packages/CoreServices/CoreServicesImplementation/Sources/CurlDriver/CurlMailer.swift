import CCurl
import CoreServicesInterface
import Models
import Synchronization

/// SMTP through libcurl. No error of its shows any part of the URL.
public final class CurlMailer: MailTransport {
  /// What is done about STARTTLS. With `smtps`, the whole connection is TLS regardless.
  enum StartTLS {
    case required, tried, skipped

    fileprivate var level: curl_usessl {
      switch self {
      case .required: CURLUSESSL_ALL
      case .tried: CURLUSESSL_TRY
      case .skipped: CURLUSESSL_NONE
      }
    }
  }

  /// A backstop for the whole call. Each step has a limit of its own.
  static let timeoutSeconds: Int = 3600
  /// libcurl's own limit on any one reply, which would otherwise be two minutes.
  static let replySeconds: Int = SMTPDialogue.Step.acceptance.patienceSeconds

  let startTLS: StartTLS
  private let url: String
  private let server: Destination
  private let authorityFile: String?
  private let threads: TransferThreads = TransferThreads()
  private let isStopped: Atomic<Bool> = Atomic(false)

  /// Takes `smtp://` or `smtps://`, then `[user:password@]host[:port][/name for EHLO]`; `nil` for anything else.
  ///
  /// - Parameter authorityFile: A PEM file of the private authority that signed the server's certificate.
  public init?(url: String, authorityFile: String? = nil) {
    guard let server = Destination(url), ["smtp", "smtps"].contains(server.scheme) else { return nil }
    self.url = url
    self.authorityFile = authorityFile
    self.server = server
    // A relay on this machine seldom has a certificate that would pass, and nobody can listen in on it.
    startTLS = server.isLoopback ? .skipped : server.hasCredentials ? .required : .tried
  }

  /// Ends, within about a second, every call that has not yet sent its message, and refuses new ones. A call that has
  /// goes on waiting for its answer, since to try it again might send a second copy.
  public func stop() { isStopped.store(true, ordering: .relaxed) }

  public func send(_ mail: OutgoingMail) async throws {
    let complaint = "An address is empty, or holds a character that an address cannot."
    guard let recipient = Self.path(mail.recipient) else { throw MailRefusal(description: complaint) }
    guard let sender = Self.path(mail.sender) else { throw DeliveryError(description: complaint, obstacle: .sender) }
    guard !isStopped.load(ordering: .relaxed) else { throw SMTPDialogue.stopped }
    try await threads.run { [self] in
      let dialogue = SMTPDialogue(
        sender: mail.sender, password: server.password, isStopped: { self.isStopped.load(ordering: .relaxed) })
      let transfer = try Transfer()
      try transfer.set(CURLOPT_URL, url(introducing: mail.clientName))
      try transfer.set(CURLOPT_USE_SSL, Int(startTLS.level.rawValue))
      if let authorityFile { try transfer.set(CURLOPT_CAINFO, authorityFile) }
      try transfer.set(CURLOPT_MAIL_FROM, sender)
      try transfer.set(CURLOPT_MAIL_RCPT, [recipient])
      try transfer.set(CURLOPT_SERVER_RESPONSE_TIMEOUT, Self.replySeconds)
      try transfer.ignoreProxies()
      try transfer.upload(mail.message)
      try transfer.report(to: dialogue)
      defer { transfer.stopListening() }
      do {
        try transfer.perform(timeoutSeconds: mail.timeoutSeconds ?? Self.timeoutSeconds)
      } catch {
        guard !dialogue.isAccepted else { return }
        throw dialogue.failure ?? DeliveryError(description: "\(error)", obstacle: Self.obstacle(for: transfer.result))
      }
    }
  }

  /// libcurl says the URL's path after EHLO, and without one the first label of this machine's name.
  private func url(introducing name: String?) -> String {
    guard !server.hasPath, let name, !name.isEmpty,
      name.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || "-.".utf8.contains($0) })
    else { return url }
    let base = url.prefix { $0 != "?" && $0 != "#" }
    return base + (base.hasSuffix("/") ? "" : "/") + name
  }

  private static func path(_ address: String) -> String? {
    address.isEmpty || address.unicodeScalars.contains { $0.isControl || $0 == "<" || $0 == ">" } ? nil : "<\(address)>"
  }

  private static func obstacle(for result: CURLcode) -> MailObstacle {
    switch result {
    case CURLE_PEER_FAILED_VERIFICATION, CURLE_SSL_CACERT_BADFILE: .certificate
    case CURLE_USE_SSL_FAILED, CURLE_SSL_CONNECT_ERROR: .encryption
    case CURLE_LOGIN_DENIED: .login
    default: .connection
    }
  }
}
