import Models
import PricingInterface

/// When a price list or a promotion is in force: from its start, until just before its end.
struct Period: Codable, Equatable {
  let startsAt: Timestamp?
  let endsAt: Timestamp?

  init(startsAt: Timestamp?, endsAt: Timestamp?) throws(PricingError) {
    if let startsAt, let endsAt, endsAt <= startsAt {
      throw .badSetting(field: "endsAt", reason: say("must be after startsAt"))
    }
    self.startsAt = startsAt
    self.endsAt = endsAt
  }
}
