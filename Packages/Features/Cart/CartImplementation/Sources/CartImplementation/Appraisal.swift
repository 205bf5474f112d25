import CartInterface
import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Sets a cart beside today's prices and stock, in a fixed number of queries.
struct Appraiser {
  let catalog: any CatalogUseCase
  let inventory: any InventoryUseCase
  let pricing: any PricingUseCase

  func appraise(_ cart: ShoppingCart, in transaction: any Transaction) throws -> Appraisal {
    let basket = cart.basket
    return Appraisal(
      cart: cart, priced: try pricing.price(basket, for: nil, in: transaction),
      availability: try inventory.availability(of: basket.lines.map(\.variantId), to: basket.cartId, in: transaction),
      variants: try catalog.variants(basket.lines.map(\.variantId), in: transaction))
  }
}

/// What a cart would cost now, and how much of it there is.
struct Appraisal {
  let cart: ShoppingCart
  let priced: PricedBasket
  /// A variant without a limit is absent.
  let availability: [VariantID: Int]
  let variants: [VariantID: CatalogVariant]

  /// Refuses the first of these lines that cannot be bought as it stands.
  func requireBuyable(_ raised: [VariantID: FieldOrigin]) throws(CartError) {
    // Pricing sets the largest line aside, which need not be the one that was raised.
    let isTooLarge = priced.lines.contains { $0.obstacle == .tooLarge }
    for line in priced.lines {
      guard let origin = raised[line.variantId] else { continue }
      if line.obstacle == .notOnSale { throw .notOnSale(field: origin.variant) }
      if line.obstacle == .noPrice { throw .noPrice(variant: line.label, priced.currency, field: origin.variant) }
      if let available = availability[line.variantId], available < line.quantity {
        throw .outOfStock(variant: line.label, available: available, field: origin.quantity)
      }
      if isTooLarge { throw .totalTooLarge(field: origin.quantity) }
    }
  }

  var reply: Cart {
    Cart(
      id: cart.basket.cartId, version: cart.version, market: priced.market, currency: priced.currency,
      pricesIncludeTax: priced.pricesIncludeTax, lines: priced.lines.map(reply), codes: priced.codes,
      promotions: priced.promotions, taxes: priced.taxes, totals: priced.totals, metadata: cart.basket.metadata,
      requiresShipping: priced.lines.allSatisfy { $0.obstacle != nil } ? nil : priced.requiresShipping)
  }

  private func reply(for line: PricedBasket.Line) -> Cart.Line {
    let available = line.obstacle == nil ? availability[line.variantId] ?? .max : 0
    let state: StockState =
      switch available {
      case 0: .unavailable
      case ..<line.quantity: .insufficient
      case line.quantity: .atLimit
      default: .available
      }
    var reply: Cart.Line = Cart.Line(
      id: line.id, variantId: line.variantId, sku: line.sku, title: line.title, options: line.options,
      source: line.source,
      quantity: line.quantity, unitPrice: line.unitPrice, subtotal: line.subtotal, discount: line.discount,
      discounts: line.discounts, tax: line.tax, total: line.total, stockState: state,
      available: state == .available ? nil : available)
    let location: VariantLocation? = variants[line.variantId]?.location
    (reply.handle, reply.imageUrl) = (location?.handle, location?.image?.url)
    return reply
  }
}
