import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup

/// Draws the second step: shipping, and the way to pay.
struct PaymentView {
  let forms: Forms
  let checkout: Checkout
  let providers: [PaymentProvider]
  /// The way to pay that was last tried.
  var method: String?

  private var total: String { checkout.currency.format(checkout.totals.total) }

  @HTMLBuilder var html: HTML {
    Element.heading(say("Checkout"), beside: Element.badge(say("Step 2 of 2")))
    // On a phone they come in this order, so the goods and the total are right above the button.
    Element.box("split steps") {
      Element.card(say("Your details"), details)
      if checkout.requiresShipping { Element.card(say("Shipping"), shipping) }
      Element.box("aside") { Element.card(say("Your order"), summary) }
      Element.card(say("Payment"), checkout.isBeingPaidFor ? waiting : payment)
    }
  }

  @HTMLBuilder private var details: HTML {
    Element.box {
      Element.text(checkout.email)
      checkout.shippingAddress?.html
    }
    if let address = checkout.billingAddress {
      Element.box {
        Element.hint(say("Billing address"))
        address.html
      }
    }
    checkout.note.map(Notice.info)
    Element.link(say("Change details"), to: CheckoutDetailsScreen())
  }

  @HTMLBuilder private var summary: HTML {
    let receipt = Receipt(in: checkout.currency)
    Element.tag("ul", "lines") {
      for line in checkout.lines {
        receipt.line(
          title: "\(line.title)", picture: VariantPictureScreen(variant: line.variantId).url, options: line.options,
          quantity: line.quantity, unitPrice: line.unitPrice, discounts: line.discounts)
      }
    }
    receipt.totals(
      checkout.totals, taxes: checkout.taxes, pricesIncludeTax: checkout.pricesIncludeTax,
      shipping: checkout.requiresShipping ? nil : say("Not needed"))
    for code in checkout.codes {
      if !code.applied { Notice.error("\(code.code): \(retell(code.detail ?? ""))") }
      Element.box("heading") {
        Element.badge(code.code, code.applied ? .good : .bad)
        forms.button(
          "uncode", id: code.code, say("Remove code"), style: "link small",
          sending: ["cartId": checkout.cartId.rawValue, "code": code.code])
      }
    }
    forms("code", style: "inline grow") { form in
      form.hidden("cartId", checkout.cartId.rawValue)
      form.input("code", say("Discount code"), attributes: #"required autocomplete="off""#)
      form.button(say("Apply"), style: "secondary")
    }
  }

  /// Each choice is a button, so the total on the page is always for the one that is marked.
  private var shipping: HTML {
    forms("shipping", style: "choices") { _ in
      for option in checkout.shippingOptions {
        let isChosen = String(option.id == checkout.shippingMethod)
        let price = option.price == 0 ? say("Free") : checkout.currency.format(option.price)
        """
        <button class="choice" name="shippingMethod" value="\(option.id)" aria-pressed="\(isChosen)">
          \(translate(option.name)) \(option.deliveryTime.map { Element.badge(translate($0)) })
        <span class="number">\(price)</span></button>
        """
      }
    }
  }

  @HTMLBuilder private var payment: HTML {
    let isFree = checkout.totals.total == 0
    let methods: [(value: String, label: String)] = providers.flatMap(Self.methods)
    if isFree || !providers.isEmpty {
      forms("pay") { form in
        form.hidden("expectedTotal", checkout.totals.total.description)
        if let reason = checkout.declineReason { Notice.error(retell(reason)) }
        if !isFree {
          form.radios("method", say("Pay by"), options: methods, value: methods.first { $0.value == method }?.value)
        }
        form.button(isFree ? say("Place order") : say("Order and pay \(total)"), style: "primary wide")
      }
    } else {
      Notice.error(say("This shop is not taking payments at the moment."))
    }
  }

  @HTMLBuilder private var waiting: HTML {
    let action = checkout.nextAction
    Notice.info(
      action == nil
        ? say("We are waiting to hear about your payment of \(total).")
        : say("Your payment of \(total) needs one more step."))
    Element.inline {
      if let url = action?.url { Element.button(say("Continue paying"), toURL: url) }
      forms.button(
        "pay", action?.type == .confirm ? say("Confirm payment") : say("Check again"),
        sending: ["expectedTotal": checkout.totals.total.description])
      forms.button("stop", say("Pay another way"), style: "link")
    }
  }

  private static func methods(of provider: PaymentProvider) -> [(value: String, label: String)] {
    switch provider.id {
    case "manual": [("manual", say("Bank transfer or cash on delivery"))]
    case "stripe": [("stripe", say("Card or wallet, on Stripe's secure page"))]
    case "test":
      [
        ("test:ok", say("Test card that pays")), ("test:declined", say("Test card that is declined")),
        ("test:action", say("Test card with a further step")),
      ]
    default: [(provider.id.rawValue, provider.title.map(retell) ?? provider.id.rawValue)]
    }
  }
}
