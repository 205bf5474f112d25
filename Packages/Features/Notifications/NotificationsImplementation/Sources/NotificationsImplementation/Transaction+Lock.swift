import CoreServicesInterface
import Models

extension Transaction {
  /// Every change to this feature's tables takes this first. Otherwise a job that found nothing due could put
  /// itself off just as something was added, or a delivery could outlive its webhook.
  func lockNotifications() throws { try database.lock("notifications") }

  func lockNotificationsIfFree() throws -> Bool { try database.lockIfFree("notifications") }
}
