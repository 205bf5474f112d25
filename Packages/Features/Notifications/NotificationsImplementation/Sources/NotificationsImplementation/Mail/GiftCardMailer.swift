import CoreServicesInterface
import GiftCardsInterface
import Models

/// Mails a gift card's code. Each attempt makes its own code, and stores none.
struct GiftCardMailer {
  private static let patienceSeconds: Int = 86_400

  let mail: MailService

  /// Throwing has the bus bring the event again.
  func send(_ stored: StoredEvent<GiftCardMailRequested>, in workflow: any WorkflowContext) async throws {
    let id: GiftCardID = stored.event.giftCardId
    let (known, now): (GiftCard, Timestamp) = try await workflow.read {
      (try $0.send(GetGiftCard(giftCardId: id)), $0.now)
    }
    guard let email = known.email else { return }
    guard let transport = try await workflow.read(mail.server.transport),
      now < stored.occurredAt.adding(seconds: Self.patienceSeconds)
    else {
      return try await giveUp(on: known, in: workflow)
    }

    let card: GiftCard = try await workflow.write { try $0.send(MakeGiftCardCode(giftCardId: id)) }
    let letter: Draft = try await workflow.read {
      try mail.compose(in: $0, language: card.language) { self.letter(with: card, to: email, from: $0) }
    }
    let attempt: Attempt = await mail.sendAtOnce(letter, over: transport, in: workflow)
    guard let cause = attempt.error else {
      return try await workflow.write { try $0.clearAlert(kind: GiftCard.unmailedAlert, subject: id.rawValue) }
    }
    _ = try await workflow.write { try $0.send(WithdrawGiftCardCode(code: card.code ?? "")) }
    guard attempt.isFinal else { throw DeliveryError(description: cause) }
    try await giveUp(on: card, in: workflow)
  }

  private func giveUp(on card: GiftCard, in workflow: any WorkflowContext) async throws {
    try await workflow.write { try $0.raise(card.unmailed) }
  }

  private func letter(with card: GiftCard, to email: String, from shop: String) -> Draft {
    let amount: String = card.currency.format(card.balance)
    let subject: String =
      card.kind == .storeCredit ? say("Your store credit of \(amount)") : say("Your gift card of \(amount)")
    return Draft(
      to: email, subject: "\(shop): \(subject)",
      parts: [
        .paragraph(card.message),
        .paragraph(say("You have \(amount) to spend at \(shop). Enter this code when you pay:")), .paragraph(card.code),
        .paragraph(
          say("Whoever has the code can spend it, so keep it as you would money."),
          card.expiresAt.map { say("It can be spent until \($0.shownTime).") }),
        Draft.Part(
          lines: [say("See what is left on it:")], url: mail.site.link(toPath: GiftCardBalanceScreen().url),
          button: say("Gift card balance")),
        Draft.Part(url: mail.site.link(toPath: RenderContext.current.pathPrefix + "/"), button: say("Browse the shop")),
      ])
  }
}
