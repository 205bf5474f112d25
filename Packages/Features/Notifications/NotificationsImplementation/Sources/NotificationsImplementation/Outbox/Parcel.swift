import CoreServicesInterface
import Models
import NotificationsInterface

/// A stored delivery: a webhook's body, or a letter. It has a due time exactly while it is pending.
struct Parcel: Sendable {
  let position: Int
  let payload: String
  let expiresAt: Timestamp
  let delivery: Delivery

  init(_ row: Row) throws {
    position = try row["position"]
    payload = try row["payload"]
    expiresAt = try row["expires_at"]
    delivery = try Delivery(
      id: DeliveryID(rawValue: row["id"]), type: row["type"], status: Delivery.Status(rawValue: row["status"]),
      createdAt: row["created_at"], attempts: row["attempts"], lastAttemptAt: row["attempted_at"],
      lastError: row["error"], nextAttemptAt: row["due_at"])
  }
}
