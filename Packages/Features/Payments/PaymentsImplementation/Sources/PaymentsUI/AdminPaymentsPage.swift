import Models
import PaymentsInterface
import UIScreens

/// The admin's list of attempts to pay.
struct AdminPaymentsPage {
  func show(_ screen: AdminPaymentsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Payment> = try await visit.send(ListPayments(status: screen.status, cursor: screen.cursor))
    let view: AdminPaymentsView = AdminPaymentsView(
      forms: visit.forms, status: screen.status, page: page, mayGiveUp: visit.may(GiveUpPayment.self))
    return .page(title: say("Payments"), view.html)
  }

  func giveUp(_ screen: AdminPaymentsScreen, _ visit: Visit) async throws -> ScreenReply {
    let status: Payment.Status = try await visit.submit(GiveUpPayment.self).status
    let hasOrder: Bool = status == .succeeded || status == .pending
    return visit.done(
      hasOrder ? say("It had gone through, and has its order.") : say("The payment is given up."), show: screen)
  }
}
