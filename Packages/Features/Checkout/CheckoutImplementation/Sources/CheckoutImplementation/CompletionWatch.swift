import CheckoutInterface
import CoreServicesInterface
import Models
import Synchronization

/// Takes a checkout's reply from the transaction that completes it, which saves opening another.
final class CompletionWatch: WorkflowContext {
  private let base: any WorkflowContext
  private let checkout: CheckoutID
  private let completed: Mutex<Checkout?> = Mutex(nil)

  init(base: any WorkflowContext, checkout: CheckoutID) {
    self.base = base
    self.checkout = checkout
  }

  /// There is one only after its transaction has committed.
  var reply: Checkout? { completed.withLock { $0 } }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    let (value, session) = try await base.write { [checkout] in (try body($0), try? CheckoutTable($0).get(checkout)) }
    if let session, case .completed(let frozen, _) = session.state {
      completed.withLock { $0 = session.reply(showing: frozen.basket) }
    }
    return value
  }

  func begin<Intent: Codable & Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Intent) async throws
    -> Intent
  {
    try await base.begin(body)
  }

  func read<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    try await base.read(body)
  }
}
