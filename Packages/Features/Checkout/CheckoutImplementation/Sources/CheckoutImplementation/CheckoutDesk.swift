import CartInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import PricingInterface

/// The steps that Checkout's handlers share: locking, pricing, and taking and releasing what a checkout holds.
struct CheckoutDesk {
  let carts: any CartUseCase
  let inventory: any InventoryUseCase
  let pricing: any PricingUseCase
  let giftCards: (any GiftCardsUseCase)?
  let secrets: SecretActions = SecretActions()

  /// Locks the checkout's cart, which guards the checkout too, and reads both.
  func lock(_ id: CheckoutID, of cart: CartID? = nil, in transaction: any Transaction) throws -> (
    session: CheckoutSession, basket: Basket
  ) {
    let table = CheckoutTable(transaction)
    guard let basket = try carts.lockedBasket(cart ?? table.cart(of: id), in: transaction) else {
      throw CheckoutError.notFound
    }
    var session = try table.get(id)
    // An open checkout follows its cart to an account. One that is frozen stays whose it was.
    if session.state == .open { session.customerID = basket.customerId }
    return (session, basket)
  }

  /// Locks a checkout for a request. Someone else's is refused as if there were none.
  func reach(_ id: CheckoutID, in transaction: any Transaction) throws -> (session: CheckoutSession, basket: Basket) {
    let locked = try lock(id, in: transaction)
    guard transaction.caller.mayReach(ownedBy: locked.session.customerID, toChange: true) else {
      throw CheckoutError.notFound
    }
    return locked
  }

  func reply(for id: CheckoutID, in transaction: any Transaction) throws -> Checkout {
    var session = try CheckoutTable(transaction).get(id)
    secrets.restore(to: &session)
    func requireReach(_ owner: CustomerID?) throws {
      guard transaction.caller.mayReach(ownedBy: owner, toChange: false) else { throw CheckoutError.notFound }
    }
    if let frozen = session.frozen {
      try requireReach(session.customerID)
      return session.reply(showing: frozen.basket)
    }
    guard let basket = try carts.basket(session.cartID, in: transaction) else { throw CheckoutError.notFound }
    try requireReach(basket.customerId)
    let priced: PricedBasket = try pricing.price(basket, for: session.delivery, in: transaction)
    if let claim = session.claim(for: priced) {
      session.giftCards?.uses = try giftCards?.cover(claim, in: transaction) ?? []
    }
    return session.reply(showing: priced)
  }

  /// Charges a shopper for what their request adds to a checkout, before any other allowance is spent on it.
  func chargeForStoring(_ session: CheckoutSession, replacing old: CheckoutSession?, in transaction: any Transaction)
    throws
  {
    guard transaction.client != nil else { return }
    try transaction.spend(storedBytes: session.storedBytes() - (old?.storedBytes() ?? 0))
  }

  /// Ends an open checkout, and lets go of what it holds. Only the shopper's own request to is charged, and so refused.
  func cancel(
    _ session: inout CheckoutSession, of basket: Basket, isCharged: Bool = false, in transaction: any Transaction
  ) throws {
    guard session.paymentUnderWay == nil else { throw CheckoutError.paymentInProgress }
    guard session.state == .open else { return }
    let before: CheckoutSession = session
    session.state = .canceled(
      CheckoutSession.Frozen(
        basket: try pricing.price(basket, for: session.delivery, in: transaction), metadata: basket.metadata))
    if isCharged { try chargeForStoring(session, replacing: before, in: transaction) }
    try releaseHold(of: &session, in: transaction)
    session.giftCards = nil
    try CheckoutTable(transaction).save(session)
  }

  /// Prices a cart for this checkout and holds its promotions, unless it could not be sold or delivered.
  func quote(_ basket: Basket, for session: CheckoutSession, in transaction: any Transaction) throws -> Quote {
    // Read first, since a change to Pricing's tables makes it check its caches again.
    let own = try? pricing.market(basket.market, in: transaction)
    let priced = try pricing.priceAndHoldUses(basket, for: session.delivery, in: transaction)
    let market = if let own, own.id == priced.market { own } else { try pricing.market(priced.market, in: transaction) }
    let quote = Quote(basket: priced, market: market)
    try quote.requireSellable(to: session.delivery)
    return quote
  }

