import CoreServicesInterface
import Foundation
import Models

/// How text is written in a mail: RFC 5322, RFC 2047 for headers, and RFC 2045 for the body.
enum MailSyntax {
  static let months: [String] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
  private static let (space, tab, carriageReturn, lineFeed): (UInt8, UInt8, UInt8, UInt8) = (32, 9, 13, 10)
  /// As base64 inside its wrapping, this many fit beside `Subject: ` in a line of 76.
  private static let bytesPerWord: Int = 39

  /// One address, for the envelope and the header alike. Its domain is in punycode, which any server takes;
  /// letters beyond ASCII before the @ stay as they are, as in RFC 6532.
  static func mailbox(_ address: String, over transport: (any MailTransport)? = nil) throws -> String {
    let parts = address.utf8.split(separator: UInt8(ascii: "@"), omittingEmptySubsequences: false)
    let isAtomText = address.utf8.allSatisfy { $0 > space && !"<>()[],;:\\\"".utf8.contains($0) }
    guard parts.count == 2, !parts.contains(where: \.isEmpty), isAtomText, address.utf8.count <= 254,
      !address.unicodeScalars.contains(where: { $0.isControl || $0.properties.isWhitespace }),
      let domain = domain(String(decoding: parts[1], as: UTF8.self), over: transport)
    else { throw MailRefusal(description: "The recipient is not an e-mail address.") }
    // A dot at either end, or beside another, is allowed only inside quotes.
    let hasStrayDot = parts[0].split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
      .contains(where: \.isEmpty)
    let local = String(decoding: parts[0], as: UTF8.self)
    return hasStrayDot ? "\"\(local)\"@\(domain)" : "\(local)@\(domain)"
  }

  /// ASCII stays as it is. Anything else is mapped, which can turn a letter into one that ends an address.
  static func domain(_ text: String, over transport: (any MailTransport)?) -> String? {
    guard let transport, text.utf8.contains(where: { $0 > 127 }) else { return text }
    guard let domain = transport.asciiDomain(text) else { return nil }
    let labels = domain.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    let isName: Bool = labels.allSatisfy { label in
      !label.isEmpty && label.allSatisfy { $0 > 127 || $0.isASCIILetter || $0.isASCIIDigit || $0 == UInt8(ascii: "-") }
    }
    return isName ? domain : nil
  }

  static func subject(_ text: String) -> String {
    let text = oneLine(text)
    return isPlain(text) && text.utf8.count <= 69 ? text : encodedWords(text)
  }

  static func displayName(_ text: String) -> String {
    let text = oneLine(text)
    guard isPlain(text), text.utf8.count <= 200 else { return encodedWords(text) }
    let escaped = text.utf8.flatMap { "\"\\".utf8.contains($0) ? [UInt8(ascii: "\\"), $0] : [$0] }
    return "\"\(String(decoding: escaped, as: UTF8.self))\""
  }

  /// Such as `Tue, 1 Jan 2030 00:00:00 +0000`.
  static func date(_ time: Timestamp) -> String {
    let parts = time.description.split { "-T.Z".contains($0) }
    let weekday = ["Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed"][max(time.milliseconds, 0) / 86_400_000 % 7]
    return "\(weekday), \(Int(parts[2]) ?? 1) \(months[(Int(parts[1]) ?? 1) - 1]) \(parts[0]) \(parts[3]) +0000"
  }

  /// Lines of at most 76 ASCII characters, each ended with CRLF.
  static func quotedPrintable(_ text: String) -> [UInt8] {
    var output: [UInt8] = []
    for var line in Array(text.utf8).split(separator: lineFeed, omittingEmptySubsequences: false) {
      if line.last == carriageReturn { line.removeLast() }
      var width = 0
      for (index, byte) in zip(line.indices, line) {
        let isInnerBlank = (byte == space || byte == tab) && index + 1 < line.endIndex
        let isLiteral = isInnerBlank || ((33...126).contains(byte) && byte != UInt8(ascii: "="))
        let piece = isLiteral ? [byte] : Array("=\([byte].hex.uppercased())".utf8)
        if width + piece.count > 75 {
          output += "=\r\n".utf8
          width = 0
        }
        output += piece
        width += piece.count
      }
      output += [carriageReturn, lineFeed]
    }
    return output
  }

  /// Some readers decode a header before they split it, so line breaks are dropped rather than encoded.
  private static func oneLine(_ text: String) -> String {
    String(
      String.UnicodeScalarView(
        text.unicodeScalars.map { $0.isControl || $0 == "\u{2028}" || $0 == "\u{2029}" ? " " : $0 }))
  }

  /// Whether it is ASCII that no reader would take for an encoded word.
  private static func isPlain(_ text: String) -> Bool { text.utf8.allSatisfy { $0 < 127 } && !text.contains("=?") }

  /// One word to a line, and no character split between two.
  private static func encodedWords(_ text: String) -> String {
    var words: [[UInt8]] = [[]]
    for scalar in text.unicodeScalars {
      if words[words.count - 1].count + scalar.utf8.count > bytesPerWord { words.append([]) }
      words[words.count - 1] += scalar.utf8
    }
    return words.map { "=?utf-8?B?\(Data($0).base64EncodedString())?=" }.joined(separator: "\r\n ")
  }
}
