import CoreServicesInterface
import Models

/// Finds the best sellers of a long period without adding up every product.
///
/// A product's bound is all that it has ever gained, with nothing taken off, so no period's sum is above it.
struct BestSellers {
  /// Up to this many figures are quicker to add up than to choose among.
  static let fewFigures: Int = 20_000

  let database: any SQLConnection

  func raiseBound(of product: (currency: Currency, name: String, detail: String), by amount: Int) throws {
    try database.perform(
      """
      INSERT INTO orders_product_bounds AS known (currency, name, detail, bound)
      VALUES (\(product.currency), \(product.name), \(product.detail), \(max(0, amount)))
      ON CONFLICT (currency, name, detail) DO UPDATE SET bound = known.bound + excluded.bound
      """)
  }

  /// `nil` if the period has so few figures, or so few sellers, that they had better all be added up.
  func rows(from: String, to: String, limit: Int) throws -> [Row]? {
    let period: SQL = "report = 'products' AND day >= \(from) AND day <= \(to)"
    guard try database.row("SELECT 1 FROM orders_figures WHERE \(sql: period) LIMIT 1 OFFSET \(Self.fewFigures)") != nil
    else { return nil }
    func best(among products: SQL) throws -> [Row] {
      let figures: SQL = """
        FROM orders_figures f WHERE \(sql: period) AND f.currency = p.currency AND f.name = p.name AND f.detail = p.detail
        """
      return try database.rows(
        """
        WITH best AS MATERIALIZED (
          SELECT p.currency, p.name, p.detail, COALESCE((SELECT CAST(SUM(amount) AS BIGINT) \(sql: figures)), 0) AS amount
          FROM (SELECT * FROM orders_product_bounds \(sql: products)) p ORDER BY 4 DESC, 1, 2, 3 LIMIT \(limit))
        SELECT p.*, (SELECT CAST(SUM(count) AS BIGINT) \(sql: figures)) AS count,
          (SELECT CAST(SUM(tax) AS BIGINT) \(sql: figures)) AS tax
        FROM best p ORDER BY amount DESC, currency, name, detail
        """)
    }
    // Whatever beats the last of the likeliest must have a bound that does.
    let likely: [Row] = try best(among: "ORDER BY bound DESC LIMIT \(limit * 2)")
    guard likely.count == limit, let least: Int = try likely.last?["amount"], least > 0 else { return nil }
    return try best(among: "WHERE bound >= \(least)")
  }
}
