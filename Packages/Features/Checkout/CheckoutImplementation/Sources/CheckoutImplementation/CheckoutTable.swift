import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import PricingInterface

/// Checkouts as they are stored. Whoever changes one has locked its cart.
struct CheckoutTable {
  private enum StoredState: String, SQLConvertible {
    case open, paying, completed, canceled

    init(_ state: CheckoutSession.State) {
      self =
        switch state {
        case .open: .open
        case .paying: .paying
        case .completed: .completed
        case .canceled: .canceled
        }
    }
  }

  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func get(_ id: CheckoutID) throws -> CheckoutSession {
    guard let row = try database.row("SELECT * FROM checkout_checkouts WHERE id = \(id)") else {
      throw CheckoutError.notFound
    }
    return try session(row)
  }

  func find(returnKey: String, changedSince time: Timestamp) throws -> CheckoutSession? {
    try database.row("SELECT * FROM checkout_checkouts WHERE return_key = \(returnKey) AND updated_at > \(time)").map(
      session)
  }

  func isPaying(for cart: CartID) throws -> Bool {
    try database.row("SELECT state FROM checkout_checkouts WHERE cart_id = \(cart) AND state IN ('open', 'paying')")?[
      "state"] == StoredState.paying
  }

  func cart(of id: CheckoutID, payingBy payment: PaymentID) throws -> CartID? {
    try database.row("SELECT cart_id FROM checkout_checkouts WHERE id = \(id) AND payment_id = \(payment)")?["cart_id"]
  }

  func cart(of id: CheckoutID) throws -> CartID {
    guard let row = try database.row("SELECT cart_id FROM checkout_checkouts WHERE id = \(id)") else {
      throw CheckoutError.notFound
    }
    return try row["cart_id"]
  }

  func live(for cart: CartID) throws -> CheckoutSession? {
    try database.row("SELECT * FROM checkout_checkouts WHERE cart_id = \(cart) AND state IN ('open', 'paying')").map(
      session)
  }

  /// The live checkouts that have a hold, or should have.
  func holding() throws -> [CheckoutSession] {
    try database.rows(
      """
      SELECT * FROM checkout_checkouts
      WHERE state IN ('open', 'paying') AND (state = 'paying' OR hold_expires_at IS NOT NULL) ORDER BY id
      """
    ).map(session)
  }

  /// It reads the whole table for a verified address, which is rare enough not to deserve an index.
  func ids(of subject: DataSubject) throws -> [CheckoutID] {
    var statement: SQL = "SELECT id FROM checkout_checkouts WHERE customer_id = \(subject.customerId)"
    if let email = subject.verifiedEmail { statement += " OR (customer_id IS NULL AND email_key = \(email))" }
    return try database.rows(statement).map { try $0["id"] }.sorted()
  }

  func delete(_ id: CheckoutID) throws { try database.perform("DELETE FROM checkout_checkouts WHERE id = \(id)") }

  /// Deletes a batch of those that hold nothing and wait for no payment, and returns how many. It needs no cart's
  /// lock: a request that has read one of them saves it whole.
  func deleteSome(idleSince time: Timestamp) throws -> Int {
    try database.execute(
      """
      DELETE FROM checkout_checkouts WHERE id IN (
        SELECT id FROM checkout_checkouts WHERE updated_at <= \(time) AND state <> 'paying' AND hold_expires_at IS NULL
        LIMIT 250 \(.skipLocked))
      """)
  }

  /// Leaves out the columns that are long or indexed, where they have not changed.
  func save(_ session: CheckoutSession, over old: CheckoutSession) throws {
    let mayBePruned = old.holdExpiresAt == nil && old.paymentUnderWay == nil
    guard !mayBePruned, session.delivery == old.delivery,
      (session.returnKey, session.note, session.language, session.giftCards) == (
        old.returnKey, old.note, old.language, old.giftCards
      )
    else {
      return try save(session)
    }
    let frozen: SQL = try session.frozen == old.frozen ? "" : "frozen = \(json: session.frozen),"
    try database.perform(
      """
      UPDATE checkout_checkouts SET \(sql: frozen) state = \(StoredState(session.state)),
        hold_expires_at = \(session.holdExpiresAt), payment_id = \(session.paymentUnderWay),
        next_action = \(json: session.nextAction?.withoutSecrets), decline_reason = \(session.declineReason),
        order_id = \(session.orderID), customer_id = \(session.customerID), updated_at = \(transaction.now),
        hold_payer = \(json: session.holdPayer)
      WHERE id = \(session.id)
      """)
  }

  func save(_ session: CheckoutSession) throws {
    let (state, delivery) = (StoredState(session.state), session.delivery)
    try database.perform(
      """
      INSERT INTO checkout_checkouts (id, cart_id, state, email, shipping_address, billing_address, shipping_method,
        hold_expires_at, frozen, payment_id, next_action, decline_reason, order_id, email_key, customer_id, updated_at,
        hold_payer, return_key, tax_place, note, language, gift_cards, pickup, business)
      VALUES (\(session.id), \(session.cartID), \(state), \(delivery.email), \(json: delivery.shippingAddress),
        \(json: delivery.billingAddress), \(delivery.shippingMethod), \(session.holdExpiresAt), \(json: session.frozen),
        \(session.paymentUnderWay), \(json: session.nextAction?.withoutSecrets), \(session.declineReason),
        \(session.orderID), \(delivery.email.lowercased()), \(session.customerID), \(transaction.now),
        \(json: session.holdPayer), \(session.returnKey), \(json: delivery.taxPlace), \(session.note), \(session.language),
        \(json: session.giftCards), \(json: delivery.pickup), \(json: delivery.business))
      ON CONFLICT (id) DO UPDATE SET state = excluded.state, email = excluded.email,
        shipping_address = excluded.shipping_address, billing_address = excluded.billing_address,
        shipping_method = excluded.shipping_method, hold_expires_at = excluded.hold_expires_at,
        frozen = excluded.frozen, payment_id = excluded.payment_id, next_action = excluded.next_action,
        decline_reason = excluded.decline_reason, order_id = excluded.order_id,
        email_key = excluded.email_key, customer_id = excluded.customer_id, updated_at = excluded.updated_at,
        hold_payer = excluded.hold_payer, return_key = excluded.return_key, tax_place = excluded.tax_place,
        note = excluded.note, language = excluded.language, gift_cards = excluded.gift_cards, pickup = excluded.pickup,
        business = excluded.business
      """)
  }

  private func session(_ row: Row) throws -> CheckoutSession {
    let state: CheckoutSession.State =
      switch try row["state"] as StoredState {
      case .open: .open
      case .paying: try .paying(row[json: "frozen"], row["payment_id"], row[json: "next_action"])
      case .completed: try .completed(row[json: "frozen"], row["order_id"])
      case .canceled: try .canceled(row[json: "frozen"])
      }
    var delivery = try BuyerDetails(
      email: row["email"], shippingAddress: row[json: "shipping_address"], billingAddress: row[json: "billing_address"],
      shippingMethod: row["shipping_method"], taxPlace: row[json: "tax_place"], pickup: row[json: "pickup"])
    delivery.business = try row[json: "business"]
    return try CheckoutSession(
      id: row["id"], cartID: row["cart_id"], delivery: delivery, state: state, holdExpiresAt: row["hold_expires_at"],
      holdPayer: row[json: "hold_payer"], declineReason: row["decline_reason"], customerID: row["customer_id"],
      returnKey: row["return_key"], note: row["note"], language: row["language"], giftCards: row[json: "gift_cards"])
  }
}
