import CartInterface
import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup

/// What the first step shows of a cart or a draft order.
struct Purchase {
  let cartID: CartID
  let market: MarketID
  let requiresShipping: Bool
  let summary: HTML
}

extension Purchase {
  init(_ cart: Cart, offersPickup: Bool = false) {
    let receipt = Receipt(in: cart.currency, delivery: offersPickup ? .undecided : .shipping)
    let summary = HTML {
      Element.tag("ul", "lines") {
        for line in cart.lines {
          receipt.line(
            title: "\(line.title)", picture: VariantPictureScreen(variant: line.variantId).url, options: line.options,
            quantity: line.quantity, unitPrice: line.unitPrice, discounts: line.discounts)
        }
      }
      receipt.totals(
        cart.totals, taxes: cart.taxes, pricesIncludeTax: cart.pricesIncludeTax,
        shipping: cart.requiresShipping == false ? say("Not needed") : say("Next step"))
    }
    self.init(cartID: cart.id, market: cart.market, requiresShipping: cart.requiresShipping != false, summary: summary)
  }

  init(_ draft: DraftOrder) {
    self.init(
      cartID: draft.cartId, market: draft.market, requiresShipping: draft.requiresShipping,
      summary: HTML { [Receipt(in: draft.currency).lines(draft.lines), draft.sums] })
  }
}

extension Receipt {
  func lines(_ lines: [Checkout.Line], controls: (Int) -> HTML = { _ in "" }) -> HTML {
    Element.tag("ul", "lines") {
      for (index, item) in lines.enumerated() {
        line(
          title: "\(item.title)", picture: VariantPictureScreen(variant: item.variantId).url, options: item.options,
          quantity: item.quantity,
          unitPrice: item.unitPrice, discounts: item.discounts, controls: controls(index))
      }
    }
  }
}

extension DraftOrder {
  var sums: HTML {
    let shipping: String? = !requiresShipping ? say("Not needed") : shippingMethod == nil ? say("Next step") : nil
    return Receipt(in: currency, delivery: pickup ? .pickup : .shipping).totals(
      totals, taxes: taxes, pricesIncludeTax: pricesIncludeTax, shipping: shipping)
  }
}
