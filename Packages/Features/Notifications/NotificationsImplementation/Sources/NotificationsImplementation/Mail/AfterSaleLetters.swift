import Models
import OrdersInterface

/// What the shop writes about edits, balances and returns.
extension OrderLetters {
  func change(_ edit: Order.Edit) -> Draft {
    toBuyer(
      say("Order #\(order.number) has changed"), list(say("Removed:"), edit.removed), list(say("Added:"), edit.added),
      .paragraph(say("Your order is now:")), items, totals, balance, howToPay)
  }

  var paymentRequest: Draft { toBuyer(say("Please pay the balance of order #\(order.number)"), balance, items, totals) }

  func newReturn(_ item: Return, to merchant: String, link: String) -> Draft {
    let subject: String = say("A return is asked for on order #\(order.number)")
    return Draft(
      to: merchant, subject: "\(shopName): \(subject)",
      parts: [goods(of: item), .paragraph(item.note), Draft.Part(url: link, button: say("Open the admin"))])
  }

  func step(of item: Return) -> Draft {
    let (subject, news): (String, String) =
      switch item.status {
      case .requested: (say("We have your request for a return"), say("We will write again once we have looked at it."))
      case .approved: (say("Your return is approved"), say("Please send these back:"))
      case .received: (say("Your return has arrived"), say("We will write again once it is settled."))
      case .refunded: (say("Your return is settled"), say("You sent these back:"))
      case .declined: (say("Your return is declined"), say("We cannot take these back:"))
      default: (say("Your return is withdrawn"), say("These are no longer expected back:"))
      }
    let message: String? =
      [.approved, .declined].contains(item.status)
      ? item.message.map(translate) ?? (item.status == .approved ? shopAddress.map { "\(shopName)\n\($0)" } : nil) : nil
    let refunds: [Order.Refund] = order.refunds.filter {
      $0.returnId == item.id && $0.amount > 0 && $0.status != .failed
    }
    return toBuyer(
      "\(subject) (\(say("Order #\(order.number)")))", .paragraph("\(subject).", news), goods(of: item),
      .paragraph(message),
      list(say("We are sending in exchange:"), item.settlement?.exchange ?? []),
      Draft.Part(rows: item.settlement.map(sums)),
      Draft.Part(lines: refunds.map { "\(money($0.amount)): \(whereabouts(of: $0))" }),
      item.settlement == nil ? Draft.Part() : balance)
  }

  private func sums(of settlement: Return.Settlement) -> [Draft.Part.Row] {
    let deductions: [(String, Money)] = [
      (say("Return fee"), settlement.fee), (say("Towards your order"), settlement.offset),
    ]
    return [
      .init(
        label: settlement.shipping ? say("Returned goods and shipping") : say("Returned goods"),
        amount: money(settlement.value))
    ]
      + deductions.filter { $1 > 0 }.map { .init(label: $0, amount: "-" + money($1)) }
      + [.init(label: say("Refunded"), amount: money(settlement.refunded), isTotal: true)]
  }

  private func goods(of item: Return) -> Draft.Part {
    Draft.Part(
      lines: item.lines.map { "\($0.quantity) x \($0.title)" + ($0.reason.map { " (\(translate(retell($0))))" } ?? "") }
    )
  }

  private func list(_ heading: String, _ lines: [Order.Edit.Line]) -> Draft.Part {
    Draft.Part(lines: lines.isEmpty ? nil : [heading] + lines.map { "\($0.quantity) x \($0.title)" })
  }
}
