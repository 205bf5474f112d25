import AuthInterface
import CoreServicesInterface
import GiftCardsInterface
import Models

/// What admins and cards' holders ask for.
struct CardService {
  let spending: SpendingService
  private var codes: CodeBook { spending.codes }

  func check(_ request: CheckGiftCard, in transaction: any Transaction) throws -> GiftCardBalance {
    try GiftCardBalance(codes.card(withCode: request.code, in: transaction))
  }

  func listOwn(_ request: ListOwnGiftCards, in transaction: any Transaction) throws -> [GiftCardBalance] {
    try transaction.caller.customerID.map(CardTable(transaction).active)?.map { GiftCardBalance($0) } ?? []
  }

  /// The card is the intent, so that a repeat makes no second one. Its code is in no stored reply.
  func issue(_ request: IssueGiftCard, in workflow: any WorkflowContext) async throws -> GiftCard {
    let id: GiftCardID = try await workflow.begin { transaction in
      if let expiry = request.expiresAt, expiry <= transaction.now {
        throw Problem(.invalid, field: "expiresAt", say("must be in the future"))
      }
      var request: IssueGiftCard = request
      if let id = request.customerId {
        let customer: Customer = try transaction.send(GetCustomer(customerId: id))
        request.email = request.email ?? customer.email
      }
      return try Ledger(transaction).open(request.customerId == nil ? .issued : .storeCredit, as: .issue, request)
    }
    return try await workflow.write { transaction in
      let card: GiftCard = try CardTable(transaction).get(id, locking: true)
      return try CardTable(transaction).keys(of: [id]).contains { $0.generation > 0 }
        ? card : codes.addCode(to: card, in: transaction)
    }
  }

  func get(_ request: GetGiftCard, in transaction: any Transaction) throws -> GiftCard {
    try CardTable(transaction).get(request.giftCardId)
  }

  func entries(_ request: ListGiftCardEntries, in transaction: any Transaction) throws -> Page<GiftCardEntry> {
    try Ledger(transaction).page(
      of: CardTable(transaction).get(request.giftCardId).id, Paging(cursor: request.cursor, limit: request.limit))
  }

  func update(_ request: UpdateGiftCard, in transaction: any Transaction) throws -> GiftCard {
    let table = CardTable(transaction)
    var card: GiftCard = try table.get(request.giftCardId, locking: true)
    if let patch = request.expiresAt { card.expiresAt = patch.value }
    if let patch = request.email { card.email = patch.value }
    try table.update(card, isEnabled: request.enabled.map { $0.value ?? true } ?? (card.status != .disabled))
    return try table.get(card.id)
  }

  func adjust(_ request: AdjustGiftCard, in transaction: any Transaction) throws -> GiftCard {
    let (card, change): (GiftCard, Money) = (
      try CardTable(transaction).get(request.giftCardId, locking: true), Money(request.by)
    )
    let unspent: Money = try spending.unspent(on: [card.id], in: transaction)[card.id] ?? 0
    guard unspent + change >= 0 else {
      throw Problem(
        .invalid, field: "by",
        say("takes more than the \(card.currency.format(unspent)) that is neither spent nor being spent"))
    }
    guard card.balance + change <= Money(Limits.amount) else {
      throw Problem(.invalid, field: "by", say("takes the total beyond \(Limits.amount)"))
    }
    try Ledger(transaction).post(change, to: card.id, as: .adjustment, reason: request.reason)
    return try CardTable(transaction).get(card.id)
  }

  func send(_ request: SendGiftCard, in transaction: any Transaction) throws -> GiftCard {
    let card: GiftCard = try CardTable(transaction).get(request.giftCardId)
    guard card.email != nil else {
      throw Problem(.invalidState, say("The gift card has no e-mail address. Give it one first."))
    }
    try transaction.publish(GiftCardMailRequested(giftCardId: card.id))
    return card
  }

  /// Checkouts that took the card with an old code lose it, unless they are being paid for.
  func resetCode(_ request: ResetGiftCardCode, in transaction: any Transaction) throws -> GiftCard {
    let card: GiftCard = try CardTable(transaction).get(request.giftCardId, locking: true)
    try codes.removeAll(of: card.id, in: transaction)
    try spending.withdraw(card.id, in: transaction)
    try transaction.clearAlert(kind: GiftCard.unmailedAlert, subject: card.id.rawValue)
    return try makeCode(MakeGiftCardCode(giftCardId: card.id), in: transaction)
  }

  func makeCode(_ request: MakeGiftCardCode, in transaction: any Transaction) throws -> GiftCard {
    try codes.addCode(to: CardTable(transaction).get(request.giftCardId), in: transaction)
  }

  func reissue(_ request: ReissueGiftCard, in transaction: any Transaction) throws -> GiftCardID {
    try Ledger(transaction).open(.issued, as: .issue, request.card, isMailed: false)
  }

  func withdrawCode(_ request: WithdrawGiftCardCode, in transaction: any Transaction) throws -> Done {
    try codes.remove(request.code, in: transaction)
    return Done()
  }

  func export(_ request: ExportCustomerGiftCards, in transaction: any Transaction) throws -> [Document] {
    try CardTable(transaction).all(
      of: DataSubject(customerId: request.customerId, verifiedEmail: request.verifiedEmail)
    ).map { try Document(showing: $0) }
  }
}

extension GiftCardBalance {
  fileprivate init(_ card: GiftCard) {
    self.init(
      lastCharacters: card.lastCharacters, status: card.status, currency: card.currency, balance: card.balance,
      expiresAt: card.expiresAt)
  }
}
