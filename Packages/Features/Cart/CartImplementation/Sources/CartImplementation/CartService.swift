import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import PricingInterface

/// The cart's handlers. Each change locks the cart, edits it, and is undone if the result cannot be bought.
struct CartService {
  let catalog: any CatalogUseCase
  let pricing: any PricingUseCase
  let appraiser: Appraiser

  func create(_ request: CreateCart, in transaction: any Transaction) throws -> Cart {
    let market = try request.market.map { try pricing.market($0, in: transaction).id } ?? .default
    let items = request.items ?? []
    let variants = try catalog.resolve(
      list: items.map(\.variant), field: { FieldOrigin.item($0).variant }, in: transaction)
    var cart = ShoppingCart(
      basket: Basket(
        cartId: transaction.newID(), market: market, lines: [], metadata: request.metadata ?? [:],
        customerId: transaction.caller.customerID))
    var raised: [VariantID: FieldOrigin] = [:]
    for (index, item) in items.enumerated() {
      let (variant, origin) = (variants[index], FieldOrigin.item(index))
      let quantity = cart.quantity(of: variant) + (item.quantity ?? 1)
      try cart.setQuantity(quantity, of: variant, source: item.source, at: origin) { transaction.newID() }
      raised[variant] = origin
    }
    let appraisal = try appraiser.appraise(cart, in: transaction)
    try appraisal.requireBuyable(raised)
    try CartTable(transaction).insert(cart)
    if let customer = cart.basket.customerId { try CartTable(transaction).setSaved(cart.basket.cartId, for: customer) }
    return appraisal.reply
  }

  func get(_ request: GetCart, in transaction: any Transaction) throws -> Cart {
    try appraiser.appraise(reach(request.cartId, toChange: false, in: transaction), in: transaction).reply
  }

  func getSaved(_ request: GetSavedCart, in transaction: any Transaction) throws -> Cart {
    guard let id = try CartTable(transaction).saved(for: transaction.caller.customerID) else {
      throw CartError.notFound
    }
    return try get(GetCart(cartId: id), in: transaction)
  }

  func watch(_ request: WatchCart, in transaction: any Transaction) throws -> Cart {
    try get(GetCart(cartId: request.cartId), in: transaction)
  }

  func estimate(_ request: EstimateCart, in transaction: any Transaction) throws -> CartEstimate {
    let basket: Basket = try reach(request.cartId, toChange: false, in: transaction).basket
    let place: Locality = Locality(country: request.country, region: request.region, postcode: request.postcode)
    let priced: PricedBasket = try pricing.price(
      basket, for: BuyerDetails(email: "", shippingMethod: request.shippingMethod, taxPlace: place), in: transaction)
    let isSoldThere: Bool =
      try pricing.market(priced.market, in: transaction).countries?.contains(place.country) ?? true
    guard isSoldThere, !priced.requiresShipping || priced.shippingMethod != nil else {
      if isSoldThere, let hindrance = priced.hindrance { throw Problem(.undeliverable, errors: [hindrance]) }
      throw Problem(.undeliverable, field: "country", say("or postcode is one that this cart cannot be delivered to"))
    }
    var estimate: CartEstimate = CartEstimate(
      currency: priced.currency, pricesIncludeTax: priced.pricesIncludeTax, shippingOptions: priced.shippingOptions,
      shippingMethod: priced.shippingMethod, taxes: priced.taxes, totals: priced.totals)
    estimate.promotions = priced.promotions
    return estimate
  }

  func update(_ request: UpdateCart, in transaction: any Transaction) throws -> Cart {
    try change(request.cartId, in: transaction) { cart in
      if let market = request.market {
        cart.basket.market = try pricing.market(market.value ?? .default, in: transaction).id
      }
      if let metadata = request.metadata { cart.basket.metadata = metadata.value ?? [:] }
    }
  }

