import Models

/// The `Retry-After` header (RFC 9110, 10.2.3).
enum RetryAfter {
  private static let longestSeconds: Int = 86_400

  /// How long it asks for, from a second to a day; `nil` if it is neither a number nor a date.
  static func seconds(in header: String, at now: Timestamp) -> Int? {
    guard (1...64).contains(header.utf8.count) else { return nil }
    let asked: Int? =
      header.utf8.allSatisfy(\.isASCIIDigit)
      ? Int(header) ?? .max : date(header).map { ($0.milliseconds - now.milliseconds + 999) / 1000 }
    return asked.map { min(max($0, 1), longestSeconds) }
  }

  /// `Sun, 06 Nov 2033 08:49:37 GMT`, `Sunday, 06-Nov-33 08:49:37 GMT` or `Sun Nov  6 08:49:37 2033`.
  private static func date(_ text: String) -> Timestamp? {
    let words = text.split { " ,-".contains($0) }.map(String.init)
    guard words.count == 5 || words.count == 6 else { return nil }
    let (day, name, year, time) =
      words.count == 6 ? (words[1], words[2], words[3], words[4]) : (words[2], words[1], words[4], words[3])
    guard let month = MailSyntax.months.firstIndex(of: name) else { return nil }
    let century = year.count == 2 ? "20" : ""
    return Timestamp("\(century)\(year)-\("0\(month + 1)".suffix(2))-\("0\(day)".suffix(2))T\(time)Z")
  }
}
