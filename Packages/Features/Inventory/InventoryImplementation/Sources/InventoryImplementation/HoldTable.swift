import CoreServicesInterface
import Models

/// The holds of one cart or one order.
struct HoldTable {
  private let database: any SQLConnection
  private let holder: String

  init(_ transaction: any Transaction, holder: some RandomID) {
    database = transaction.database
    self.holder = holder.rawValue
  }

  func all() throws -> [VariantID: Hold] {
    try database.rows("SELECT variant_id, quantity, is_committed FROM inventory_holds WHERE holder = \(holder)")
      .reduce(into: [:]) { holds, row in
        holds[try row["variant_id"]] = try Hold(quantity: row["quantity"], isCommitted: row["is_committed"])
      }
  }

  func save(_ hold: Hold, of variant: VariantID) throws {
    guard hold.quantity > 0 else {
      try database.perform("DELETE FROM inventory_holds WHERE holder = \(holder) AND variant_id = \(variant)")
      return
    }
    try database.perform(
      """
      INSERT INTO inventory_holds (holder, variant_id, quantity, is_committed)
      VALUES (\(holder), \(variant), \(hold.quantity), \(hold.isCommitted))
      ON CONFLICT (holder, variant_id) DO UPDATE SET quantity = excluded.quantity, is_committed = excluded.is_committed
      """)
  }

  func setAll(committed: Bool) throws {
    try database.perform("UPDATE inventory_holds SET is_committed = \(committed) WHERE holder = \(holder)")
  }

  func transfer(to order: OrderID) throws {
    try database.perform("UPDATE inventory_holds SET holder = \(order) WHERE holder = \(holder)")
  }
}
