import CheckoutInterface
import CoreServicesInterface
import Models
import PaymentsInterface

/// A shopper's way back from the provider, which may lead to a browser that has none of their cookies.
struct ReturnService {
  private static let keySeconds: Int = 86_400

  let payments: any PaymentsUseCase

  func comeBack(_ request: ReturnToCheckout, in workflow: any WorkflowContext) async throws -> CheckoutReturn {
    let found: CheckoutSession? = try await workflow.read {
      try CheckoutTable($0).find(returnKey: request.returnKey, changedSince: $0.now.adding(seconds: -Self.keySeconds))
    }
    guard let found else { throw CheckoutError.notFound }
    if let payment = found.paymentUnderWay { _ = try await payments.advance(payment, by: .resume, in: workflow) }
    let session: CheckoutSession = try await workflow.read { try CheckoutTable($0).get(found.id) }
    return CheckoutReturn(checkoutId: session.id, status: session.status, orderId: session.orderID)
  }
}
