import CoreServicesInterface
import GiftCardsInterface
import Models

/// What checkouts and orders do with cards.
struct SpendingService: GiftCardsUseCase {
  let codes: CodeBook

  func open(code: String, in currency: Currency, _ transaction: any Transaction) throws -> GiftCardKey {
    let card: GiftCard = try codes.card(withCode: code, in: transaction)
    let refusal: String? =
      switch card.status {
      case .empty: say("This gift card has nothing left on it.")
      case .expired: say("This gift card has expired.")
      case .disabled: say("This gift card has been disabled.")
      default: card.currency == currency ? nil : say("This gift card can only be spent in \(card.currency).")
      }
    if let refusal { throw Problem(.codeRejected, refusal) }
    return try CardTable(transaction).keys(of: [card.id])[0]
  }

  func open(creditOf customer: CustomerID, in currency: Currency, _ transaction: any Transaction) throws
    -> [GiftCardKey]
  {
    let table = CardTable(transaction)
    return try table.keys(of: table.active(of: customer).filter { $0.currency == currency }.map(\.id))
  }

  /// Ends the keys that checkouts have to a card, and their holds unless they are being paid for.
  func withdraw(_ card: GiftCardID, in transaction: any Transaction) throws {
    try transaction.database.perform("UPDATE giftcards_cards SET generation = generation + 1 WHERE id = \(card)")
    try transaction.database.perform("DELETE FROM giftcards_holds WHERE card_id = \(card) AND is_committed = 0")
  }

  func cover(_ claim: GiftCardClaim, in transaction: any Transaction) throws -> [GiftCardUse] {
    let ids: [GiftCardID] = claim.cards.map(\.id)
    let (cards, keys): ([GiftCard], [GiftCardKey]) = try (
      CardTable(transaction).all(ids), CardTable(transaction).keys(of: ids)
    )
    let taken: [GiftCardID: Money] = try held(
      where: "card_id IN \(list: ids) AND checkout_id <> \(claim.checkoutId)", transaction)
    var due: Money = claim.total
    return zip(ids, claim.cards).compactMap { id, key in
      guard let card = cards.first(where: { $0.id == id }) else { return nil }
      let isUsable: Bool = card.status == .active && card.currency == claim.currency && keys.contains(key)
      let amount: Money = isUsable ? min(due, max(0, card.balance - (taken[id] ?? 0))) : 0
      due -= amount
      return GiftCardUse(id: id, lastCharacters: card.lastCharacters, amount: amount)
    }
  }

  func hold(_ claim: GiftCardClaim, isCommitted: Bool, in transaction: any Transaction) throws -> [GiftCardUse] {
    try CardTable(transaction).lock(claim.cards.map(\.id))
    let uses: [GiftCardUse] = try cover(claim, in: transaction)
    try release(claim.checkoutId, in: transaction)
    for use in uses where use.amount > 0 {
      try transaction.database.perform(
        """
        INSERT INTO giftcards_holds (checkout_id, card_id, amount, is_committed)
        VALUES (\(claim.checkoutId), \(use.id), \(use.amount), \(isCommitted))
        """)
    }
    return uses
  }

  func release(_ checkout: CheckoutID, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM giftcards_holds WHERE checkout_id = \(checkout)")
  }

  func spend(heldBy checkout: CheckoutID, on order: OrderID, in transaction: any Transaction) throws {
    for (card, amount) in try held(where: "checkout_id = \(checkout)", transaction).sorted(by: <) {
      try Ledger(transaction).post(0 - amount, to: card, as: .spend, order: order)
    }
    try release(checkout, in: transaction)
  }

  /// A sold card is a present, so it is not tied to its buyer's account.
  func sell(_ amount: Money, to buyer: GiftCardBuyer, in transaction: any Transaction) throws -> GiftCardID {
    let request = IssueGiftCard(
      currency: buyer.currency, amount: amount, email: buyer.email.unlessBlank, language: buyer.language)
    return try Ledger(transaction).open(.sold, as: .sale, request, order: buyer.orderId)
  }

  func refund(_ amount: Money, to card: GiftCardID?, of buyer: GiftCardBuyer, in transaction: any Transaction) throws {
    if let card, try CardTable(transaction).get(card, locking: true).status != .expired {
      return try Ledger(transaction).post(amount, to: card, as: .refund, order: buyer.orderId)
    }
    let request = IssueGiftCard(
      currency: buyer.currency, amount: amount, email: buyer.email.unlessBlank, customerId: buyer.customerId,
      language: buyer.language)
    _ = try Ledger(transaction).open(.storeCredit, as: .credit, request, order: buyer.orderId)
  }

  func unspent(on cards: [GiftCardID], in transaction: any Transaction) throws -> [GiftCardID: Money] {
    try CardTable(transaction).lock(cards)
    let committed: [GiftCardID: Money] = try held(where: "card_id IN \(list: cards) AND is_committed = 1", transaction)
    return try CardTable(transaction).all(cards).reduce(into: [:]) { $0[$1.id] = $1.balance - (committed[$1.id] ?? 0) }
  }

  func void(_ amounts: [GiftCardID: Money], of order: OrderID, in transaction: any Transaction) throws {
    for (card, amount) in amounts.sorted(by: <) {
      try Ledger(transaction).post(0 - amount, to: card, as: .void, order: order)
    }
  }

  func holds(in transaction: any Transaction) throws -> [CheckoutID: Money] {
    try transaction.database.rows("SELECT checkout_id, amount FROM giftcards_holds").reduce(into: [:]) {
      $0[try $1["checkout_id"], default: 0] += try $1["amount"]
    }
  }

  func changes(by orders: [OrderID], in transaction: any Transaction) throws -> [OrderID: [GiftCardEntry.Kind: Money]] {
    try Ledger(transaction).changes(by: orders)
  }

  private func held(where condition: SQL, _ transaction: any Transaction) throws -> [GiftCardID: Money] {
    try transaction.database.rows("SELECT card_id, amount FROM giftcards_holds WHERE \(sql: condition)").reduce(
      into: [:]) {
        $0[try $1["card_id"], default: 0] += try $1["amount"]
      }
  }
}
