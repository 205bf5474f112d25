import CatalogInterface
import CoreServicesInterface
import Models
import PricingInterface
import StoreInterface

/// How a business's prices differ from a consumer's: by its group's lists, and by having the tax taken out.
struct Trade {
  let group: CustomerGroup?
  let isExempt: Bool
  private let currency: Currency
  /// The rates at home, if the market's prices include tax and this buyer's do not.
  private let homeRates: [TaxSchedule.Verdict]?
  /// The classes that bear the standard ones there.
  private var standardClasses: Set<String> = []

  init(
    group: CustomerGroup?, isExempt: Bool, staysNet: Bool = false, in market: MarketRules,
    _ transaction: any Transaction
  ) throws {
    (self.group, self.isExempt, currency) = (group, isExempt, market.summary.currency)
    guard market.summary.pricesIncludeTax, isExempt || staysNet || group?.netPrices == true else {
      homeRates = nil
      return
    }
    let countries: [Country]? = market.summary.countries
    let own: Country? = try transaction.send(GetStore()).country.flatMap { countries?.contains($0) ?? true ? $0 : nil }
    homeRates = market.taxes.verdicts(at: Place(country: own ?? countries?.first), imported: []).filter {
      $0.outcome == .applies
    }
    standardClasses = market.taxes.standardClasses(beside: homeRates ?? [])
  }

  var isNetted: Bool { homeRates != nil }

  /// A sale is exempt if a checked ID is from the member that the goods go to, and the shop is in another.
  static func judging(
    _ delivery: BuyerDetails?, at place: Place, of customer: CustomerID?, in transaction: any Transaction
  ) throws -> Business? {
    guard var business = delivery?.business else { return nil }
    // An order that is added to stays as it was sold.
    guard business.isExempt == nil else { return business }
    business.isExempt = false
    guard let id = business.vatId else { return business }
    if try GroupTable(transaction).terms(of: customer).checkedVatId == id { business.vatCheck = .valid }
    let isAddressed: Bool = (delivery?.shippingAddress ?? delivery?.billingAddress)?.country == place.country
    guard business.vatCheck == .valid, delivery?.pickup == nil, isAddressed, let country = VATID.country(of: id),
      country == place.country,
      let home = try transaction.send(GetStore()).country
    else { return business }
    business.isExempt = home != country && [home, country].allSatisfy(Country.europeanUnion.contains)
    return business
  }

  func netted(_ variant: CatalogVariant) -> CatalogVariant {
    var netted: CatalogVariant = variant
    netted.prices[currency] = variant.prices[currency].map { net($0, of: variant) }
    return netted
  }

  /// Shipping is taken to have had the highest rate that it can bear in it.
  func netShipping(_ price: Money) -> Money {
    Self.removing(homeRates?.filter(\.rule.onShipping).map(\.rule.percent.millionths).max() ?? 0, from: price)
  }

  /// Those for anyone, and the group's own.
  func tiers(of variants: [VariantID: CatalogVariant], in transaction: any Transaction) throws -> [VariantID:
    [PriceTier]]
  {
    func netting(_ tiers: [VariantID: [PriceTier]]) -> [VariantID: [PriceTier]] {
      guard isNetted else { return tiers }
      return tiers.reduce(into: [:]) { all, entry in
        all[entry.key] = variants[entry.key].map { variant in
          entry.value.map { PriceTier(amount: net($0.amount, of: variant), minQuantity: $0.minQuantity) }
        }
      }
    }
    let (table, ids): (PriceListTable, [VariantID]) = (PriceListTable(transaction), Array(variants.keys))
    let common: [VariantID: [PriceTier]] = try netting(table.tiers(of: ids, in: currency))
    guard let group else { return common }
    let own: [VariantID: [PriceTier]] = try table.tiers(of: ids, in: currency, for: group.id)
    return common.merging(group.netPrices ? own : netting(own), uniquingKeysWith: +)
  }

  private func net(_ price: Money, of variant: CatalogVariant) -> Money {
    guard let homeRates, !variant.isGiftCard else { return price }
    let own: String = variant.taxClass.taxClassKey
    let taxClass: String = standardClasses.contains(own) ? "standard" : own
    let rules: [TaxRule] = homeRates.filter { $0.taxClass == taxClass && price >= $0.rule.exemptBelow ?? 0 }.map(\.rule)
    return Self.removing(
      rules.map(\.percent.millionths).reduce(0, +),
      from: price)
  }

  private static func removing(_ millionths: Int, from price: Money) -> Money {
    Money(Exact.rounded(Int128(price.minorUnits) * Int128(Percent.whole), over: Int128(Percent.whole + millionths)))
  }
}
