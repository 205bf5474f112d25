import Foundation

/// A time zone, by its IANA name, such as `Europe/Berlin`.
public struct TimeZoneID: TextValue {
  public static let utc: TimeZoneID = "UTC"

  /// The years 1 to 9999, in milliseconds.
  private static let writable: Range<Int> = -62_135_596_800_000..<253_402_300_800_000

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// An offset or an abbreviation is no zone, since it does not say when the clocks change.
  public var isKnown: Bool { self == .utc || (rawValue.contains("/") && TimeZone(identifier: rawValue) != nil) }

  /// What a clock there shows, as `2030-01-31T13:00`.
  public func wallClock(at time: Timestamp) -> String {
    let shown = time.adding(seconds: offset(at: time))
    return String((Self.writable.contains(shown.milliseconds) ? shown : time).description.prefix(16))
  }

  /// When a clock there shows `2030-01-31T13:00`, or when the day `2030-01-31` starts there.
  public func time(atWallClock text: String) -> Timestamp? {
    guard let shown = Timestamp(text + (text.utf8.count == 10 ? "T00:00:00Z" : ":00Z")) else { return nil }
    let parts = TimeZoneID.utc.calendar.dateComponents([.year, .month, .day, .hour, .minute], from: Date(shown))
    let milliseconds = calendar.date(from: parts).map { Int($0.timeIntervalSince1970) * 1000 }
    return milliseconds.flatMap { Self.writable.contains($0) ? Timestamp(milliseconds: $0) : nil }
  }

  var timeZone: TimeZone { self == .utc ? .gmt : TimeZone(identifier: rawValue) ?? .gmt }

  private var calendar: Calendar {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = timeZone
    return calendar
  }

  private func offset(at time: Timestamp) -> Int { timeZone.secondsFromGMT(for: Date(time)) }
}

extension Date {
  init(_ time: Timestamp) { self.init(timeIntervalSince1970: TimeInterval(time.milliseconds / 1000)) }
}
