import CartInterface
import Models
import UIComponents
import UIScreens

extension CartView {
  static var samples: [Sample] {
    let rejected = Submission(
      form: "code", values: ["code": "SUMMER"],
      problem: Problem(.codeRejected, field: "code", "not applied. This code has expired."))
    let post = ShippingOption(id: "post", name: "Post", price: 499, minDays: 2, maxDays: 4)
    let estimate = EstimateView(
      forms: Forms(), countries: ["US"], place: Locality(country: "US", postcode: "97201"),
      estimate: CartEstimate(
        currency: "USD", pricesIncludeTax: false, shippingOptions: [post], taxes: [],
        totals: Totals(subtotal: 7996, discount: 800, shipping: 499, total: 7695)))
    return [
      Sample("Cart: estimated", CartView(forms: Forms(), estimate: estimate).html(sample([.available, .available]))),
      Sample("Cart: empty", CartView(forms: Forms()).html(nil)),
      Sample("Cart: full", CartView(forms: Forms()).html(sample([.available, .atLimit]))),
      Sample("Cart: sold out", CartView(forms: Forms()).html(sample([.insufficient, .unavailable]))),
      Sample("Cart: code refused", CartView(forms: Forms(refused: rejected)).html(sample([.available, .available]))),
    ]
  }

  private static func sample(_ states: [StockState]) -> Cart {
    let discount = Discount(promotionId: "welcome", code: "WELCOME10", amount: 400)
    let lines = states.enumerated().map { index, state in
      Cart.Line(
        id: LineID(rawValue: "line_\(index)"), variantId: "var_1", title: "Harbour Tee",
        options: [VariantOption(name: "Size", value: index == 0 ? "M" : "L")],
        quantity: 2, unitPrice: 1999, subtotal: 3998, discount: 400, discounts: [discount], tax: 0, total: 3598,
        stockState: state, available: 1)
    }
    return Cart(
      id: "cart_1", version: 1, market: .default, currency: "USD", pricesIncludeTax: false, lines: lines,
      codes: [CodeStatus(code: "WELCOME10", applied: true)],
      promotions: [], taxes: [], totals: Totals(subtotal: 7996, discount: 800, total: 7196), metadata: [:])
  }
}
