import CheckoutInterface
import GiftCardsInterface
import Models
import PricingInterface

/// A checkout. Each state carries exactly what it needs, so one that is paying cannot lack its basket.
struct CheckoutSession: Equatable {
  /// The basket as it was priced when it stopped following the cart.
  struct Frozen: PlainCodable, Equatable {
    let basket: PricedBasket
    let metadata: [String: String]

    func storedBytes() throws -> Int { try JSON.serialize(self).count }
  }

  /// Whose allowance the hold's time came out of.
  struct HoldPayer: PlainCodable, Equatable {
    let client: String
    /// How long a hold one use of the allowance bought.
    let secondsPerUse: Int
  }

  /// The cards that the shopper has given, and what each paid when the checkout last changed.
  struct GiftCards: PlainCodable, Equatable {
    var keys: [GiftCardKey] = []
    var uses: [GiftCardUse] = []
  }

  enum State: Equatable {
    case open
    case paying(Frozen, PaymentID, NextAction?)
    case completed(Frozen, OrderID)
    case canceled(Frozen)
  }

  let id: CheckoutID
  let cartID: CartID
  var delivery: BuyerDetails
  var state: State = .open
  /// Absent when nothing is held.
  var holdExpiresAt: Timestamp?
  var holdPayer: HoldPayer?
  var declineReason: String?
  /// The owner of its cart, when it was last changed.
  var customerID: CustomerID?
  var returnKey: String?
  var note: String?
  var language: String?
  var giftCards: GiftCards?

  var covered: Money { giftCards?.uses.total(of: \.amount) ?? 0 }

  /// A card cannot buy a card, or one that is about to expire or be disabled could be turned into a new one.
  func claim(for basket: PricedBasket) -> GiftCardClaim? {
    giftCards.map {
      GiftCardClaim(
        checkoutId: id, cards: $0.keys,
        total: basket.totals.total - basket.lines.total { $0.isGiftCard == true ? $0.total : 0 },
        currency: basket.currency)
    }
  }

  var status: Checkout.Status {
    switch state {
    case .open: .open
    case .paying(_, _, let nextAction): nextAction == nil ? .paying : .requiresAction
    case .completed: .completed
    case .canceled: .canceled
    }
  }

  var frozen: Frozen? {
    switch state {
    case .open: nil
    case .paying(let frozen, _, _), .completed(let frozen, _), .canceled(let frozen): frozen
    }
  }

  var paymentUnderWay: PaymentID? { if case .paying(_, let payment, _) = state { payment } else { nil } }
  var nextAction: NextAction? { if case .paying(_, _, let action) = state { action } else { nil } }
  var orderID: OrderID? { if case .completed(_, let order) = state { order } else { nil } }

  func millisecondsHeld(after time: Timestamp) -> Int {
    max(0, (holdExpiresAt ?? time).milliseconds - time.milliseconds)
  }

  /// About how much of the database it takes.
  func storedBytes() throws -> Int {
    let addresses: [UInt8] = try JSON.serialize([delivery.shippingAddress, delivery.billingAddress].compactMap(\.self))
    return try 500 + 2 * delivery.email.utf8.count + addresses.count + (delivery.taxPlace?.region?.utf8.count ?? 0)
      + (note?.utf8.count ?? 0) + (frozen?.storedBytes() ?? 0)
  }

  func isHoldOver(at time: Timestamp) -> Bool { holdExpiresAt.map { $0 <= time } ?? false }

  func requireOpen() throws(CheckoutError) {
    switch state {
    case .open: return
    case .paying: throw .paymentInProgress
    case .completed, .canceled: throw .ended(status)
    }
  }

  func reply(showing basket: PricedBasket) -> Checkout {
    let requiresPlace: Bool = delivery.shippingAddress != nil || !basket.requiresShipping
    var checkout: Checkout = Checkout(
      id: id, cartId: cartID, status: status, email: delivery.email, shippingAddress: delivery.shippingAddress,
      billingAddress: delivery.billingAddress, requiresShipping: basket.requiresShipping,
      shippingOptions: basket.shippingOptions,
      shippingMethod: basket.shippingMethod, market: basket.market, currency: basket.currency,
      pricesIncludeTax: basket.pricesIncludeTax,
      lines: basket.lines.map(Checkout.Line.init), codes: basket.codes, promotions: basket.promotions,
      taxes: basket.taxes, totals: basket.totals,
      holdExpiresAt: holdExpiresAt, nextAction: nextAction, declineReason: declineReason, orderId: orderID,
      returnKey: returnKey, taxPlace: delivery.taxPlace, missingForTax: requiresPlace ? basket.missingForTax : nil,
      note: note, language: language, giftCards: giftCards?.uses ?? [], amountDue: basket.totals.total - covered,
      draftId: DraftID(cart: cartID), pickup: delivery.pickup)
    (checkout.business, checkout.daysToPay) = (basket.business, basket.daysToPay)
    return checkout
  }
}

extension Checkout.Line {
  init(_ line: PricedBasket.Line) {
    self.init(
      id: line.id, variantId: line.variantId, sku: line.sku, title: line.title, options: line.options,
      source: line.source, quantity: line.quantity,
      unitPrice: line.unitPrice, subtotal: line.subtotal, discount: line.discount, discounts: line.discounts,
      tax: line.tax, total: line.total)
  }
}
