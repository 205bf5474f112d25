import AuthInterface
import CoreServicesInterface
import GiftCardsInterface
import Models

/// Cards as they are stored. Only the ``Ledger`` changes a balance.
struct CardTable {
  private static let selection: SQL = """
    SELECT card.*, (SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) FROM giftcards_holds WHERE card_id = card.id) AS held
    FROM giftcards_cards AS card
    """

  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// A read that follows sees the holds of whoever had the lock before.
  func lock(_ ids: [GiftCardID]) throws {
    _ = try database.rows("SELECT id FROM giftcards_cards WHERE id IN \(list: ids) ORDER BY id \(.forUpdate)")
  }

  func get(_ id: GiftCardID, locking: Bool = false) throws -> GiftCard {
    if locking { try lock([id]) }
    guard let card = try cards(where: "id = \(id)").first else {
      throw Problem(.notFound, say("There is no such gift card."))
    }
    return card
  }

  func all(_ ids: [GiftCardID]) throws -> [GiftCard] { try cards(where: "id IN \(list: ids)") }

  func keys(of ids: [GiftCardID]) throws -> [GiftCardKey] {
    try database.rows("SELECT id, generation FROM giftcards_cards WHERE id IN \(list: ids) ORDER BY sequence").map {
      try GiftCardKey(id: $0["id"], generation: $0["generation"])
    }
  }

  func active(of customer: CustomerID) throws -> [GiftCard] {
    try cards(where: "customer_id = \(customer) AND balance > 0").filter { $0.status == .active }
  }

  func all(of subject: DataSubject) throws -> [GiftCard] { try cards(where: Self.belonging(to: subject)) }

  func page(matching filter: ListGiftCards) throws -> Page<GiftCard> {
    let paging = try Paging<Int>(cursor: filter.cursor, limit: filter.limit)
    var statement: SQL = "\(sql: Self.selection) WHERE sequence < \(paging.after ?? .max)"
    if let ending = filter.lastCharacters { statement += " AND last_characters = \(CodeBook.normalized(ending))" }
    if let email = filter.email { statement += " AND email_key = \(email.lowercased())" }
    if let customer = filter.customerId { statement += " AND customer_id = \(customer)" }
    if let order = filter.orderId { statement += " AND order_id = \(order)" }
    statement += " ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    return try paging.page(of: database.rows(statement), key: { try $0["sequence"] }, item: card)
  }

  /// It starts empty.
  func insert(_ card: GiftCard) throws {
    try database.perform(
      """
      INSERT INTO giftcards_cards (id, kind, last_characters, currency, amount, balance, is_enabled, expires_at, email,
        email_key, customer_id, order_id, message, language, created_at)
      VALUES (\(card.id), \(card.kind.rawValue), \(card.lastCharacters), \(card.currency), \(card.amount), 0, 1,
        \(card.expiresAt), \(card.email), \(card.email?.lowercased()), \(card.customerId), \(card.orderId),
        \(card.message), \(card.language), \(card.createdAt))
      """)
  }

  func update(_ card: GiftCard, isEnabled: Bool) throws {
    try database.perform(
      """
      UPDATE giftcards_cards SET is_enabled = \(isEnabled), expires_at = \(card.expiresAt), email = \(card.email),
        email_key = \(card.email?.lowercased())
      WHERE id = \(card.id)
      """)
  }

  /// The money stays, for whoever has the code.
  func forget(_ subject: DataSubject) throws {
    let theirs: SQL = Self.belonging(to: subject)
    try database.perform(
      "UPDATE giftcards_entries SET reason = NULL WHERE card_id IN (SELECT id FROM giftcards_cards WHERE \(sql: theirs))"
    )
    try database.perform(
      "UPDATE giftcards_cards SET email = NULL, email_key = NULL, customer_id = NULL, message = NULL WHERE \(sql: theirs)"
    )
  }

  func forgetBuyer(of order: OrderID) throws {
    try database.perform(
      "UPDATE giftcards_cards SET email = NULL, email_key = NULL, customer_id = NULL WHERE order_id = \(order)")
  }

  private static func belonging(to subject: DataSubject) -> SQL {
    "(customer_id = \(subject.customerId) OR email_key = \(subject.verifiedEmail))"
  }

  private func cards(where condition: SQL) throws -> [GiftCard] {
    try database.rows("\(sql: Self.selection) WHERE \(sql: condition) ORDER BY sequence").map(card)
  }

  private func card(_ row: Row) throws -> GiftCard {
    let (isEnabled, balance, expiry): (Bool, Money, Timestamp?) = try (
      row["is_enabled"], row["balance"], row["expires_at"]
    )
    let status: GiftCard.Status =
      !isEnabled ? .disabled : expiry.map { $0 <= transaction.now } == true ? .expired : balance == 0 ? .empty : .active
    return try GiftCard(
      id: row["id"], kind: GiftCard.Kind(rawValue: row["kind"]), status: status, lastCharacters: row["last_characters"],
      currency: row["currency"],
      amount: row["amount"], balance: balance, held: min(balance, row["held"]), expiresAt: expiry, email: row["email"],
      customerId: row["customer_id"], orderId: row["order_id"],
      message: row["message"], language: row["language"], createdAt: row["created_at"])
  }
}
