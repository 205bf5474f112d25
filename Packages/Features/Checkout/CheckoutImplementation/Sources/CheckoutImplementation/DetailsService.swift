import CartInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import PricingInterface

/// A checkout before payment: starting it, and filling it in.
struct DetailsService {
  let desk: CheckoutDesk

  func start(_ request: StartCheckout, in transaction: any Transaction) throws -> Checkout {
    guard let basket = try desk.carts.lockedBasket(request.cartId, in: transaction),
      transaction.caller.mayReach(ownedBy: basket.customerId, toChange: true)
    else {
      throw CheckoutError.unknownCart
    }
    guard !basket.lines.isEmpty else { throw CheckoutError.emptyCart }
    let drafted: DraftRecord.Content? = try DraftTable(transaction).find(forCart: request.cartId)?.content
    let delivery = BuyerDetails(
      email: request.email, shippingAddress: request.shippingAddress, billingAddress: request.billingAddress,
      shippingMethod: request.shippingMethod ?? drafted?.shippingMethod,
      taxPlace: request.taxPlace ?? drafted?.taxPlace, pickup: try place(request.pickupLocation, in: transaction))
    let live: CheckoutSession? = try CheckoutTable(transaction).live(for: request.cartId)
    var session = live ?? CheckoutSession(id: transaction.newID(), cartID: request.cartId, delivery: delivery)
    try session.requireOpen()
    (session.delivery, session.customerID) = (delivery, basket.customerId)
    session.delivery.business = live?.delivery.business
    session.delivery.pickup?.collector = request.pickupName?.unlessBlank
    (session.note, session.language) = (request.note?.unlessBlank, request.language)
    try desk.chargeForStoring(session, replacing: live, in: transaction)
    return try fit(&session, to: basket, chosenMethod: request.shippingMethod, renewing: true, in: transaction)
  }

  func get(_ request: GetCheckout, in transaction: any Transaction) throws -> Checkout {
    try desk.reply(for: request.checkoutId, in: transaction)
  }

  func update(_ request: UpdateCheckout, in transaction: any Transaction) throws -> Checkout {
    var (session, basket) = try desk.reach(request.checkoutId, in: transaction)
    try session.requireOpen()
    let before: CheckoutSession = session
    if let patch = request.email {
      guard let email = patch.value else {
        throw CheckoutError.missing(field: "email", because: "the order is confirmed to it")
      }
      session.delivery.email = email
    }
    if let patch = request.shippingAddress { session.delivery.shippingAddress = patch.value }
    if let patch = request.billingAddress { session.delivery.billingAddress = patch.value }
    if request.shippingAddress?.value != nil { session.delivery.pickup = nil }
    if let patch = request.pickupLocation { session.delivery.pickup = try place(patch.value, in: transaction) }
    session.delivery.pickup?.collector =
      request.pickupName.map { $0.value?.unlessBlank } ?? before.delivery.pickup?.collector
    if let patch = request.note { session.note = patch.value?.unlessBlank }
    if let patch = request.language { session.language = patch.value }
    if let patch = request.taxPlace { session.delivery.taxPlace = patch.value }
    if let patch = request.shippingMethod { session.delivery.shippingMethod = patch.value }
    try desk.chargeForStoring(session, replacing: before, in: transaction)
    return try fit(&session, to: basket, chosenMethod: request.shippingMethod?.value, renewing: false, in: transaction)
  }

  func setBusiness(_ business: Business?, of id: CheckoutID, in transaction: any Transaction) throws -> Checkout {
    var (session, basket) = try desk.reach(id, in: transaction)
    try session.requireOpen()
    session.delivery.business = business
    return try fit(&session, to: basket, chosenMethod: nil, renewing: false, in: transaction)
  }

  func applyGiftCard(_ request: ApplyGiftCard, in transaction: any Transaction) throws -> Checkout {
    try changeCards(of: request.checkoutId, in: transaction) { keys, cards, currency in
      let key: GiftCardKey = try cards.open(code: request.code, in: currency, transaction)
      if !keys.contains(key) { keys = keys.filter { $0.id != key.id } + [key] }
    }
  }

