import Models
import PricingInterface

/// Finds where a tax class fits badly with the standard rates of a country's states.
struct StateReview {
  /// A typed rate, or an imported table.
  private struct Entry {
    let region: String?
    let taxClass: String
    /// Whether it is for every postcode there.
    let isWhole: Bool
    let isOnShipping: Bool
    let isExemption: Bool
  }

  private let country: Country
  private let entries: [Entry]
  private let ordinaryClasses: Set<String>

  init(of country: Country, in taxes: TaxSchedule) {
    (self.country, ordinaryClasses) = (country, taxes.ordinaryClasses)
    entries =
      taxes.rules.filter { $0.country == country }.map {
        Entry(
          region: $0.zone.region.map(country.key), taxClass: $0.taxClass.taxClassKey, isWhole: $0.zone.postcodes == nil,
          isOnShipping: $0.onShipping, isExemption: $0.percent.millionths == 0)
      }
      + taxes.tables.filter { $0.country == country }.map {
        Entry(
          region: $0.region, taxClass: $0.taxClass, isWhole: false, isOnShipping: $0.onShipping,
          isExemption: false)
      }
  }

  func warnings(about taxClass: String) -> [String] {
    let key: String = taxClass.taxClassKey
    let own: [String?: [Entry]] = Dictionary(grouping: entries.filter { $0.taxClass == key }, by: \.region)
    guard !own.isEmpty, own[nil] == nil else { return [] }
    let standard: [String?: [Entry]] = Dictionary(grouping: entries.filter { $0.taxClass == "standard" }, by: \.region)
    func states(where isOdd: (_ own: [Entry], _ standard: [Entry]) -> Bool) -> String? {
      standard.compactMap { region, rates in
        region.flatMap { isOdd(own[$0] ?? [], rates) ? country.region(named: $0)?.name ?? $0 : nil }
      }
      .sorted().joined(separator: ", ").unlessBlank
    }
    let isOrdinary: Bool = ordinaryClasses.contains(key)
    let lacking: String? = states { own, _ in own.isEmpty && !isOrdinary }
    let partial: String? = states { !$0.isEmpty && !$0.contains(where: \.isWhole) && $1.contains(where: \.isWhole) }
    let shipped: String? = states {
      !isOrdinary && $0.contains(where: \.isExemption) && !$0.contains(where: \.isOnShipping)
        && $1.contains(where: \.isOnShipping)
    }
    return [
      lacking.map { say("No rate covers the tax class \(taxClass.quoted) in \($0).") },
      partial.map {
        say("The tax class \(taxClass.quoted) has rates for only some postcodes of \($0). Add one for the whole state.")
      },
      shipped.map {
        say("In \($0), shipping is taxed even for exempt goods. Put the rate for \(taxClass.quoted) on shipping too.")
      },
    ].compactMap(\.self)
  }
}
