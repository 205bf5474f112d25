import CartInterface
import CoreServicesInterface
import Models

/// Carts as they are stored: one row each, so that a cart of any size is one read and one write.
struct CartTable {
  private static let day: Int = 86_400

  private struct StoredLine: PlainCodable {
    let id: LineID
    let variant: VariantID
    let quantity: Int
    let source: String?
  }

  private let transaction: any Transaction

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func find(_ id: CartID, locking: Bool = false) throws -> ShoppingCart? {
    var statement: SQL = "SELECT * FROM cart_carts WHERE id = \(id)"
    if locking { statement += " \(.forUpdate)" }
    guard let row = try transaction.database.row(statement) else { return nil }
    let stored: [StoredLine] = try row[json: "lines"]
    let lines = stored.map { Basket.Line(id: $0.id, variantId: $0.variant, quantity: $0.quantity, source: $0.source) }
    var cart = try ShoppingCart(
      basket: Basket(
        cartId: id, market: row["market"], lines: lines, codes: row[json: "codes"], metadata: row[json: "metadata"],
        customerId: row["customer_id"]),
      version: row["version"])
    (cart.storedBytes, cart.storedExpiry) = (cart.bytes, try row["expires_at"])
    return cart
  }

  func insert(_ cart: ShoppingCart) throws {
    try transaction.spend(storedBytes: cart.bytes)
    try transaction.database.perform(
      """
      INSERT INTO cart_carts (id, version, market, lines, codes, metadata, customer_id, expires_at)
      VALUES (\(cart.basket.cartId), \(sql: values(of: cart)), \(expiry(of: cart)))
      """)
  }

  /// Stores the cart as its next version, and wakes its watchers.
  func save(_ cart: inout ShoppingCart) throws {
    try transaction.spend(storedBytes: cart.bytes - cart.storedBytes)
    cart.storedBytes = cart.bytes
    cart.version += 1
    // Moving it costs a change to an index, which a minute is not worth.
    let expiry = expiry(of: cart)
    let isDue = cart.storedExpiry.map { abs($0.milliseconds - expiry.milliseconds) >= 60_000 } ?? true
    let renewal: SQL = isDue ? ", expires_at = \(expiry)" : ""
    try transaction.database.perform(
      """
      UPDATE cart_carts
      SET (version, market, lines, codes, metadata, customer_id) = (\(sql: values(of: cart)))\(sql: renewal)
      WHERE id = \(cart.basket.cartId)
      """)
    try wakeWatchers(of: cart.basket.cartId)
  }

  func wakeWatchers(of id: CartID) throws { try transaction.database.signal(WatchCart(cartId: id).topic) }

  func saved(for customer: CustomerID?) throws -> CartID? {
    try transaction.database.row("SELECT cart_id FROM cart_saved WHERE customer_id = \(customer)")?["cart_id"]
  }

  func setSaved(_ id: CartID, for customer: CustomerID) throws {
    try transaction.database.perform(
      """
      INSERT INTO cart_saved (customer_id, cart_id) VALUES (\(customer), \(id))
      ON CONFLICT (customer_id) DO UPDATE SET cart_id = excluded.cart_id
      """)
  }

  func ids(ownedBy customer: CustomerID) throws -> [CartID] {
    try transaction.database.rows("SELECT id FROM cart_carts WHERE customer_id = \(customer)").map { try $0["id"] }
      .sorted()
  }

  func deleteAll(ownedBy customer: CustomerID) throws {
    try transaction.database.perform("DELETE FROM cart_carts WHERE customer_id = \(customer)")
    try transaction.database.perform("DELETE FROM cart_saved WHERE customer_id = \(customer)")
  }

  /// Some of the carts that have expired, but for any that a request is using.
  func lockExpired() throws -> [CartID] {
    try transaction.database.rows(
      "SELECT id FROM cart_carts WHERE expires_at <= \(transaction.now) LIMIT 100 \(.skipLocked)"
    ).map { try $0["id"] }
  }

  func keepAnotherDay(_ id: CartID, expiringAt expiry: Timestamp? = nil) throws {
    let tomorrow = transaction.now.adding(seconds: Self.day)
    guard expiry ?? transaction.now < tomorrow else { return }
    try transaction.database.perform("UPDATE cart_carts SET expires_at = \(tomorrow) WHERE id = \(id)")
  }

  func delete(_ id: CartID) throws {
    let owner: CustomerID? = try transaction.database.row(
      "DELETE FROM cart_carts WHERE id = \(id) RETURNING customer_id")?["customer_id"]
    try transaction.database.perform("DELETE FROM cart_saved WHERE customer_id = \(owner) AND cart_id = \(id)")
  }

  private func expiry(of cart: ShoppingCart) -> Timestamp {
    transaction.now.adding(seconds: (cart.basket.customerId == nil ? 30 : 365) * Self.day)
  }

  private func values(of cart: ShoppingCart) throws -> SQL {
    let basket = cart.basket
    let lines = basket.lines.map {
      StoredLine(id: $0.id, variant: $0.variantId, quantity: $0.quantity, source: $0.source)
    }
    return try """
    \(cart.version), \(basket.market), \(json: lines), \(json: basket.codes), \(json: basket.metadata),
      \(basket.customerId)
    """
  }
}
