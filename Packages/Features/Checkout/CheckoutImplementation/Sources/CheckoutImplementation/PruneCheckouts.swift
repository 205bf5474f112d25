import CoreServicesInterface
import Models

/// Deletes old checkouts, with the addresses in them. An order has its own copy of all that it needs.
struct PruneCheckouts: Chore {
  static let declaration: Declaration<Bool> = .init(internal: "checkout.prune", "Deletes old checkouts.")
  private static let keptSeconds: Int = 30 * 86_400

  func run(in transaction: any Transaction) throws -> Bool {
    try CheckoutTable(transaction).deleteSome(idleSince: transaction.now.adding(seconds: -Self.keptSeconds)) > 0
  }
}