  /// A guest's checkout is open to whoever knows its id, so it is given nobody's credit.
  func applyStoreCredit(_ request: ApplyStoreCredit, in transaction: any Transaction) throws -> Checkout {
    let owner: CustomerID? = try desk.reach(request.checkoutId, in: transaction).session.customerID
    return try changeCards(of: request.checkoutId, in: transaction) { keys, cards, currency in
      let credit: [GiftCardKey] = try owner.map { try cards.open(creditOf: $0, in: currency, transaction) } ?? []
      guard !credit.isEmpty else { throw Problem(.invalidState, say("You have no store credit for this order.")) }
      keys = Array((keys.filter { key in !credit.contains { $0.id == key.id } } + credit).prefix(Limits.giftCards))
    }
  }

  func removeGiftCard(_ request: RemoveGiftCard, in transaction: any Transaction) throws -> Checkout {
    try changeCards(of: request.checkoutId, in: transaction) { keys, _, _ in
      keys.removeAll { $0.id == request.giftCardId }
    }
  }

  private func changeCards(
    of id: CheckoutID, in transaction: any Transaction,
    _ edit: (inout [GiftCardKey], any GiftCardsUseCase, Currency) throws -> Void
  ) throws -> Checkout {
    var (session, basket) = try desk.reach(id, in: transaction)
    try session.requireOpen()
    guard let giftCards = desk.giftCards else { throw Problem.unsupported("Paying with gift cards") }
    var cards: CheckoutSession.GiftCards = session.giftCards ?? CheckoutSession.GiftCards()
    try edit(&cards.keys, giftCards, desk.pricing.price(basket, for: session.delivery, in: transaction).currency)
    guard cards.keys.count <= Limits.giftCards else {
      throw Problem(.invalid, say("An order can have up to \(Limits.giftCards) gift cards."))
    }
    session.giftCards = cards
    return try fit(&session, to: basket, chosenMethod: nil, renewing: false, in: transaction)
  }

  func isCartBeingPaidFor(_ request: IsCartBeingPaidFor, in transaction: any Transaction) throws -> Bool {
    try CheckoutTable(transaction).isPaying(for: request.cartId)
  }

  private func place(_ id: LocationID?, in transaction: any Transaction) throws -> PickupPlace? {
    guard let id else { return nil }
    guard let place = try transaction.send(ListPickupPlaces()).first(where: { $0.id == id }) else {
      throw Problem(.invalid, field: "pickupLocation", say("is no place where orders are picked up"))
    }
    return place
  }

  /// Fits the hold to the cart. One that is still running keeps its time, unless it is being renewed.
  private func fit(
    _ session: inout CheckoutSession, to basket: Basket, chosenMethod: String?, renewing: Bool,
    in transaction: any Transaction
  ) throws -> Checkout {
    if session.delivery.pickup != nil { (session.delivery.shippingAddress, session.delivery.taxPlace) = (nil, nil) }
    if basket.terms?.isPickedUp == true {
      session.delivery.pickup = nil
      // Where it is handed over is the merchant's to say, and its tax follows that.
      (session.delivery.shippingAddress, session.delivery.taxPlace) = (
        nil, try DraftTable(transaction).find(forCart: basket.cartId)?.content.taxPlace
      )
    }
    let quote = try desk.quote(basket, for: session, in: transaction)
    try quote.requireOffered(chosenMethod)
    try desk.hold(quote.basket, for: &session, as: .tentative, in: transaction)
    if renewing || session.millisecondsHeld(after: transaction.now) == 0 {
      try desk.extendHold(of: &session, toSeconds: quote.market.holdSeconds, in: quote.market, transaction)
    }
    session.returnKey = session.returnKey ?? transaction.random.bytes(16).hex
    try CheckoutTable(transaction).save(session)
    return session.reply(showing: quote.basket)
  }
}
