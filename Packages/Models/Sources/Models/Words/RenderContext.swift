/// What every view and letter needs, and none should have to be handed.
public struct RenderContext: Sendable {
  /// That of the page or letter being drawn. Anywhere else it is plain English and UTC, as the API is.
  @TaskLocal public static var current: RenderContext = RenderContext()

  public var language: Language
  public var zone: TimeZoneID

  public init(language: Language = Language("en", words: []), zone: TimeZoneID = .utc) {
    self.language = language
    self.zone = zone
  }
}

/// A sentence that was put into English earlier, in the language of whatever is being drawn.
public func retell(_ english: String) -> String { RenderContext.current.language.retell(english) }

extension Timestamp {
  /// The day, in the zone of whatever is being drawn.
  public var shownDay: String { String(RenderContext.current.zone.wallClock(at: self).prefix(10)) }

  /// The day, the minute and that zone.
  public var shownTime: String {
    let zone = RenderContext.current.zone
    return "\(zone.wallClock(at: self).replacing("T", with: " ")) \(zone.name(at: self))"
  }
}
