import CartInterface
import CheckoutInterface
import Models
import UIComponents
import UIScreens

/// The states of checkout's screens, for the gallery.
enum CheckoutSamples {
  static var all: [Sample] {
    let badAddress = Submission(
      form: "details", values: ["email": "ada@example"],
      problem: Problem(.invalid, field: "email", "must be an e-mail address"))
    var declined = checkout
    declined.declineReason = "The card was declined."
    var waiting = checkout
    (waiting.status, waiting.nextAction) = (.requiresAction, NextAction(type: .redirect, url: "https://bank.example/"))
    var gifted = checkout
    (gifted.giftCards, gifted.amountDue) = ([GiftCardUse(id: "gift_1", lastCharacters: "7KQ2", amount: 1000)], 1999)
    let (stripe, manual) = (PaymentProvider(id: "stripe"), PaymentProvider(id: "manual"))
    return [
      Sample("Checkout: details", DetailsView(forms: Forms(), purchase: Purchase(cart), countries: ["US"]).html),
      Sample(
        "Checkout: details refused",
        DetailsView(forms: Forms(refused: badAddress), purchase: Purchase(cart), countries: ["US"], address: address)
          .html),
      Sample(
        "Checkout: payment", PaymentView(forms: Forms(), checkout: checkout, providers: [stripe, manual]).html),
      Sample(
        "Checkout: declined",
        PaymentView(forms: Forms(), checkout: declined, providers: [stripe]).html),
      Sample(
        "Checkout: with a gift card",
        PaymentView(forms: Forms(), checkout: gifted, providers: [stripe], offersCredit: true).html),
      Sample(
        "Admin draft orders", isAdmin: true, DraftListView(page: Page(items: [draft]), forms: Forms(), markets: []).html
      ),
      Sample(
        "Admin draft order", isAdmin: true,
        DraftView(
          draft: draft, forms: Forms(), link: "https://shop.example/pay/draft_1", choices: [("var_1", "Enamel Mug")]
        ).html),
      Sample("Checkout: at the bank", PaymentView(forms: Forms(), checkout: waiting, providers: [stripe]).html),
    ]
  }

  private static let address: Address = Address(
    name: "Ada", line1: "1 Main St", city: "Portland", region: "OR", postcode: "97201", country: "US")

  private static let draft: DraftOrder = DraftOrder(
    id: "draft_1", number: 1, status: .open, version: 1, cartId: "cart_draft_1", paymentPath: "/pay/draft_1",
    email: checkout.email, shippingAddress: address,
    items: [DraftOrder.Item(variant: "var_1", quantity: 2)], shippingMethod: "standard",
    shippingOptions: checkout.shippingOptions, requiresShipping: true, market: .default,
    currency: "USD", pricesIncludeTax: false, lines: checkout.lines, taxes: [], totals: checkout.totals,
    createdAt: Timestamp(milliseconds: 1_780_315_200_000))

  private static let cart: Cart = Cart(
    id: "cart_1", version: 1, market: .default, currency: "USD", pricesIncludeTax: false,
    lines: [
      Cart.Line(
        id: "line_1", variantId: "var_1", title: "Enamel Mug", options: [], quantity: 2, unitPrice: 1250,
        subtotal: 2500, discount: 0,
        discounts: [], tax: 0, total: 2500, stockState: .available)
    ], codes: [], promotions: [], taxes: [], totals: Totals(subtotal: 2500, total: 2500), metadata: [:])

  private static let checkout: Checkout = Checkout(
    id: "chk_1", cartId: "cart_1", status: .open, email: "ada@example.com", shippingAddress: address,
    requiresShipping: true,
    shippingOptions: [
      ShippingOption(id: "standard", name: "Standard", price: 499),
      ShippingOption(id: "express", name: "Express", price: 1499),
    ],
    shippingMethod: "standard", market: .default, currency: "USD", pricesIncludeTax: false,
    lines: [
      Checkout.Line(
        id: "line_1", variantId: "var_1", title: "Enamel Mug", options: [], quantity: 2, unitPrice: 1250,
        subtotal: 2500, discount: 0, discounts: [], tax: 0, total: 2500)
    ], codes: [], promotions: [], taxes: [], totals: Totals(subtotal: 2500, shipping: 499, total: 2999))
}
