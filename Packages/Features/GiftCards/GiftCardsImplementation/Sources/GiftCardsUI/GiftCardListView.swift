import GiftCardsInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup

/// Draws the admin's list of gift cards, and what is outstanding.
struct GiftCardListView {
  let screen: AdminGiftCardsScreen
  let page: Page<GiftCard>
  let reports: [GiftCardReport]
  let mayIssue: Bool

  @HTMLBuilder var html: HTML {
    Element.heading(say("Gift cards")) {
      if mayIssue { Element.button(say("Issue a gift card"), to: AdminNewGiftCardScreen(), style: "primary") }
    }
    Filter.form(for: AdminGiftCardsScreen(), style: "inline grow") {
      [Filter.search("query", say("Last four characters, or e-mail"), value: screen.query), Filter.button(say("Find"))]
    }
    if page.items.isEmpty {
      Element.empty(
        say("No gift cards"), say("Issue one here, or sell them: tick the box for a gift card on a product."))
    } else {
      Element.table(
        [say("Card"), say("Balance"), say("Status"), say("E-mail"), say("Made")], numbers: [1],
        rows: page.items.map(row))
    }
    Element.more(page.nextCursor.map { AdminGiftCardsScreen(query: screen.query, cursor: $0) })
    reports.map(card)
  }

  static func links(to cards: [GiftCard]) -> HTML {
    Element.tag("dl", "totals") {
      for card in cards { "<div><dt>\(card.link)</dt><dd>\(card.currency.format(card.balance))</dd></div>" }
    }
  }

  private func card(for report: GiftCardReport) -> HTML {
    let rows: [(String, Money)] = GiftCardEntry.Kind.known.compactMap { kind in
      report.changes[kind].map { (kind.label, Money($0)) }
    }
    return Element.card(say("Outstanding in \(report.currency)")) {
      Receipt(in: report.currency).sums(rows + [(say("Outstanding"), report.outstanding)], isTotal: true)
      if report.unusable > 0 {
        Element.hint(say("\(report.currency.format(report.unusable)) of that is on expired or disabled cards."))
      }
    }
  }

  private func row(for card: GiftCard) -> [HTML] {
    [card.link, "\(card.currency.format(card.balance))", card.badge, "\(card.email)", "\(card.createdAt.shownDay)"]
  }
}

extension GiftCard {
  var name: String { kind == .storeCredit ? say("Store credit \(lastCharacters)") : say("Gift card \(lastCharacters)") }
  var link: HTML { Element.link(name, to: AdminGiftCardScreen(giftCardId: id)) }

  var badge: HTML {
    switch status {
    case .active: Element.badge(say("Active"), .good)
    case .expired: Element.badge(say("Expired"), .warn)
    case .disabled: Element.badge(say("Disabled"), .bad)
    default: Element.badge(say("Empty"))
    }
  }
}

extension GiftCardEntry.Kind {
  var label: String {
    switch self {
    case .sale: say("Sold")
    case .issue: say("Issued")
    case .credit: say("Given as store credit")
    case .spend: say("Spent")
    case .refund: say("Refunded to the card")
    case .void: say("Voided")
    default: say("Adjusted")
    }
  }
}
