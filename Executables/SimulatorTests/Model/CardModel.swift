import GiftCardsInterface
import Models
import OrdersInterface

/// Gift cards, by what the orders say of them and not by their ledger.
struct CardModel {
  private var known: [GiftCardID: GiftCard] = [:]
  /// Old ones too.
  private(set) var codes: [String] = []

  mutating func know(_ card: GiftCard) {
    known[card.id] = card
    codes.append(card.code ?? "")
  }

  func overspent(by orders: [Order]) -> [GiftCardID] {
    known.values.filter { Self.balance(of: $0, after: orders) < 0 }.map(\.id).sorted()
  }

  /// But for anything that was voided.
  static func balance(of card: GiftCard, after orders: [Order]) -> Money {
    let spent = orders.flatMap { $0.tenders ?? [] }.filter { $0.id == card.id.rawValue }.total(of: \.amount)
    return card.amount - spent
      + orders.flatMap(\.refunds).filter { $0.tenderId == card.id.rawValue }.total(of: \.amount)
  }
}

extension Order {
  func tender(for payment: PaymentID) -> Tender? { tenders?.first { $0.id == payment.rawValue } }
}