  /// Makes the checkout hold exactly what the basket needs, of stock and of its gift cards.
  func hold(
    _ basket: PricedBasket, for session: inout CheckoutSession, as firmness: HoldFirmness,
    in transaction: any Transaction
  ) throws {

    do {
      try inventory.hold(basket.demand, for: session.cartID, at: basket.pickup?.id, as: firmness, in: transaction)
    } catch InventoryError.outOfStock(let variant, let available) {
      let index = basket.lines.firstIndex { $0.variantId == variant } ?? 0
      throw CheckoutError.outOfStock(line: index, variant: basket.lines[index].label, available: available)
    }
    guard let claim = session.claim(for: basket) else { return }
    session.giftCards?.uses = try giftCards?.hold(claim, isCommitted: firmness == .committed, in: transaction) ?? []
  }

  /// How many of the basket's units nobody else can then buy: those that are tracked, and cannot be backordered.
  func limitedUnits(in basket: PricedBasket, for session: CheckoutSession, in transaction: any Transaction) throws
    -> Int
  {
    let demand: [VariantID: Int] = basket.demand
    return try inventory.availability(of: demand.keys.sorted(), to: session.cartID, in: transaction).keys
      .reduce(0) { $0 + demand[$1, default: 0] }
  }

  /// Makes the hold last at least this long, and sets the job that ends it. The client pays for the time added.
  func extendHold(
    of session: inout CheckoutSession, toSeconds seconds: Int, in market: MarketSummary, _ transaction: any Transaction
  ) throws {
    let added = seconds * 1000 - session.millisecondsHeld(after: transaction.now)
    guard added > 0 else { return }
    // Where holds are very short, a provider's long one would otherwise cost more than anyone has.
    let secondsPerUse: Int = max(market.holdSeconds, seconds / 3)
    try transaction.spend(added, of: secondsPerUse * 1000, on: .holding)
    session.holdPayer = transaction.client.map { CheckoutSession.HoldPayer(client: $0, secondsPerUse: secondsPerUse) }
    try setHoldTimer(of: &session, toSeconds: seconds, in: transaction)
  }

  /// Takes back what a payment that has ended added beyond the market's own hold, and gives the client that time back.
  func shortenHold(of session: inout CheckoutSession, in market: MarketID, _ transaction: any Transaction) throws {
    // The payment's end must be recorded even if its market has been deleted.
    guard let seconds = try? pricing.market(market, in: transaction).holdSeconds else { return }
    let cut: Int = session.millisecondsHeld(after: transaction.now) - seconds * 1000
    guard cut > 0 else { return }
    giveBack(milliseconds: cut, of: session, in: transaction)
    try setHoldTimer(of: &session, toSeconds: seconds, in: transaction)
  }

  func releaseHold(of session: inout CheckoutSession, in transaction: any Transaction) throws {
    try pricing.releaseUses(of: session.cartID, in: transaction)
    try inventory.hold([:], for: session.cartID, as: .tentative, in: transaction)
    if session.giftCards != nil { try giftCards?.release(session.id, in: transaction) }
    giveBackUnusedTime(of: session, in: transaction)
    try stopHoldTimer(of: &session, in: transaction)
  }

  func giveBackUnusedTime(of session: CheckoutSession, in transaction: any Transaction) {
    giveBack(milliseconds: session.millisecondsHeld(after: transaction.now), of: session, in: transaction)
  }

  /// It goes to whoever paid for it, since it may be a job or the provider that ends the hold.
  private func giveBack(milliseconds: Int, of session: CheckoutSession, in transaction: any Transaction) {
    guard let payer = session.holdPayer else { return }
    transaction.adjust(-milliseconds, of: payer.secondsPerUse * 1000, on: .holding, for: payer.client)
  }

  private func setHoldTimer(of session: inout CheckoutSession, toSeconds seconds: Int, in transaction: any Transaction)
    throws
  {
    let expiry: Timestamp = transaction.now.adding(seconds: seconds)
    session.holdExpiresAt = expiry
    try transaction.schedule(ExpireHold(checkoutId: session.id), key: session.id.rawValue, at: expiry)
  }

  func stopHoldTimer(of session: inout CheckoutSession, in transaction: any Transaction) throws {
    (session.holdExpiresAt, session.holdPayer) = (nil, nil)
    try transaction.unschedule(ExpireHold.self, key: session.id.rawValue)
  }
}

extension PricedBasket {
  /// How many of each variant it needs.
  var demand: [VariantID: Int] {
    Dictionary(lines.filter { $0.isCustom != true }.map { ($0.variantId, $0.quantity) }, uniquingKeysWith: +)
  }

  /// What is being bought, in a line that is short enough for any provider.
  var summary: String {
    let named: [String] = lines.prefix(5).map { "\($0.quantity) × \($0.title.abridged)" }
    return (named + (lines.count > 5 ? ["and \(lines.count - 5) more"] : [])).joined(separator: ", ")
  }
}
