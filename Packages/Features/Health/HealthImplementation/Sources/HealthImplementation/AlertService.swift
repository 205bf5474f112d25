import CoreServicesInterface
import HealthInterface
import Models

/// Keeps each alert from when a feature raises it until the feature clears it, or the merchant dismisses it.
struct AlertService {
  let standing: [Alert]

  func raised(_ event: AlertRaised, in transaction: any Transaction) throws {
    let (alert, database) = (event.alert, transaction.database)
    guard try database.execute("UPDATE health_alerts SET alert = \(json: alert) WHERE id = \(alert.id)") == 0 else {
      return
    }
    let added = try database.execute(
      """
      INSERT INTO health_alerts (id, kind, since, alert)
      VALUES (\(alert.id), \(alert.kind), \(transaction.now), \(json: alert)) ON CONFLICT (id) DO NOTHING
      """)
    if added > 0 { try transaction.publish(AlertOpened(alert: alert)) }
  }

  func cleared(_ event: AlertCleared, in transaction: any Transaction) throws {
    try remove(event.alertId, in: transaction)
  }

  func list(_ request: ListAlerts, in transaction: any Transaction) throws -> Page<OpenAlert> {
    let paging = try Paging<Int>(cursor: request.cursor, limit: request.limit)
    let before = paging.after ?? .max
    // Standing alerts come first, numbered down from the top.
    let first = standing.enumerated().map { (sequence: Int.max - 1 - $0, alert: OpenAlert($1, since: nil)) }
    let stored = try transaction.database.rows(
      "SELECT * FROM health_alerts WHERE sequence < \(before) ORDER BY sequence DESC LIMIT \(paging.fetchLimit)"
    ).map { try (sequence: $0["sequence"] as Int, alert: OpenAlert($0[json: "alert"], since: $0["since"])) }
    return paging.page(of: first.filter { $0.sequence < before } + stored, key: \.sequence, item: \.alert)
  }

  func dismiss(_ request: DismissAlert, in transaction: any Transaction) throws -> Done {
    guard !standing.contains(where: { $0.id == request.alertId }) else {
      throw Problem(.conflict, say("This alert is about how the daemon was started, and stays until that is changed."))
    }
    try remove(request.alertId, in: transaction)
    return Done()
  }

  private func remove(_ id: String, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM health_alerts WHERE id = \(id)")
  }
}
