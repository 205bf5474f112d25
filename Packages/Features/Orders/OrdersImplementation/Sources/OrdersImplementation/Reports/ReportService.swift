import CoreServicesInterface
import Models
import OrdersInterface

/// Answers from the digests, without reading any order.
struct ReportService {
  private static let batchesBeforeAnswering: Int = 5

  let book: DigestBook

  func report(_ request: GetReport, in transaction: any Transaction) throws -> Report {
    for (field, day) in [("from", request.from), ("to", request.to)] where TimeZoneID.utc.time(atWallClock: day) == nil
    {
      throw Problem(.invalid, field: field, say("must be a day such as 2030-01-31"))
    }
    guard request.from <= request.to else {
      throw Problem(.invalid, field: "to", say("must not be before the first day"))
    }
    let isByName: Bool = [.sales, .refunds, .tax].contains(request.report)
    let order: SQL = isByName ? "currency, name, detail" : "SUM(amount) DESC, currency, name, detail"
    let limit: Int = request.report == .products ? request.limit ?? 100 : .max
    let best: [Row]? =
      request.report != .products
      ? nil : try BestSellers(database: transaction.database).rows(from: request.from, to: request.to, limit: limit)
    let rows: [Row] =
      try best
      ?? transaction.database.rows(
        """
        SELECT currency, name, detail, CAST(SUM(count) AS BIGINT) AS count, CAST(SUM(amount) AS BIGINT) AS amount, CAST(SUM(tax) AS BIGINT) AS tax
        FROM orders_figures WHERE report = \(request.report.rawValue) AND day >= \(request.from) AND day <= \(request.to)
        GROUP BY 1, 2, 3 HAVING SUM(count) <> 0 OR SUM(amount) <> 0 OR SUM(tax) <> 0
        ORDER BY \(sql: order) LIMIT \(limit)
        """)
    return try Report(
      rows: rows.map {
        try Report.Row(
          currency: $0["currency"], name: $0["name"], detail: ($0["detail"] as String).unlessBlank, count: $0["count"],
          amount: $0["amount"], tax: $0["tax"])
      },
      isComplete: !book.isBehind(in: transaction))
  }

  func buyers(_ request: ListBuyers, in transaction: any Transaction) throws -> Page<Buyer> {
    try BuyerTable(database: transaction.database).page(request)
  }

  /// Has the last minute's orders digested first. If nothing can be written, the answer is only that much behind.
  func catchingUp<R: Query>(_ handler: RequestHandler<R>) -> RequestHandler<R> {
    guard case .transactional(let answer) = handler else { return handler }
    return .stepwise { request, workflow in
      for _ in 0..<Self.batchesBeforeAnswering {
        guard try await workflow.read(book.isBehind), (try? await workflow.write(book.digestSome)) == true else {
          break
        }
      }
      return try await workflow.read { try answer(request, $0) }
    }
  }
}
