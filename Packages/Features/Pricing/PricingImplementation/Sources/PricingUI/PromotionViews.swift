import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Draws promotions.
struct PromotionViews {
  let forms: Forms
  /// Those of the shop's markets.
  let currencies: Set<Currency>

  func list(_ page: Page<Promotion>) -> HTML {
    let rows: [[HTML]] = page.items.map { promotion in
      [
        #"<a href="\#(link: AdminPromotionScreen(promotionId: promotion.id))">\#(promotion.id)</a>"#,
        promotion.code.map { "<code>\($0)</code>" } ?? Element.badge("Automatic"), "\(Self.benefit(of: promotion))",
        promotion.endsAt.map(Element.time) ?? "Never", "\(promotion.used)\(promotion.usageLimit.map { " of \($0)" })",
      ]
    }
    let table = Element.table(["Name", "Code", "Gives", "Ends", "Used"], numbers: [4], rows: rows)
    return """
      \(Element.heading("Promotions"))\(rows.isEmpty ? Element.empty("No promotions yet", "Make a code, or an automatic offer, below.") : table)
      \(Element.more(page.nextCursor.map { AdminPromotionsScreen(cursor: $0) }))\(Element.card("New promotion", form(nil)))
      """
  }

  func editor(_ promotion: Promotion) -> HTML {
    """
    \(Element.heading(promotion.id.rawValue, beside: Element.badge("Used \(promotion.used) times")))\(Element.card(nil, form(promotion)))
    \(forms.deletion(under: "Delete this promotion"))
    """
  }

  private func form(_ promotion: Promotion?) -> HTML {
    forms("save") { form in
      func number(_ field: String, _ label: String, _ value: Int?) -> HTML {
        form.input(field, label, value: value.map { String($0) }, type: "number")
      }
      func time(_ field: String, _ label: String, _ value: Timestamp?) -> HTML {
        form.input(field, label, value: value.map { String($0.description.prefix(16)) }, type: "datetime-local")
      }
      func amounts(_ field: String, _ label: String, _ values: [Currency: Money]?) -> [HTML] {
        currencies.union((values ?? [:]).keys).sorted().map {
          form.input("\(field).\($0)", "\(label) (\($0))", value: values?[$0].map($0.plainText))
        }
      }
      func names(_ field: String, _ label: String, _ values: [String]?, _ hint: String) -> HTML {
        form.input(field, label, value: values?.joined(separator: ", "), hint: hint)
      }
      let kinds = [
        ("percent", "Percent off"), ("fixed", "Amount off"), ("buyXGetY", "Buy some, get some free"),
        ("freeShipping", "Free shipping"),
      ]
      let name: HTML? =
        promotion == nil ? form.input("promotionId", "Name", hint: "Such as summer-sale.", attributes: "required") : nil
      return """
        <div class="row">\(name)\(form.select("kind", "Kind", options: kinds, value: promotion?.kind.rawValue))
        \(form.input("code", "Code", value: promotion?.code, hint: "Leave it blank for an automatic offer."))</div>
        <h3>What it gives: fill in only what its kind uses</h3>
        <div class="row">\(form.input("percent", "Percent", value: promotion?.percent?.description))\(amounts("amounts", "Amount", promotion?.amounts))
        \(number("buy", "Buy", promotion?.buy))\(number("get", "Get free", promotion?.get))</div>
        <h3>Conditions</h3>
        <div class="row">\(names("variants", "Variants", promotion?.variants?.map(\.rawValue), "SKUs, with commas between."))
        \(names("tags", "Tags", promotion?.tags, "With neither, it covers everything."))
        \(names("markets", "Markets", promotion?.markets?.map(\.rawValue), "Blank is all."))</div>
        <div class="row">\(amounts("minSubtotals", "Least subtotal", promotion?.minSubtotals))
        \(number("usageLimit", "Uses in all", promotion?.usageLimit))\(number("perCustomerLimit", "Uses for each customer", promotion?.perCustomerLimit))</div>
        <div class="row">\(time("startsAt", "Starts (UTC)", promotion?.startsAt))\(time("endsAt", "Ends (UTC)", promotion?.endsAt))
        \(number("priority", "Priority, lowest first", promotion?.priority))</div>
        \(form.checkbox("exclusive", "Never combine it with another", isOn: promotion?.exclusive ?? false))\(form.button("Save promotion"))
        """
    }
  }

  private static func benefit(of promotion: Promotion) -> String {
    if let percent = promotion.percent { return "\(percent)% off" }
    if let amounts = promotion.amounts {
      return amounts.sorted { $0.key < $1.key }.map { $0.key.format($0.value) }.joined(separator: " or ") + " off"
    }
    if let buy = promotion.buy, let get = promotion.get { return "Buy \(buy), get \(get) free" }
    return "Free shipping"
  }

  static var samples: [Sample] {
    let welcome = Promotion(
      id: "welcome", kind: .percent, code: "WELCOME10", percent: Percent("10"), usageLimit: 100, used: 12)
    let refused = Submission(
      form: "save", values: ["percent": "150"],
      problem: Problem(.invalid, field: "percent", "must be a percentage from 0 to 100"))
    let views = PromotionViews(forms: Forms(), currencies: ["USD", "EUR"])
    return [
      Sample("Admin: no promotions", isAdmin: true, views.list(Page(items: []))),
      Sample(
        "Admin: promotions", isAdmin: true,
        views.list(Page(items: [welcome, Promotion(id: "free-post", kind: .freeShipping)]))),
      Sample(
        "Admin: promotion refused", isAdmin: true,
        PromotionViews(forms: Forms(refused: refused), currencies: ["USD"]).editor(welcome)),
    ]
  }
}
