import CoreServicesInterface
import Models

/// What each variant has cost anyone who came, sales included. One that has never changed its price has no rows.
struct PriceHistory {
  private typealias Step = (since: Int, price: Money)

  private static let window: Int = 30 * 86_400_000

  private let database: any SQLConnection
  private let currency: Currency
  private let now: Int

  init(_ transaction: any Transaction, in currency: Currency) {
    (database, self.currency, now) = (transaction.database, currency, transaction.now.milliseconds)
  }

  /// `bases` are the variants' own prices before this change. Its caller has locked their products.
  func record(_ prices: [VariantID: Money], bases: [VariantID: Money]) throws {
    let known: [VariantID: [Step]] = try steps(of: Array(prices.keys))
    var rows: [SQL] = []
    for (variant, price) in prices {
      guard let last = known[variant]?.first ?? bases[variant].map({ Step(0, $0) }), last.price != price else {
        continue
      }
      for step in (known[variant] == nil ? [last] : []) + [Step(max(now, last.since + 1), price)] {
        rows.append("(\(variant), \(currency), \(step.since), \(step.price))")
      }
    }
    try database.perform(rows: rows) { "INSERT INTO catalog_price_history VALUES \(sql: $0)" }
  }

  /// The lowest price of the 30 days before each variant got the one that it has now, if it has had another.
  func priorPrices(to current: [VariantID: Money], bases: [VariantID: Money]) throws -> [VariantID: Money] {
    let known: [VariantID: [Step]] = try steps(of: Array(current.keys))
    return current.reduce(into: [:]) { prior, variant in
      var steps: ArraySlice<Step> = (known[variant.key] ?? bases[variant.key].map { [(0, $0)] } ?? [])[...]
      // A sale that has just begun is not recorded yet.
      let start: Int = steps.first?.price == variant.value ? steps.removeFirst().since : now
      let count: Int = steps.prefix { $0.since > start - Self.window }.count + 1
      prior[variant.key] = steps.prefix(count).map(\.price).min()
    }
  }

  /// The newest first.
  private func steps(of variants: [VariantID]) throws -> [VariantID: [Step]] {
    guard !variants.isEmpty else { return [:] }
    return try database.rows(
      "SELECT * FROM catalog_price_history WHERE variant_id IN \(list: variants) AND currency = \(currency) ORDER BY since DESC"
    ).reduce(into: [:]) { $0[try $1["variant_id"], default: []].append(try ($1["since"], $1["price"])) }
  }
}
