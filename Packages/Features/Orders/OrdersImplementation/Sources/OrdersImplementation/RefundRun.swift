import CoreServicesInterface
import Models

/// A change that may refund: its intent, then the calls to providers. Or only a look at what it would do.
struct RefundRun {
  /// Returns the id of the refund's first record, if it has made one.
  typealias Edit = @Sendable (inout PlacedOrder, Occasion, any Transaction) throws -> RefundID?

  let desk: OrderDesk
  let order: OrderID
  let version: Int?
  let isPreview: Bool
  /// In the intent's transaction.
  var afterwards: @Sendable (PlacedOrder, any Transaction) throws -> Void = { _, _ in }

  func perform(in workflow: any WorkflowContext, _ edit: @escaping Edit) async throws -> (
    order: PlacedOrder, refund: RefundID?
  ) {
    if isPreview {
      return try await workflow.write { transaction in
        let before: PlacedOrder = try desk.lock(order, version: version, in: transaction)
        return (
          try desk.preview(before, at: transaction.now) {
            _ = try edit(&$0, desk.occasion(for: before, in: transaction), transaction)
          }, nil
        )
      }
    }
    let id: RefundID? = try await workflow.begin { transaction in
      let before: PlacedOrder = try desk.lock(order, version: version, in: transaction)
      var id: RefundID?
      try afterwards(
        desk.change(before, in: transaction) {
          id = try edit(&$0, desk.occasion(for: before, in: transaction), transaction)
        }, transaction)
      return id
    }
    return (try await desk.finishRefund(id, of: order, in: workflow), id)
  }
}
