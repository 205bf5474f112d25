import CoreServicesInterface

extension Migrations {
  static let inventory: Migrations = Migrations(
    owner: "inventory",
    steps: [
      Step(
        """
        CREATE TABLE inventory_levels (
          variant_id \(.sortableText) PRIMARY KEY, tracked BIGINT NOT NULL DEFAULT 0,
          on_hand BIGINT NOT NULL DEFAULT 0, allow_backorder BIGINT NOT NULL DEFAULT 0,
          reserved BIGINT NOT NULL DEFAULT 0, committed BIGINT NOT NULL DEFAULT 0)
        """,
        """
        CREATE TABLE inventory_holds (
          holder TEXT NOT NULL, variant_id TEXT NOT NULL, quantity BIGINT NOT NULL, is_committed BIGINT NOT NULL,
          PRIMARY KEY (holder, variant_id))
        """,
        """
        CREATE TABLE inventory_movements (
          sequence \(.serialKey), variant_id TEXT NOT NULL, kind TEXT NOT NULL, change BIGINT NOT NULL,
          on_hand BIGINT NOT NULL, reason TEXT, order_id TEXT, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX inventory_movements_by_variant ON inventory_movements (variant_id, sequence)"),
      // Only a level that is low has a value here, so most holds change no index.
      Step(
        sqlite: ["ALTER TABLE inventory_levels ADD COLUMN \(sql: fewLeft) VIRTUAL", byFewLeft],
        postgres: ["ALTER TABLE inventory_levels ADD COLUMN \(sql: fewLeft) STORED", byFewLeft]),
      // What is in none of these tables is at the location default.
      Step(
        "CREATE TABLE inventory_locations (id TEXT PRIMARY KEY, location TEXT NOT NULL)",
        """
        CREATE TABLE inventory_placements (
          variant_id TEXT NOT NULL, location TEXT NOT NULL, on_hand BIGINT NOT NULL, reserved BIGINT NOT NULL,
          PRIMARY KEY (variant_id, location))
        """,
        """
        CREATE TABLE inventory_allocations (
          holder TEXT NOT NULL, variant_id TEXT NOT NULL, location TEXT NOT NULL, quantity BIGINT NOT NULL,
          PRIMARY KEY (holder, variant_id, location))
        """,
        "ALTER TABLE inventory_movements ADD COLUMN location TEXT"),
      Step(watching: ["inventory_locations"], of: "inventory"),
    ])

  private static let fewLeft: SQL = """
    few_left BIGINT GENERATED ALWAYS AS (CASE WHEN tracked = 1 AND on_hand - reserved <= 100 THEN on_hand - reserved END)
    """
  private static let byFewLeft: SQL =
    "CREATE INDEX inventory_levels_low ON inventory_levels (few_left, variant_id) WHERE few_left IS NOT NULL"
}
