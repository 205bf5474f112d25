import CoreServicesInterface
import InventoryInterface
import Models

/// Checks each level against its ledger and its holds.
struct InventoryAudit {
  func run(_ request: AuditInventory, in transaction: any Transaction) throws -> [String] {
    try levelFindings(in: transaction) + placementFindings(in: transaction)
  }

  private func placementFindings(in transaction: any Transaction) throws -> [String] {
    try transaction.database.rows(
      """
      SELECT variant_id, location FROM (
        SELECT variant_id, location, on_hand, reserved FROM inventory_placements
        UNION ALL SELECT variant_id, location, -change, 0 FROM inventory_movements WHERE location IS NOT NULL
        UNION ALL SELECT variant_id, location, 0, -quantity FROM inventory_allocations
      ) AS entries GROUP BY 1, 2 HAVING SUM(on_hand) <> 0 OR SUM(reserved) <> 0
      UNION SELECT part.variant_id, MIN(part.location) FROM inventory_allocations AS part
        LEFT JOIN inventory_holds AS hold ON hold.holder = part.holder AND hold.variant_id = part.variant_id
        GROUP BY part.holder, part.variant_id HAVING SUM(part.quantity) > COALESCE(MIN(hold.quantity), 0)
      UNION SELECT variant_id, location FROM inventory_placements WHERE location NOT IN (SELECT id FROM inventory_locations)
      ORDER BY 1, 2
      """
    ).map {
      try
        "the stock of \($0["variant_id"] as VariantID) at \($0["location"] as LocationID) is off its ledger or its holds"
    }
  }

  private func levelFindings(in transaction: any Transaction) throws -> [String] {
    try transaction.database.rows(
      """
      SELECT variant_id, CAST(SUM(on_hand) AS BIGINT) AS on_hand, CAST(SUM(reserved) AS BIGINT) AS reserved,
        CAST(SUM(committed) AS BIGINT) AS committed
      FROM (
        SELECT variant_id, on_hand, reserved, committed FROM inventory_levels
        UNION ALL SELECT variant_id, -change, 0, 0 FROM inventory_movements
        UNION ALL SELECT variant_id, 0, -quantity, -quantity * is_committed FROM inventory_holds
      ) AS entries
      GROUP BY variant_id HAVING SUM(on_hand) <> 0 OR SUM(reserved) <> 0 OR SUM(committed) <> 0 ORDER BY variant_id
      """
    ).flatMap { row in
      let variant: VariantID = try row["variant_id"]
      return try [
        ("on_hand", "stock on hand", "ledger"), ("reserved", "reserved stock", "holds"),
        ("committed", "committed stock", "holds"),
      ]
      .compactMap { column, figure, source in
        let difference: Int = try row[column]
        return difference == 0 ? nil : "the \(figure) of \(variant) is off its \(source) by \(difference)"
      }
    }
  }

  func holds(_ request: ListHolds, in transaction: any Transaction) throws -> [String: [VariantID: Int]] {
    try transaction.database.rows("SELECT * FROM inventory_holds WHERE holder LIKE \(request.holderPrefix + "%")")
      .reduce(into: [:]) { holds, row in
        holds[try row["holder"], default: [:]][try row["variant_id"]] = try row["quantity"] as Int
      }
  }
}
