import CartInterface
import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup

/// Draws a cart.
struct CartView {
  let forms: Forms
  var estimate: EstimateView?

  /// `aside` is other features' cards.
  @HTMLBuilder func html(_ cart: Cart?, aside: [HTML] = []) -> HTML {
    if let cart, !cart.lines.isEmpty {
      Element.heading(say("Your cart"))
      Element.split {
        Element.card { Element.tag("ul", "lines") { cart.lines.map { line($0, of: cart) } } }
        Element.stack {
          Element.card(say("Summary"), summary(of: cart))
          if let estimate { Element.card(say("Shipping and tax"), estimate.html) }
          aside
        }
      }
    } else {
      Element.empty(
        say("Your cart is empty"), say("Whatever you add will wait for you here."),
        action: Element.button(say("Browse the shop"), to: CollectionScreen(), style: "primary"), isPage: true)
    }
  }

  @HTMLBuilder private func summary(of cart: Cart) -> HTML {
    let known: CartEstimate? = estimate?.estimate
    Receipt(in: cart.currency).totals(
      known?.totals ?? cart.totals, taxes: known?.taxes ?? cart.taxes, pricesIncludeTax: cart.pricesIncludeTax,
      shipping: cart.requiresShipping == false ? say("Not needed") : known == nil ? say("At checkout") : nil)
    if cart.lines.allSatisfy({ $0.stockState == .available || $0.stockState == .atLimit }) {
      Element.button(say("Check out"), to: CheckoutDetailsScreen(), style: "primary wide")
    } else {
      Notice.error(say("Change the marked lines to check out."))
    }
    cart.codes.map { code($0, on: cart) }
    forms("code", style: "inline grow") { form in
      form.hidden("cartId", cart.id.rawValue)
      form.input("code", say("Discount code"), attributes: #"required autocomplete="off""#)
      form.button(say("Apply"), style: "secondary")
    }
  }

  private func line(_ line: Cart.Line, of cart: Cart) -> HTML {
    Receipt(in: cart.currency).line(
      title: Element.link(line.title, to: VariantScreen(variant: line.variantId)),
      picture: VariantPictureScreen(variant: line.variantId).url, options: line.options, quantity: line.quantity,
      unitPrice: line.unitPrice, discounts: line.discounts, controls: controls(of: line, in: cart.id))
  }

  @HTMLBuilder private func controls(of line: Cart.Line, in cart: CartID) -> HTML {
    let (id, variant) = (line.id.rawValue, line.variantId.rawValue)
    warning(about: line)
    Element.inline {
      if line.stockState != .unavailable {
        forms("quantity", id: id, style: "inline") { form in
          form.hidden("cartId", cart.rawValue)
          form.hidden("variant", variant)
          form.number("quantity", say("Quantity"), value: line.quantity, attributes: #"required min="0""#)
          form.button(say("Update"), style: "secondary")
        }
      }
      forms.button(
        "remove", id: id, say("Remove"), style: "link",
        sending: ["cartId": cart.rawValue, "variant": variant, "quantity": "0"])
    }
  }

  private func warning(about line: Cart.Line) -> HTML? {
    switch line.stockState {
    case .atLimit: Element.badge(say("That is all we have"), .warn)
    case .insufficient: Element.badge(say("Only \(line.available ?? 0) left"), .bad)
    case .unavailable: Element.badge(line.unitPrice == 0 ? say("No longer for sale here") : say("Sold out"), .bad)
    default: nil
    }
  }

  private func code(_ code: CodeStatus, on cart: Cart) -> HTML {
    forms("uncode", id: code.code, style: "heading") { form in
      form.hidden("cartId", cart.id.rawValue)
      form.hidden("code", code.code)
      Element.box {
        Element.badge(code.code, code.applied ? .good : .bad)
        if let detail = code.detail { Element.text(retell(detail), style: "error") }
      }
      form.button(say("Remove code"), style: "link small")
    }
  }
}
