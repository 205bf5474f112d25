import Foundation
import Synchronization

extension Timestamp {
  /// The day, in the zone and the language of whatever is being drawn.
  public var shownDay: String {
    written(time: .omitted) ?? String(RenderContext.current.zone.wallClock(at: self).prefix(10))
  }

  /// The day, the minute and that zone.
  public var shownTime: String {
    let (locale, zone): (Locale, TimeZoneID) = (RenderContext.current.locale, RenderContext.current.zone)
    guard let time = written(time: .shortened) else {
      return "\(zone.wallClock(at: self).replacing("T", with: " ")) \(zone.name(at: self))"
    }
    let name: Date.FormatStyle = Date.FormatStyle(locale: locale, timeZone: zone.timeZone).timeZone(
      .specificName(.short))
    return "\(time) \(Date(self).formatted(name))"
  }

  private func written(time: Date.FormatStyle.TimeStyle) -> String? {
    let context: RenderContext = .current
    guard context.isForShopper else { return nil }
    return Date(self).formatted(
      Date.FormatStyle(date: .long, time: time, locale: context.locale, timeZone: context.zone.timeZone))
  }
}

extension Percent {
  /// With its sign, in the language of whatever is being drawn.
  public var shown: String {
    let context: RenderContext = .current
    guard context.language.code != "en" else { return "\(self)%" }
    let share: Decimal = Decimal(millionths) / Decimal(Self.whole)
    return share.formatted(Decimal.FormatStyle.Percent(locale: context.locale).precision(.fractionLength(0...4)))
  }
}

extension Currency {
  /// An amount as a language other than English writes it.
  func localText(_ amount: Money) -> String? {
    let context: RenderContext = .current
    guard context.language.code != "en" else { return nil }
    let number: Decimal = Decimal(amount.minorUnits) / pow(10, decimals)
    return number.formatted(
      Decimal.FormatStyle.Currency(code: rawValue, locale: context.locale).precision(.fractionLength(decimals)))
  }
}

extension Country {
  /// Its name, in the language of whatever is being drawn.
  public var shownName: String {
    let context: RenderContext = .current
    let key: String = context.language.code + rawValue
    if let name = Self.names.withLock({ $0[key] }) { return name }
    let name: String = context.locale.localizedString(forRegionCode: rawValue) ?? rawValue
    if name != rawValue { Self.names.withLock { $0[key] = name } }
    return name
  }

  /// Foundation takes long over each, and a menu has 250.
  private static let names: Mutex<[String: String]> = Mutex([:])
}
