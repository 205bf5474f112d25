import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface

/// Prices what joins an order: as of today, at its address, with no promotion and no shipping.
struct AdditionPricer {
  struct Wanted {
    let variant: VariantID
    let quantity: Int
    /// What a refusal names.
    let field: String
  }

  let inventory: any InventoryUseCase
  let catalog: (any CatalogUseCase)?
  let pricing: (any PricingUseCase)?

  func resolve(_ additions: [Order.Addition], in list: String, _ transaction: any Transaction) throws -> [Wanted] {
    guard !additions.isEmpty else { return [] }
    guard let catalog else { throw Problem.unsupported("Adding to an order") }
    return try catalog.resolve(list: additions.map(\.variant), field: { "\(list)[\($0)].variant" }, in: transaction)
      .enumerated().map {
        Wanted(variant: $1, quantity: additions[$0].quantity ?? 1, field: "\(list)[\($0)].variant")
      }
  }

  /// It refuses what is out of stock too, so that a preview does. The hold that follows has the last word.
  func price(
    _ wanted: [Wanted], for order: PlacedOrder, releasing fewer: [LineID: Int] = [:], in transaction: any Transaction
  ) throws -> [PricedBasket.Line] {
    guard !wanted.isEmpty else { return [] }
    guard let pricing else { throw Problem.unsupported("Adding to an order") }
    let basket: Basket = basket(
      of: wanted.map { Basket.Line(id: transaction.newID(), variantId: $0.variant, quantity: $0.quantity) }, for: order,
      transaction)
    // Unlike a price that is only shown, this one fails if a tax calculator does.
    let priced: PricedBasket = try pricing.priceAndHoldUses(basket, for: order.buyerDetails, in: transaction)
    guard (priced.currency, priced.pricesIncludeTax) == (order.sale.basket.currency, order.sale.basket.pricesIncludeTax)
    else {
      throw OrdersError.notAllowed(
        action: "added to", reason: say("its market no longer has the same currency and kind of prices"))
    }
    var available: [VariantID: Int] = try inventory.availability(
      of: wanted.map(\.variant), to: basket.cartId, in: transaction)
    for line in order.soldLines { available[line.variantId]? += fewer[line.id] ?? 0 }
    for (line, wanted) in zip(priced.lines, wanted) {
      switch line.obstacle {
      case .notOnSale: throw Problem(.invalid, field: wanted.field, say("is of a product that is not for sale"))
      case .noPrice: throw Problem(.invalid, field: wanted.field, say("has no price in \(priced.currency)"))
      case .tooLarge: throw Problem(.invalid, field: wanted.field, say("takes the total beyond \(Limits.amount)"))
      case nil: break
      }
      guard !line.requiresShipping || order.sale.shippingAddress != nil else {
        throw Problem(
          .invalid, field: wanted.field, say("has to be shipped, so give the order a shipping address first"))
      }
      if let left = available[line.variantId], left < line.quantity {
        throw Problem(
          .outOfStock, field: wanted.field, say("is more than there is: \(line.label.quoted) has \(left) left"))
      }
      available[line.variantId]? -= line.quantity
    }
    return priced.lines
  }

  /// Compares the rates that the order bore with those of its new address.
  func warnings(aboutMoving old: PlacedOrder, to new: PlacedOrder, in transaction: any Transaction) throws -> [String] {
    guard let pricing, let catalog,
      (old.sale.shippingAddress, old.sale.billingAddress) != (new.sale.shippingAddress, new.sale.billingAddress)
    else { return [] }
    let goods: [PricedBasket.Line] = new.basket.lines.filter { $0.isGiftCard != true }
    let variants: [VariantID: CatalogVariant] = try catalog.variants(goods.map(\.variantId), in: transaction)
    let lines: [Basket.Line] = goods.map {
      let custom = Basket.Custom(
        title: $0.title, taxClass: variants[$0.variantId]?.taxClass ?? "standard", requiresShipping: $0.requiresShipping
      )
      return Basket.Line(
        id: $0.id, variantId: $0.variantId, quantity: $0.quantity, unitPrice: $0.unitPrice, custom: custom)
    }
    var basket: Basket = basket(of: lines, for: new, transaction)
    basket.terms?.shippingPrice = new.sale.basket.totals.shipping
    var buyer: BuyerDetails = new.buyerDetails
    buyer.business?.isExempt = nil
    let rates: [String] = try [new.basket, pricing.price(basket, for: buyer, in: transaction)].map {
      basket in
      let names: [String] = Set(basket.taxes.filter { $0.amount > 0 }.map { "\($0.name) \($0.percent)%" }).sorted()
      return names.isEmpty ? say("no tax") : names.joined(separator: " + ")
    }
    var warnings: [String] = []
    if rates[0] != rates[1] {
      warnings.append(
        say("The new address would bear \(rates[1]), in place of \(rates[0]). No amount has changed."))
    }
    if let country = new.sale.shippingAddress?.country, country != old.sale.shippingAddress?.country,
      (try? pricing.market(basket.market, in: transaction))?.countries?.contains(country) == false
    {
      warnings.append(say("The order's market does not sell to \(country)."))
    }
    return warnings
  }

  /// Its cart is made up, and holds nothing.
  private func basket(of lines: [Basket.Line], for order: PlacedOrder, _ transaction: any Transaction) -> Basket {
    var basket: Basket = Basket(
      cartId: transaction.newID(), market: order.sale.basket.market, lines: lines, customerId: order.customerID,
      terms: Basket.Terms(
        shippingPrice: 0, isPickedUp: order.sale.basket.isPickedUp == true && order.sale.shippingAddress == nil))
    basket.terms?.isNetted = order.sale.basket.isNetted ?? false
    return basket
  }
}

extension PlacedOrder {
  fileprivate var buyerDetails: BuyerDetails {
    var details: BuyerDetails = BuyerDetails(
      email: sale.email, shippingAddress: sale.shippingAddress, billingAddress: sale.billingAddress,
      taxPlace: sale.basket.taxPlace, pickup: sale.shippingAddress == nil ? sale.basket.pickup : nil)
    details.business = sale.basket.business
    return details
  }
}
