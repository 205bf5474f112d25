import AgentsInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import Models

/// Starts the shop's own checkout from what an agent has prepared, as the buyer opens its link.
struct TakeOverService {
  func takeOver(_ request: TakeOverFromAgent, in workflow: any WorkflowContext) async throws -> TakeOver {
    let session: Session = try await workflow.begin { transaction in
      var session: Session = try Self.liveSession(request.sessionId, in: transaction)
      // It must not end while its buyer is paying.
      session.expiresAt = max(session.expiresAt, transaction.now.adding(seconds: 2 * 3600))
      try SessionTable(transaction).save(session)
      return session
    }
    var reply: TakeOver = TakeOver(cartId: session.cartID, isCheckout: session.isCheckout, orderId: session.orderID)
    guard session.isCheckout, session.orderID == nil else { return reply }
    do {
      reply.checkoutId = try await workflow.write { try start(request.sessionId, in: $0) }
    } catch let error as any ProblemConvertible where error.problem.status < 429 {
      // The buyer goes through the shop's own steps, which say what is wrong.
    }
    return reply
  }

  /// Opening the link again keeps what the buyer has changed.
  private func start(_ id: String, in transaction: any Transaction) throws -> CheckoutID? {
    var session: Session = try Self.liveSession(id, in: transaction)
    if let known = session.nextID.map(CheckoutID.init(rawValue:)),
      try transaction.send(GetCheckout(checkoutId: known)).status != .canceled
    {
      return known
    }
    let estimate: CartEstimate? = try session.estimateRequest.map { try transaction.send($0) }
    guard let start = session.checkoutRequest(shippingMethod: estimate?.shippingMethod) else { return nil }
    let checkout: Checkout = try transaction.send(StartCheckout(validating: JSON(encoding: start)))
    session.nextID = checkout.id.rawValue
    try SessionTable(transaction).save(session)
    return checkout.id
  }

  private static func liveSession(_ id: String, in transaction: any Transaction) throws -> Session {
    guard let session = try SessionTable(transaction).find(id), !session.isOver(at: transaction.now) else {
      throw Problem(.notFound, say("This link no longer works"))
    }
    return session
  }
}
