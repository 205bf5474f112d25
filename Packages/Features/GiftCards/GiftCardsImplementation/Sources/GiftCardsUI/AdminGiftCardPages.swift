import AuthInterface
import CheckoutInterface
import GiftCardsInterface
import Models
import OrdersInterface
import UIComponents
import UIMarkup
import UIScreens

/// Turns the admin's forms about gift cards into messages.
struct AdminGiftCardPages {
  func list(_ screen: AdminGiftCardsScreen, _ visit: Visit) async throws -> ScreenReply {
    var request = ListGiftCards(cursor: screen.cursor)
    if let query = screen.query?.trimmed {
      if query.contains("@") { request.email = query } else { request.lastCharacters = String(query.suffix(4)) }
    }
    let view = try await GiftCardListView(
      screen: screen, page: visit.send(request),
      reports: visit.may(GetGiftCardReport.self) ? visit.send(GetGiftCardReport()) : [],
      mayIssue: visit.may(IssueGiftCard.self))
    return .page(title: say("Gift cards"), view.html)
  }

  func showNew(_ screen: AdminNewGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(IssueGiftCard.self)
    var customer: Customer?
    if let id = screen.customerId { customer = try await visit.send(GetCustomer(customerId: id)) }
    let currencies: [Currency] = try await visit.recall(GetShop()).currencies
    return .page(title: say("Issue a gift card"), GiftCardView.creation(for: customer, in: currencies, visit.forms))
  }

  func issue(_ screen: AdminNewGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    let request: IssueGiftCard = try visit.posted.message(
      IssueGiftCard.self, currency: visit.posted["currency"].map(Currency.init(rawValue:)))
    guard visit.isConfirmed else {
      let amount: String = request.currency.format(request.amount)
      var holder: String?
      if let id = request.customerId { holder = try await visit.send(GetCustomer(customerId: id)).email }
      let title: String = holder.map { say("Store credit for \($0)") } ?? say("Issue a gift card")
      return visit.confirmation(title, button: say("Issue \(amount)")) {
        Element.text(
          holder == nil
            ? say("The shop will owe \(amount) to whoever has its code.")
            : say("They can spend \(amount) when they are signed in, or with its code."))
      }
    }
    return .page(title: say("Gift card code"), GiftCardView.code(of: try await visit.send(request)))
  }

  func show(_ screen: AdminGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    let view = try await GiftCardView(
      card: visit.send(GetGiftCard(giftCardId: screen.giftCardId)),
      entries: visit.send(ListGiftCardEntries(giftCardId: screen.giftCardId, cursor: screen.cursor)),
      forms: visit.may(AdjustGiftCard.self) ? visit.forms : nil)
    return .page(title: view.card.name, view.html)
  }

  func adjust(_ screen: AdminGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    let card: GiftCard = try await visit.send(GetGiftCard(giftCardId: screen.giftCardId))
    guard let amount = visit.posted["by"].flatMap(card.currency.amount(fromTypedText:)) else {
      throw Problem(.invalid, field: "by", say("must be an amount such as \(card.currency.typedText(1999))"))
    }
    let change: Int = visit.posted["direction"] == "take" ? -amount.minorUnits : amount.minorUnits
    try await visit.submit(
      AdjustGiftCard.self, fixed: ["giftCardId": .string(card.id.rawValue), "by": .integer(change)])
    return visit.done(say("The balance is changed."), show: screen)
  }

  func update(_ screen: AdminGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateGiftCard.self, fixed: ["giftCardId": .string(screen.giftCardId.rawValue)])
    return visit.done(say("The gift card is saved."), show: screen)
  }

  func send(_ screen: AdminGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(SendGiftCard(giftCardId: screen.giftCardId))
    return visit.done(say("The gift card is on its way."), show: screen)
  }

  func resetCode(_ screen: AdminGiftCardScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Gift card code"),
      GiftCardView.code(of: try await visit.send(ResetGiftCardCode(giftCardId: screen.giftCardId))))
  }

  func ofCustomer(_ customer: Customer, _ visit: Visit) async throws -> HTML? {
    let cards: [GiftCard] = try await visit.send(ListGiftCards(customerId: customer.id)).items
    return Element.card(say("Store credit")) {
      cards.isEmpty ? Element.hint(say("None yet.")) : GiftCardListView.links(to: cards)
      if visit.may(IssueGiftCard.self) {
        Element.button(say("Give store credit"), to: AdminNewGiftCardScreen(customerId: customer.id))
      }
    }
  }

  func ofOrder(_ order: Order, _ visit: Visit) async throws -> HTML? {
    guard order.fulfillments.contains(where: { $0.giftCards == true }) || !order.refunds.isEmpty else { return nil }
    let cards: [GiftCard] = try await visit.send(ListGiftCards(orderId: order.id, limit: Limits.pageSize)).items
    return cards.isEmpty ? nil : Element.card(say("Gift cards"), GiftCardListView.links(to: cards))
  }
}
