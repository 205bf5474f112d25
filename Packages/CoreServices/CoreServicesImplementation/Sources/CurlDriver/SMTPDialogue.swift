import CoreServicesInterface

/// How far one mail has got with its server.
final class SMTPDialogue: TransferObserver {
  /// What the shop is waiting for.
  enum Step: String {
    case greeting = "the connection"
    case hello = "the shop's greeting"
    case encryption = "the request for TLS"
    case login = "the login"
    case sender = "the sender"
    case recipient = "the recipient"
    case data = "the start of the message"
    case upload = "the message's text"
    case acceptance = "the message"

    /// From the envelope on, these are RFC 5321's (4.5.3.2). To give up on the last one sooner makes copies.
    var patienceSeconds: Int {
      switch self {
      case .greeting, .hello, .encryption, .login: 60
      case .sender, .recipient: 300
      case .data: 120
      case .upload: 180
      case .acceptance: 600
      }
    }
  }

  static let stopped: DeliveryError = DeliveryError(description: "The shop was stopping.", obstacle: .shutdown)
  private static let verbs: [(text: String, step: Step)] = [
    ("EHLO ", .hello), ("HELO ", .hello), ("STARTTLS", .encryption), ("AUTH ", .login), ("MAIL ", .sender),
    ("RCPT ", .recipient), ("DATA", .data),
  ]

  private let sender: String
  private let now: () -> ContinuousClock.Instant
  private let isStopped: () -> Bool
  private var step: Step = .greeting
  private var stepBegan: ContinuousClock.Instant
  private var reply: SMTPReply = SMTPReply()
  /// The password, and the start of each encoded form in which the login was sent.
  private var secrets: [[UInt8]]
  private var replyRepeatsSecret: Bool = false
  private var isLeaving: Bool = false
  private var abortion: DeliveryError?

  init(
    sender: String, password: String? = nil, now: @escaping () -> ContinuousClock.Instant = { .now },
    isStopped: @escaping () -> Bool
  ) {
    self.sender = sender
    self.now = now
    self.isStopped = isStopped
    secrets = password.map { [Array($0.utf8)] } ?? []
    stepBegan = now()
  }

  var isAccepted: Bool { (step == .upload || step == .acceptance) && (200..<300).contains(reply.code) }

  /// Why the mail was not taken, if the server refused it or the shop gave up.
  var failure: (any Error)? {
    guard reply.code >= 400 else { return abortion }
    let words = replyRepeatsSecret ? "" : reply.words(showingOnly: sender)
    let text = "The mail server answered \(reply.code) to \(step.rawValue)" + (words.isEmpty ? "." : ": \(words)")
    guard let obstacle = reply.obstacle(at: step) else { return MailRefusal(description: text) }
    return DeliveryError(description: text, obstacle: obstacle)
  }

  func sent(command: UnsafeRawBufferPointer) {
    // What answers a challenge is a credential, and no verb.
    guard reply.code != 334 else {
      secrets.append(Array(command.prefix(8).prefix { $0 > UInt8(ascii: " ") }))
      reply = SMTPReply()
      return
    }
    if command.starts(with: "QUIT".utf8) { isLeaving = true }
    if let verb = Self.verbs.first(where: { command.starts(with: $0.text.utf8) }) { begin(verb.step) }
  }

  func received(line: UnsafeRawBufferPointer) {
    guard !isLeaving else { return }
    reply.add(line)
    if secrets.contains(where: { !$0.isEmpty && line.contains($0) }) { replyRepeatsSecret = true }
    if step == .data, reply.code == 354 { begin(.upload) }
  }

  func shouldAbort(hasUploaded: Bool) -> Bool {
    if isLeaving || abortion != nil { return true }
    if step == .upload, hasUploaded { (step, stepBegan) = (.acceptance, now()) }
    if step != .acceptance, isStopped() {
      abortion = Self.stopped
    } else if now() - stepBegan >= .seconds(step.patienceSeconds) {
      abortion = DeliveryError(
        description: "The mail server did not answer \(step.rawValue) within \(step.patienceSeconds) s.",
        obstacle: .connection)
    }
    return abortion != nil
  }

  private func begin(_ next: Step) { (step, stepBegan, reply, replyRepeatsSecret) = (next, now(), SMTPReply(), false) }
}
