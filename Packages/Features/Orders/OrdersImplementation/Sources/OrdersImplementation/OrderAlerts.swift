import CoreServicesInterface
import Models
import OrdersInterface

/// Tells the merchant of a failed refund or a dispute, for as long as it needs them.
enum OrderAlerts {
  /// The statuses of a dispute that has been answered or is over. One that is not known here may need an answer.
  private static let answered: Set<String> = [
    "under_review", "warning_under_review", "won", "lost", "warning_closed", "prevented", "charge_refunded",
  ]

  static func update(from before: PlacedOrder, to order: PlacedOrder, in transaction: any Transaction) throws {
    let (subject, link) = (order.id.rawValue, AdminOrderScreen(orderId: order.id).url)
    for case .refundFailed(let id) in order.news {
      guard let refund = order.history.refunds.first(where: { $0.id == id }) else { continue }
      let wasCrowdedOut: Bool =
        before.liveRefunds.contains { $0.id == id } && !before.standingRefunds.contains { $0.id == id }
      try transaction.raise(
        Alert(
          kind: "refund", subject: subject,
          summary: say("A refund of \(order.format(refund.amount)) for order #\(order.number) has failed."),
          advice: wasCrowdedOut
            ? say(
              "A refund at the payment provider left no room for it. Dismiss this if the buyer is owed nothing more.")
            : say("The buyer has not got the money. Refund it again, or pay them another way and dismiss this."),
          link: link))
    }
    if before.history.owed != nil, order.history.owed == nil {
      try transaction.clearAlert(kind: "refund", subject: subject)
    }

    if order.refunded > max(order.paid, before.refunded) {
      try transaction.raise(
        Alert(
          kind: "overpaid", subject: subject,
          summary: say(
            "Order #\(order.number) has been refunded \(order.format(order.refunded - order.paid)) more than was paid."),
          advice: say(
            "It was refunded at the payment provider as well as with store credit. Take the credit off its gift card."),
          link: link))
    }
    guard order.news.contains(.disputed) else { return }
    // A new one is shown whatever its status, since it may have been lost before the shop heard of it.
    let known = before.history.disputes.map(\.reference)
    let dispute = order.history.disputes.last { !known.contains($0.reference) || !answered.contains($0.status) }
    guard let dispute else { return try transaction.clearAlert(kind: "dispute", subject: subject) }
    try transaction.raise(
      Alert(
        kind: "dispute", subject: subject,
        summary: say("The buyer's bank disputes \(order.format(dispute.amount)) of order #\(order.number)."),
        advice: say(
          "Answer it in your payment provider's dashboard before its deadline, and hold back what is unsent."),
        link: link))
  }
}
