import Foundation
import Synchronization

extension Timestamp {
  /// The day, in the zone and the language of whatever is being drawn.
  public var shownDay: String { written(time: .omitted) }

  /// The day, the minute and that zone.
  public var shownTime: String {
    let (locale, zone): (Locale, TimeZoneID) = (RenderContext.current.locale, RenderContext.current.zone)

    let name: Date.FormatStyle = Date.FormatStyle(locale: locale, timeZone: zone.timeZone).timeZone(
      .specificName(.short))
    return "\(written(time: .shortened)) \(Date(self).formatted(name))"
  }

  private func written(time: Date.FormatStyle.TimeStyle) -> String {
    let context: RenderContext = .current
    let date: Date.FormatStyle.DateStyle = context.isForShopper ? .long : .abbreviated
    return Date(self).formatted(
      Date.FormatStyle(date: date, time: time, locale: context.locale, timeZone: context.zone.timeZone))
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
