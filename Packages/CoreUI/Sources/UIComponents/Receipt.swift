import Models
import UIMarkup

/// The lines and totals of a cart, checkout or order.
public struct Receipt: Sendable {
  /// How the goods reach the buyer.
  public enum Delivery: Sendable { case shipping, pickup, undecided }

  private let currency: Currency
  private var delivery: Delivery = .shipping

  public init(in currency: Currency) { self.currency = currency }

  /// For goods that the buyer may fetch, and which are then not said to be shipped.
  public init(in currency: Currency, delivery: Delivery) { (self.currency, self.delivery) = (currency, delivery) }

  /// One line, for a list of class `lines`. `controls` go under its name.
  public func line(
    title: HTML, picture: String, options: [VariantOption], quantity: Int, unitPrice: Money, discounts: [Discount],
    controls: HTML = ""
  ) -> HTML {
    Element.tag("li") {
      Element.thumbnail(picture, side: 72)
      Element.box {
        "<strong>\(title)</strong>"
        if !options.isEmpty {
          Element.hint(options.map { "\(translate($0.name)): \(translate($0.value))" }.joined(separator: ", "))
        }
        Element.hint("\(quantity) × \(currency.format(unitPrice))")
        for discount in discounts {
          Element.text("\(discount.label) −\(currency.format(discount.amount))", style: "saving")
        }
      }
      #"<span class="number">\#(currency.format(Money(unitPrice.minorUnits * quantity)))</span>"#
      if controls != "" { Element.box("controls") { controls } }
    }
  }

  /// Further rows of labels and amounts. The last stands out if it `isTotal`.
  public func sums(_ rows: [(label: String, amount: Money)], isTotal: Bool = false) -> HTML {
    Element.tag("dl", "totals") {
      for (index, row) in rows.enumerated() {
        let amount: String = row.amount < 0 ? "−" + currency.format(0 - row.amount) : currency.format(row.amount)
        Element.box(isTotal && index == rows.count - 1 ? "total" : nil) { "<dt>\(row.label)</dt><dd>\(amount)</dd>" }
      }
    }
  }

  /// The sums. `shipping` stands in for the amount where that is not yet known.
  public func totals(_ totals: Totals, taxes: [Tax], pricesIncludeTax: Bool, shipping: String? = nil) -> HTML {
    func row(_ label: String, _ text: String, _ style: String = "") -> HTML {
      #"<div class="\#(style)"><dt>\#(label)</dt><dd>\#(text)</dd></div>"#
    }
    // Two classes may bear the same rate, which to a shopper is one.
    let taxes: [Tax] = taxes.reduce(into: []) { sums, tax in
      let index: Int? = sums.firstIndex { ($0.name, $0.percent) == (tax.name, tax.percent) }
      if let index { sums[index].amount += tax.amount } else { sums.append(tax) }
    }
    return Element.tag("dl", "totals") {
      row(say("Subtotal"), currency.format(totals.subtotal))
      if totals.discount > 0 { row(say("Discount"), "−" + currency.format(totals.discount), "saving") }
      let charge: String = totals.shipping == 0 ? say("Free") : currency.format(totals.shipping)
      switch delivery {
      case .shipping: row(say("Shipping"), shipping ?? charge)
      case .pickup: row(say("Pickup"), charge)
      case .undecided: row(say("Delivery"), shipping ?? charge)
      }
      for tax in taxes where !pricesIncludeTax {
        row("\(translate(tax.name)) \(tax.percent.shown)", currency.format(tax.amount))
      }
      row(say("Total"), currency.format(totals.total), "total")
      for tax in taxes where pricesIncludeTax {
        row(say("Includes \(translate(tax.name)) \(tax.percent.shown)"), currency.format(tax.amount), "hint")
      }
    }
  }
}

extension Discount {
  fileprivate var label: String {
    code ?? name.map(translate) ?? (promotionId == "draft" ? say("Discount") : say("Offer"))
  }
}
