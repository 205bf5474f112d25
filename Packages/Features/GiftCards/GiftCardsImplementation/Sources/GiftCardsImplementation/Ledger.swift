import CoreServicesInterface
import GiftCardsInterface
import Models

/// The one way that a balance changes: with an entry that says why.
struct Ledger {
  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// Stores a new card with its first entry, and has it announced and mailed.
  func open(
    _ kind: GiftCard.Kind, as entry: GiftCardEntry.Kind, _ request: IssueGiftCard, order: OrderID? = nil,
    isMailed: Bool = true
  ) throws
    -> GiftCardID
  {
    var card = GiftCard(
      id: transaction.newID(), kind: kind, status: .active, lastCharacters: CodeBook.group(from: transaction.random),
      currency: request.currency,
      amount: request.amount, balance: request.amount, expiresAt: request.expiresAt, email: request.email,
      customerId: request.customerId, orderId: order,
      message: request.message?.unlessBlank, language: request.language, createdAt: transaction.now)
    try CardTable(transaction).insert(card)
    try post(card.amount, to: card.id, as: entry, order: order, reason: request.reason)
    if card.email != nil, isMailed { try transaction.publish(GiftCardMailRequested(giftCardId: card.id)) }
    if card.email == nil, order != nil { try transaction.raise(card.unmailed) }
    // The event may be stored, where no erasure would reach these.
    (card.email, card.message) = (nil, nil)
    try transaction.publish(GiftCardIssued(giftCard: card))
    return card.id
  }

  func post(
    _ change: Money, to card: GiftCardID, as kind: GiftCardEntry.Kind, order: OrderID? = nil, reason: String? = nil
  ) throws {
    guard change != 0 else { return }
    try database.perform("UPDATE giftcards_cards SET balance = balance + \(change) WHERE id = \(card)")
    try database.perform(
      """
      INSERT INTO giftcards_entries (card_id, kind, currency, amount, balance, order_id, reason, created_at)
      SELECT id, \(kind.rawValue), currency, \(change), balance, \(order), \(reason?.unlessBlank), \(transaction.now)
      FROM giftcards_cards WHERE id = \(card)
      """)
  }

  func page(of card: GiftCardID, _ paging: Paging<Int>) throws -> Page<GiftCardEntry> {
    let rows: [Row] = try database.rows(
      """
      SELECT * FROM giftcards_entries WHERE card_id = \(card) AND sequence < \(paging.after ?? .max)
      ORDER BY sequence DESC LIMIT \(paging.fetchLimit)
      """)
    return try paging.page(of: rows, key: { try $0["sequence"] }, item: entry)
  }

  private func entry(_ row: Row) throws -> GiftCardEntry {
    try GiftCardEntry(
      kind: GiftCardEntry.Kind(rawValue: row["kind"]), change: row["amount"], currency: row["currency"],
      balance: row["balance"], orderId: row["order_id"],
      reason: row["reason"], createdAt: row["created_at"])
  }

  func changes(by orders: [OrderID]) throws -> [OrderID: [GiftCardEntry.Kind: Money]] {
    try database.rows("SELECT order_id, kind, amount FROM giftcards_entries WHERE order_id IN \(list: orders)").reduce(
      into: [:]) {
        $0[try $1["order_id"], default: [:]][GiftCardEntry.Kind(rawValue: try $1["kind"]), default: 0] += try $1[
          "amount"]
      }
  }

  func report(_ request: GetGiftCardReport) throws -> [GiftCardReport] {
    if let from = request.from, let before = request.before, before <= from {
      throw Problem(.invalid, field: "before", say("must be later than from"))
    }
    var reports: [Currency: GiftCardReport] = [:]
    for row in try database.rows(
      """
      SELECT currency, CASE WHEN created_at < \(request.from?.milliseconds ?? .min) THEN '' ELSE kind END AS heading,
        CAST(SUM(amount) AS BIGINT) AS amount
      FROM giftcards_entries WHERE created_at < \(request.before?.milliseconds ?? .max) GROUP BY 1, 2
      """)
    {
      let (currency, heading, amount): (Currency, String, Money) = try (row["currency"], row["heading"], row["amount"])
      var report: GiftCardReport =
        reports[currency] ?? GiftCardReport(currency: currency, opening: 0, changes: [:], outstanding: 0, unusable: 0)
      if heading.isEmpty {
        report.opening = amount
      } else {
        report.changes[GiftCardEntry.Kind(rawValue: heading)] = amount.minorUnits
      }
      report.outstanding += amount
      reports[currency] = report
    }
    for row in try database.rows(
      """
      SELECT currency, CAST(SUM(balance) AS BIGINT) AS balance FROM giftcards_cards
      WHERE is_enabled = 0 OR expires_at <= \(transaction.now) GROUP BY 1
      """)
    {
      reports[try row["currency"]]?.unusable = try row["balance"]
    }
    return reports.values.sorted { $0.currency < $1.currency }
  }

  func findings() throws -> [String] {
    try database.rows(
      """
      SELECT * FROM (
        SELECT id, balance,
          (SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM giftcards_entries WHERE card_id = card.id) AS entered,
          (SELECT CAST(COALESCE(SUM(amount * is_committed), 0) AS BIGINT) FROM giftcards_holds WHERE card_id = card.id) AS committed
        FROM giftcards_cards AS card
      ) AS sums WHERE balance <> entered OR committed > balance ORDER BY id
      """
    ).map { row in
      let (id, balance, entered, committed): (GiftCardID, Int, Int, Int) = try (
        row["id"], row["balance"], row["entered"], row["committed"]
      )
      return balance == entered
        ? "\(id) has \(balance), but \(committed) is being spent"
        : "\(id) has \(balance), but its entries add up to \(entered)"
    }
  }
}
