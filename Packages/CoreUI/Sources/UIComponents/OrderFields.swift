import Models
import UIMarkup

extension Form {
  /// Rows at `list`, each for some units of a variant, under a search that narrows the `choices`. There is always a
  /// blank row. The page gives the choices that match its field `find`; with none at all, a SKU is typed.
  public func variantRows(_ list: String, choices: [(value: String, label: String)]?) -> HTML {
    // A choice carries its label, so that it outlasts the next search.
    let found: [(value: String, label: String)] = (choices ?? []).map { ("\($0.value) \($0.label)", $0.label) }
    let filled: Int = (0..<Limits.cartLines).last { typed("\(list).\($0).variant", else: nil)?.isEmpty == false } ?? -1
    return HTML {
      if choices != nil {
        Element.box("inline grow") {
          input(
            "find", say("Search the products"), type: "search", hint: found.isEmpty ? say("No product matches.") : nil,
            attributes: #"maxlength="100""#)
          button(
            say("Find"), style: "secondary", attributes: #"name="\#(Forms.redrawField)" value="again" formnovalidate"#)
        }
      }
      for row in 0...max(1, filled + 1) {
        let field: String = "\(list).\(row).variant"
        let kept: [(value: String, label: String)] = [typed(field, else: nil)].compactMap { value in
          value?.firstIndex(of: " ").flatMap { gap in value.map { ($0, String($0[gap...].dropFirst())) } }
        }
        Element.box("inline grow") {
          if choices == nil {
            input(field, say("SKU"))
          } else {
            select(
              field, say("Product"),
              options: [("", say("None"))] + kept + found.filter { $0.value != kept.first?.value })
          }
          Element.box { number("\(list).\(row).quantity", say("Quantity"), value: 1, attributes: #"min="1""#) }
        }
      }
    }
  }

  /// The field `method`: the ways to pay that these providers offer.
  public func paymentMethods(of providers: [PaymentProvider], value: String? = nil) -> HTML {
    let methods: [(value: String, label: String)] = providers.flatMap(Self.methods)
    return radios("method", say("Pay by"), options: methods, value: methods.first { $0.value == value }?.value)
  }

  /// The field `reason`, of whatever moves money.
  public func reason() -> HTML {
    input(
      "reason", say("Reason (optional)"), hint: say("For your own records. The buyer does not see it."),
      attributes: #"maxlength="500""#)
  }

  private static func methods(of provider: PaymentProvider) -> [(value: String, label: String)] {
    switch provider.id {
    case "manual": (provider.ways ?? [.transfer]).map { ($0 == .transfer ? "manual" : "manual:\($0)", $0.title) }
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
