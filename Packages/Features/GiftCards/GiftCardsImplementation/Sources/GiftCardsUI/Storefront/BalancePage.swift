import AuthInterface
import GiftCardsInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Shows a card's holder what is on it.
struct BalancePage {
  func show(_ screen: GiftCardBalanceScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Gift card balance"), Self.html(nil, visit.forms))
  }

  /// The code is a secret, so the answer is in the reply and never carried through a redirect.
  func check(_ screen: GiftCardBalanceScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Gift card balance"), Self.html(try await visit.submit(CheckGiftCard.self), visit.forms))
  }

  func credit(_ customer: Customer, _ visit: Visit) async throws -> HTML? {
    let cards: [GiftCardBalance] = try await visit.send(ListOwnGiftCards())
    return cards.isEmpty
      ? nil
      : Element.card(say("Store credit")) {
        cards.map(Self.describe) + [Element.hint(say("You can use it when you pay."))]
      }
  }

  @HTMLBuilder static func html(_ card: GiftCardBalance?, _ forms: Forms) -> HTML {
    Element.heading(say("Gift card balance"))
    Element.card {
      card.map(describe)
      forms("check", style: "inline grow") { form in
        form.input("code", say("Gift card code"), attributes: #"required autocomplete="off" spellcheck="false""#)
        form.button(say("Check"))
      }
    }
  }

  @HTMLBuilder private static func describe(_ card: GiftCardBalance) -> HTML {
    Receipt(in: card.currency).sums([(say("Gift card \(card.lastCharacters)"), card.balance)])
    if card.status == .expired || card.status == .disabled {
      Notice.error(
        card.status == .expired ? say("This gift card has expired.") : say("This gift card has been disabled."))
    } else if let expiry = card.expiresAt {
      Element.hint(say("It can be spent until \(expiry.shownTime)."))
    }
  }
}
