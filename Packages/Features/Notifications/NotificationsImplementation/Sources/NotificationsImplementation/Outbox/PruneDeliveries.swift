import Models

/// Deletes the webhook deliveries and mail that can no longer be replayed.
struct PruneDeliveries: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "notifications.prune", "Deletes old deliveries and mail.")
}
