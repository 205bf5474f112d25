import CoreServicesInterface
import Models
import OrdersInterface

/// Takes a buyer's withdrawal. Whether it is in time is the merchant's to judge.
struct WithdrawalService {
  private static let mostPerOrder: Int = 20

  let desk: OrderDesk

  func withdraw(_ request: WithdrawFromOrder, in transaction: any Transaction) throws -> Withdrawal {
    let filter: ListOrders = ListOrders(number: request.orderNumber, email: request.email)
    guard let id = try OrderTable(transaction).page(matching: filter, showing: \.reply).items.first?.id else {
      throw Problem(.notFound, say("No order has that number and that e-mail address. Both are in its confirmation."))
    }
    let before: PlacedOrder = try desk.lock(id, in: transaction)
    guard before.history.timeline.count(where: { $0.type == OrderWithdrawn.name }) < Self.mostPerOrder else {
      throw Problem(.invalidState, say("Please contact the shop about this return."))
    }
    let withdrawal: Withdrawal = Withdrawal(
      name: request.name, orderNumber: before.number, part: request.part?.trimmed.unlessBlank,
      receivedAt: transaction.now)
    let order: PlacedOrder = try desk.change(before, in: transaction) { order in
      order.history.timeline.append(
        History.Entry(
          type: OrderWithdrawn.name, detail: say("The buyer has withdrawn."), at: transaction.now,
          reason: withdrawal.part))
      try order.openReturn(for: withdrawal, as: transaction.newID())
    }
    try transaction.publish(OrderWithdrawn(order: order.reply, withdrawal: withdrawal))
    try transaction.raise(
      Alert(
        kind: "withdrawal", subject: id.rawValue, summary: say("The buyer of order #\(order.number) has withdrawn."),
        advice: (withdrawal.part == nil ? "" : say("It is for some items, which the order's timeline names.") + " ")
          + say("Send nothing more of it. Refund what it covers within 14 days, and then dismiss this."),
        link: AdminOrderScreen(orderId: id).url))
    return withdrawal
  }
}

extension PlacedOrder {
  /// For all that the buyer has. Of a part, the merchant receives only what comes.
  fileprivate mutating func openReturn(for withdrawal: Withdrawal, as id: ReturnID) throws {
    for index in returns.indices where returns[index].fee == nil { history.returns?[index].isWithdrawal = true }
    let units: [LineID: Int] = returnable(withinDays: nil, at: withdrawal.receivedAt).units
    let lines: [ReturnRecord.Line] = soldLines.compactMap { line in
      units[line.id].flatMap {
        $0 > 0 ? ReturnRecord.Line(lineId: line.id, quantity: $0, reason: say("Withdrawal")) : nil
      }
    }
    guard !lines.isEmpty else { return }
    var item: ReturnRecord = ReturnRecord(
      id: id, lines: lines, note: withdrawal.part, createdAt: withdrawal.receivedAt, updatedAt: withdrawal.receivedAt)
    item.isWithdrawal = true
    history.returns = returns + [item]
    note(.returned(id, .requested), say("A return was asked for."), at: withdrawal.receivedAt)
  }
}
