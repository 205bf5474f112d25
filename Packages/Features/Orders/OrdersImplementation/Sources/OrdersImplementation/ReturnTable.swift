import CoreServicesInterface
import Models
import OrdersInterface

/// Finds returns, which are stored in their orders' histories, and keeps the shop's terms for them.
struct ReturnTable {
  private let database: any SQLConnection

  init(_ database: any SQLConnection) { self.database = database }

  func file(_ order: PlacedOrder, over old: PlacedOrder) throws {
    for item in order.returns where !old.returns.contains(where: { $0.id == item.id && $0.status == item.status }) {
      try database.perform(
        """
        INSERT INTO orders_returns (id, order_id, status) VALUES (\(item.id), \(order.id), \(item.status.rawValue))
        ON CONFLICT (id) DO UPDATE SET status = excluded.status
        """)
    }
  }

  func order(of id: ReturnID) throws -> OrderID {
    guard let row = try database.row("SELECT order_id FROM orders_returns WHERE id = \(id)") else {
      throw Problem.noSuchReturn
    }
    return try row["order_id"]
  }

  func rows(status: Return.Status?, _ paging: Paging<Int>) throws -> [(sequence: Int, id: ReturnID, order: OrderID)] {
    var statement: SQL = "SELECT * FROM orders_returns WHERE sequence < \(paging.after ?? .max)"
    if let status { statement += " AND status = \(status.rawValue)" }
    return try database.rows("\(sql: statement) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)").map {
      try ($0["sequence"], $0["id"], $0["order_id"])
    }
  }

  /// Those whose returns are not filed as their histories have them.
  func misfiled(among orders: [PlacedOrder]) throws -> [PlacedOrder] {
    let filed: [OrderID: [ReturnID: String]] = try database.rows(
      "SELECT * FROM orders_returns WHERE order_id IN \(list: orders.map(\.id))"
    ).reduce(into: [:]) {
      $0[try $1["order_id"], default: [:]][try $1["id"] as ReturnID] = try $1["status"] as String
    }
    return orders.filter { order in
      filed[order.id] ?? [:] != order.returns.reduce(into: [:]) { $0[$1.id] = $1.status.rawValue }
    }
  }

  func policy() throws -> ReturnPolicy {
    try database.row("SELECT policy FROM orders_return_policy")?[json: "policy"] ?? .usual
  }

  func save(_ policy: ReturnPolicy) throws {
    try database.perform(
      "INSERT INTO orders_return_policy (id, policy) VALUES (1, \(json: policy)) ON CONFLICT (id) DO UPDATE SET policy = excluded.policy"
    )
  }
}

extension ReturnPolicy {
  static var usual: ReturnPolicy {
    ReturnPolicy(
      windowDays: 30,
      reasons: [
        say("Too small"), say("Too large"), say("Damaged or faulty"), say("Not as described"), say("Wrong item"),
        say("Changed my mind"),
      ], fees: [:])
  }
}
