import CheckoutInterface
import CoreServicesInterface
import Models

/// Mails the link at which a draft order is paid.
struct DraftOrderMailer {
  let mail: MailService

  func send(_ stored: StoredEvent<DraftOrderSent>, in workflow: any WorkflowContext) async throws {
    try await workflow.write { transaction in
      try transaction.lockNotifications()
      let draft: DraftOrder
      do { draft = try transaction.send(GetDraftOrder(draftId: stored.event.draftId)) } catch let error
        as any ProblemConvertible where error.problem.code == .notFound
      { return }
      guard let email = draft.email, draft.status.isLive else { return }
      let letter: Draft = try mail.compose(in: transaction, language: draft.language) {
        self.letter(about: draft, to: email, from: $0)
      }
      try mail.add(letter, type: DraftOrderSent.name, cause: stored.id, about: draft.id.rawValue, in: transaction)
    }
  }

  private func letter(about draft: DraftOrder, to email: String, from shop: String) -> Draft {
    let money: (Money) -> String = draft.currency.format
    let extras: [(String, Money)] = [
      (say("Discount"), 0 - draft.totals.discount), (say("Shipping"), draft.totals.shipping),
      (say("Tax"), draft.pricesIncludeTax ? 0 : draft.totals.tax),
    ]
    let rows: [Draft.Part.Row] =
      draft.lines.map {
        .init(label: "\($0.quantity) x \($0.options.label(after: $0.title))", amount: money($0.subtotal))
      }
      + extras.filter { $1 != 0 }.map { .init(label: $0, amount: money($1)) } + [
        .init(label: say("Total"), amount: money(draft.totals.total), isTotal: true)
      ]
    return Draft(
      to: email, subject: "\(shop): \(say("Your order is ready to be paid"))",
      parts: [
        .paragraph(say("We have put this order together for you:")), Draft.Part(rows: rows),
        .paragraph(
          draft.requiresShipping && draft.shippingAddress == nil
            ? say("Shipping and tax may change with your address.") : nil),
        Draft.Part(
          url: mail.site.link(toPath: DraftPaymentScreen(draftId: draft.id).url), button: say("Review and pay")),
        Draft.Part(lines: [shop], isSignature: true),
      ])
  }
}
