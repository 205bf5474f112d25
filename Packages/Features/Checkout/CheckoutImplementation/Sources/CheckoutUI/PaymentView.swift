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
  /// Whether the shopper has store credit that the checkout does not use yet.
  var offersCredit: Bool = false

  private var total: String { checkout.currency.format(due) }
  private var due: Money { checkout.amountDue ?? checkout.totals.total }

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
      checkout.pickup?.collector.map { Element.text($0) }
      checkout.shippingAddress?.html
    }
    checkout.pickup.map { place in
      Element.box {
        Element.hint(say("Pick it up at:"))
        if place.name != place.address.name { Element.text(place.name) }
        place.address.html
      }
    }
    if let address = checkout.billingAddress {
      Element.box {
        Element.hint(say("Billing address"))
        address.html
      }
    }
    checkout.business.map(standing)
    checkout.note.map(Notice.info)
    if let draft = checkout.draftId {
      Element.link(say("Change details"), to: DraftPaymentScreen(draftId: draft))
    } else {
      Element.link(say("Change details"), to: CheckoutDetailsScreen())
    }
  }

  @HTMLBuilder private func standing(of business: Business) -> HTML {
    Element.text([business.company, business.vatId].compactMap(\.self).joined(separator: ", "))
    if business.isExempt == true {
      Notice.success(say("Your VAT ID is confirmed, so no VAT is charged."))
    } else if business.vatCheck == .valid {
      Notice.info(say("VAT is charged, since the order does not go to the country of your VAT ID."))
    } else if business.vatCheck == .invalid {
      Notice.error(say("The EU's register does not know this VAT ID, so VAT is charged."))
    } else if business.vatCheck == .unavailable {
      Notice.error(say("The EU's register of VAT IDs does not answer, so VAT is charged. You can try again later."))
    }
  }

  /// Cash is for what is delivered or collected, and an invoice for the groups that may.
  private var offered: [PaymentProvider] {
    var ways: [ManualWay] = providers.first { $0.id == "manual" }.map { $0.ways ?? [.transfer] } ?? []
    if !checkout.requiresShipping, checkout.pickup == nil { ways.removeAll { $0 == .cash } }
    if checkout.daysToPay != nil { ways.insert(.invoice, at: 0) }
    let manual: [PaymentProvider] = ways.isEmpty ? [] : [PaymentProvider(id: "manual", ways: ways)]
    let place: Int = providers.firstIndex { $0.id == "manual" } ?? providers.count
    return providers.prefix(place) + manual + providers.dropFirst(place + 1)
  }

  @HTMLBuilder private var summary: HTML {
    let receipt = Receipt(in: checkout.currency, delivery: checkout.pickup == nil ? .shipping : .pickup)
    receipt.lines(checkout.lines)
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
    if checkout.draftId == nil {
      forms("code", style: "inline grow") { form in
        form.hidden("cartId", checkout.cartId.rawValue)
        form.input("code", say("Discount code"), attributes: #"required autocomplete="off""#)
        form.button(say("Apply"), style: "secondary")
      }
    }
    giftCards
  }

  @HTMLBuilder private var giftCards: HTML {
    let cards: [GiftCardUse] = checkout.giftCards ?? []
    if !cards.isEmpty {
      Receipt(in: checkout.currency).sums(
        cards.map { (say("Gift card \($0.lastCharacters)"), 0 - $0.amount) } + [(say("To pay"), due)], isTotal: true)
    }
    for card in cards {
      if card.amount == 0, due > 0 {
        Notice.info(
          say("The card \(card.lastCharacters) pays nothing: another checkout holds it, or you are buying gift cards."))
      }
      forms.button(
        "ungift", id: card.id.rawValue, say("Remove gift card \(card.lastCharacters)"), style: "link small",
        sending: ["giftCardId": card.id.rawValue])
    }
    if due > 0 {
      if offersCredit { forms.button("credit", say("Use my store credit")) }
      let form: HTML = forms("gift", style: "inline grow") { form in
        form.input("code", say("Gift card code"), attributes: #"required autocomplete="off" spellcheck="false""#)
        form.button(say("Redeem"), style: "secondary")
      }
      forms.folded("gift", under: say(html: "Pay with a gift card"), form)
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
    let isFree = due == 0
    let (notices, providers): (ShopNotices, [PaymentProvider]) = (RenderContext.current.notices, offered)
    if isFree || !providers.isEmpty {
      forms("pay") { form in
        form.hidden("expectedTotal", checkout.totals.total.description)
        form.hidden("expectedAmountDue", due.description)
        if let reason = checkout.declineReason { Notice.error(retell(reason)) }
        if !isFree {
          form.paymentMethods(of: providers, value: method)
        }
        let label: String =
          checkout.totals.total == 0
          ? say("Place order") : isFree ? say("Order and pay by gift card") : say("Order and pay \(total)")
        if !notices.pages.isEmpty {
          Element.tag("p", "hint inline") {
            for page in notices.pages { #"<a href="\#(url: page.path)" target="_blank">\#(page.title)</a>"# }
          }
        }
        let isPlain: Bool = notices.rules.contains(.orderButton) && checkout.totals.total > 0
        if isPlain { Element.text("\(say("To pay")): \(total)") }
        form.button(isPlain ? say("Order with obligation to pay") : label, style: "primary wide")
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

}
