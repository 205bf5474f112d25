import CoreServicesInterface
import Foundation
import Models

/// A mail server's answer to one command, and whose fault it says that a refusal is.
struct SMTPReply {
  private static let bytesKept: Int = 2048
  private static let bytesShown: Int = 300
  private static let signsOfSender: [String] = ["sender", "from address", "mail from", "not verified", "unverified"]
  private static let signsOfPolicy: [String] = [
    "relay", "quota", "limit", "too many", "spam", "block", "blacklist", "policy", "denied", "client host", "helo",
    "hostname", "reverse",
  ]
  private static let signsOfRecipient: [String] = [
    "unknown", "no such", "not found", "not exist", "unrouteable", "unroutable", "mailbox", "recipient",
    "invalid address", "user not local",
  ]

  /// 0 until a line has come.
  private(set) var code: Int = 0
  /// RFC 3463's class, subject and detail; empty if the server gave none.
  private var status: [Int] = []
  private var text: [UInt8] = []

  mutating func add(_ line: some Collection<UInt8>) {
    let digits = line.prefix(3)
    guard digits.count == 3, digits.allSatisfy(\.isASCIIDigit) else { return }
    code = digits.reduce(0) { $0 * 10 + Int($1 - UInt8(ascii: "0")) }
    let rest = line.dropFirst(4).prefix(max(Self.bytesKept - text.count, 0))
      .map { $0 < 32 || $0 == 127 ? UInt8(ascii: " ") : $0 > 127 ? UInt8(ascii: "?") : $0 }
    guard !rest.isEmpty else { return }
    if text.isEmpty {
      let numbers = String(decoding: rest.prefix { $0 != UInt8(ascii: " ") }, as: UTF8.self)
        .split(separator: ".").compactMap { Int($0) }
      if numbers.count == 3, numbers[0] == code / 100 { status = numbers }
    }
    text += rest + [UInt8(ascii: " ")]
  }

  /// One short line of ASCII. Any address but the sender's is taken out, however the server has spelt it.
  func words(showingOnly sender: String) -> String {
    let marks = CharacterSet(charactersIn: "<>()[]\"':;,.")
    let line = allWords.map { word in
      word.contains("@") && word.trimmingCharacters(in: marks).lowercased() != sender.lowercased() ? "[address]" : word
    }.joined(separator: " ")
    return line.utf8.count > Self.bytesShown ? line.prefix(Self.bytesShown) + "…" : line
  }

  /// `nil` if the recipient's own refusal is final. When in doubt it is not, since a retry loses nothing.
  func obstacle(at step: SMTPDialogue.Step) -> MailObstacle? {
    switch step {
    case .greeting, .hello: return .connection
    case .encryption: return .encryption
    case .login: return code < 500 ? .connection : .login
    default: break
    }
    if code == 530 || mentions(["authenticat"]) && step != .acceptance && subject != 1 { return .login }
    // Many servers hold back a refusal of the sender, of relaying or for a quota until they hear the recipient.
    if subject == 1 && [7, 8].contains(detail) { return .sender }
    if mentions(Self.signsOfSender), !mentions(["quota", "limit"]) { return .sender }
    if step == .sender { return code >= 500 && subject != 4 && !mentions(Self.signsOfPolicy) ? .sender : .policy }
    guard step == .recipient else { return .policy }
    switch (subject, detail) {
    case (1, 1...), (2, 1), (6, 7): return code >= 500 ? nil : .recipient
    case (2, 2): return .recipient
    case (nil, _), (0, _), (1, _), (2, 0), (5, _):
      if mentions(Self.signsOfPolicy) { return .policy }
      // RFC 5321 (4.5.3.1.10) has 552 read as temporary here.
      if code < 500 || code == 552 { return code == 421 ? .policy : .recipient }
      return [551, 556].contains(code) || mentions(Self.signsOfRecipient) ? nil : .policy
    default: return .policy
    }
  }

  private var subject: Int? { status.isEmpty ? nil : status[1] }
  private var detail: Int { status.last ?? 0 }
  private var allWords: [String] { String(decoding: text, as: UTF8.self).split(separator: " ").map(String.init) }

  /// Addresses and links say nothing of the cause, and a buyer chooses their own.
  private func mentions(_ signs: [String]) -> Bool {
    let prose = allWords.filter { !$0.contains("@") && !$0.contains("://") }.joined(separator: " ").lowercased()
    return signs.contains { prose.contains($0) }
  }
}
