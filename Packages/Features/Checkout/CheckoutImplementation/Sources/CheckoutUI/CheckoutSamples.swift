import CartInterface
import CheckoutInterface
import Models
import PaymentsInterface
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
    let shop = Shop(
      name: "Harbour Goods",
      markets: [
        MarketSummary(id: .default, currency: "USD"),
        MarketSummary(id: "europe", currency: "EUR", countries: ["DE", "FR"]),
      ], paymentProviders: [])
    let manual = ManualPayments(
      enabled: true, instructions: "Please quote your order number.", cancelAfterSeconds: 14 * 86_400)
    return [
      Sample("Checkout: details", DetailsView(forms: Forms(), cart: cart, countries: ["US"]).html),
      Sample(
        "Checkout: details refused",
        DetailsView(forms: Forms(refused: badAddress), cart: cart, countries: ["US"], address: address).html),
      Sample(
        "Checkout: payment", PaymentView(forms: Forms(), checkout: checkout, providers: ["stripe", "manual"]).html),
      Sample(
        "Checkout: declined",
        PaymentView(forms: Forms(), checkout: declined, providers: ["stripe"]).html),
      Sample("Checkout: at the bank", PaymentView(forms: Forms(), checkout: waiting, providers: ["stripe"]).html),
      Sample(
        "Shop: a policy",
        ShopViews.policy(
          "Returns", text: "<p>Send it back within <b>30 days</b>.</p><ul><li>Unworn</li><li>With its label</li></ul>")),
      Sample("Shop: markets", ShopViews(forms: Forms()).markets(shop.markets, chosen: nil)),
      Sample("Admin: shop settings", isAdmin: true, ShopViews(forms: Forms()).settings(shop, manual: manual)),
      Sample(
        "Admin: payments", isAdmin: true,
        AdminPaymentsView(forms: Forms(), status: nil, page: Page(items: payments, nextCursor: nil), mayGiveUp: true)
          .html),
    ]
  }

  private static let payments: [Payment] = [Payment.Status.requiresAction, .succeeded].enumerated().map {
    Payment(
      id: PaymentID(rawValue: "pay_\($0)"), checkoutId: "chk_1", provider: "stripe", reference: "pi_\($0)", status: $1,
      amount: 2999, currency: "USD", createdAt: Timestamp(milliseconds: 1_893_456_000_000))
  }

  private static let address: Address = Address(
    name: "Ada", line1: "1 Main St", city: "Portland", region: "OR", postcode: "97201", country: "US")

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
