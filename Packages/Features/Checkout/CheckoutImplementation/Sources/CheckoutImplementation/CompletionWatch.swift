import CheckoutInterface
import CoreServicesInterface
import Models
import Synchronization

/// Takes a checkout's reply from the transaction that completes it, which saves opening another.
final class CompletionWatch: WorkflowContext {
  /// Where a transaction leaves the checkout that it has completed.
  private final class Note: Sendable {
    let session: Mutex<CheckoutSession?> = Mutex(nil)
  }

  @TaskLocal private static var note: Note?

  private let base: any WorkflowContext
  private let checkout: CheckoutID
  private let completed: Mutex<Checkout?> = Mutex(nil)

  init(base: any WorkflowContext, checkout: CheckoutID) {
    self.base = base
    self.checkout = checkout
  }

  static func saw(_ session: CheckoutSession) { note?.session.withLock { $0 = session } }

  /// There is one only after its transaction has committed.
  var reply: Checkout? { completed.withLock { $0 } }

  func write<Value: Sendable>(_ body: @escaping @Sendable (any Transaction) throws -> Value) async throws -> Value {
    let (value, session) = try await base.write { transaction in
      let note: Note = Note()
      return (try Self.$note.withValue(note) { try body(transaction) }, note.session.withLock { $0 })
    }
    if let session, session.id == checkout, case .completed(let frozen, _) = session.state {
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