  func addItem(_ request: AddCartItem, in transaction: any Transaction) throws -> Cart {
    try change(request.cartId, in: transaction) { cart in
      let variant = try catalog.resolve(
        list: [request.variant], field: { _ in FieldOrigin.request.variant }, in: transaction)[0]
      let quantity = cart.quantity(of: variant) + (request.quantity ?? 1)
      try cart.setQuantity(quantity, of: variant, source: request.source, at: .request) { transaction.newID() }
    }
  }

  func setQuantity(_ request: SetCartQuantity, in transaction: any Transaction) throws -> Cart {
    try change(request.cartId, in: transaction) { cart in
      let variant = try variant(request.variant, preferringLinesOf: cart, in: transaction)
      try cart.setQuantity(request.quantity, of: variant, source: request.source, at: .request) { transaction.newID() }
    }
  }

  func clear(_ request: ClearCart, in transaction: any Transaction) throws -> Cart {
    try change(request.cartId, in: transaction) { $0.basket.lines = [] }
  }

  func applyCode(_ request: ApplyCode, in transaction: any Transaction) throws -> Cart {
    let cart = try change(request.cartId, in: transaction) { try $0.addCode(request.code) }
    if let code = cart.codes.first(where: { !$0.applied && $0.code.normalizedCode == request.code.normalizedCode }) {
      throw CartError.codeRejected(code)
    }
    return cart
  }

  func removeCode(_ request: RemoveCode, in transaction: any Transaction) throws -> Cart {
    try change(request.cartId, in: transaction) { $0.removeCode(request.code) }
  }

  func emptyAfterOrder(_ event: CheckoutCompleted, in transaction: any Transaction) throws {
    guard var cart = try CartTable(transaction).find(event.cartId, locking: true) else { return }
    cart.reset()
    try CartTable(transaction).save(&cart)
  }

  /// Someone else's cart is refused as if there were none.
  private func reach(_ id: CartID, toChange: Bool, in transaction: any Transaction) throws -> ShoppingCart {
    guard let cart = try CartTable(transaction).find(id, locking: toChange),
      transaction.caller.mayReach(ownedBy: cart.basket.customerId, toChange: toChange)
    else {
      throw CartError.notFound
    }
    return cart
  }

  private func change(_ id: CartID, in transaction: any Transaction, _ edit: (inout ShoppingCart) throws -> Void) throws
    -> Cart
  {
    let before = try reach(id, toChange: true, in: transaction)
    guard try !transaction.send(IsCartBeingPaidFor(cartId: id)) else { throw CartError.paymentInProgress }
    var cart = before
    try edit(&cart)
    if cart != before { try CartTable(transaction).save(&cart) }
    let appraisal = try appraiser.appraise(cart, in: transaction)
    // Only what was raised is checked: lowering a quantity always works, whatever else is wrong with the cart.
    try appraisal.requireBuyable(cart.raised(since: before).reduce(into: [:]) { $0[$1] = .request })
    return appraisal.reply
  }

  /// The SKU that a line shows still names that line when the catalog has since given it to another variant.
  private func variant(
    _ reference: VariantReference, preferringLinesOf cart: ShoppingCart, in transaction: any Transaction
  ) throws -> VariantID {
    let inCart = cart.basket.lines.map(\.variantId)
    if let id = inCart.first(where: { VariantReference($0) == reference }) { return id }
    let bySKU = try catalog.variants(inCart, in: transaction).values.filter { $0.sku == reference.rawValue }
    if bySKU.count == 1 { return bySKU[0].id }
    guard let id = try catalog.resolve([reference], in: transaction)[reference] else {
      throw CartError.variantNotFound(reference)
    }
    return id
  }
}

extension CartService: CartUseCase {
  func basket(_ id: CartID, in transaction: any Transaction) throws -> Basket? {
    try CartTable(transaction).find(id)?.basket
  }

  func lockedBasket(_ id: CartID, in transaction: any Transaction) throws -> Basket? {
    guard let cart = try CartTable(transaction).find(id, locking: true) else { return nil }
    // A cart must not expire under its checkout.
    try CartTable(transaction).keepAnotherDay(id, expiringAt: cart.storedExpiry)
    return cart.basket
  }
}
