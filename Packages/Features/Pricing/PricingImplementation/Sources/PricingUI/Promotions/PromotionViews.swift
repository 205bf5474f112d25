import CatalogInterface
import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws promotions.
struct PromotionViews {
  let forms: Forms
  /// Those of the shop's markets.
  let currencies: Set<Currency>
  var collections: [ProductCollection] = []

  @HTMLBuilder func list(_ page: Page<Promotion>) -> HTML {
    Element.heading(say("Promotions"))
    if page.items.isEmpty {
      Element.empty(say("No promotions yet"), say("Make a code, or an automatic offer, below."))
    } else {
      let headers = [say("Name"), say("Code"), say("Gives"), say("Ends"), say("Used")]
      Element.table(headers, numbers: [4], rows: page.items.map(row))
    }
    Element.more(page.nextCursor.map { AdminPromotionsScreen(cursor: $0) })
    Element.card(say("New promotion"), form(nil))
  }

  @HTMLBuilder func editor(_ promotion: Promotion) -> HTML {
    Element.heading(promotion.title) { Element.badge(say("Used \(promotion.used) times", one: "Used once")) }
    Element.card(nil, form(promotion))
    forms.deletion(under: say(html: "Delete this promotion"))
  }

  private func row(_ promotion: Promotion) -> [HTML] {
    let uses = promotion.usageLimit.map { say("\(promotion.used) of \($0)") } ?? String(promotion.used)
    return [
      Element.link(promotion.title, to: AdminPromotionScreen(promotionId: promotion.id)),
      promotion.code.map { "<code>\($0)</code>" } ?? Element.badge(say("Automatic")),
      "\(Self.benefit(of: promotion))", promotion.endsAt.map(Element.time) ?? say(html: "Never"), "\(uses)",
    ]
  }

  private func form(_ promotion: Promotion?) -> HTML {
    let kinds = [
      ("percent", say("Percent off")), ("fixed", say("Amount off")), ("buyXGetY", say("Buy some, get some free")),
      ("freeShipping", say("Free shipping")),
    ]
    return forms("save") { form in
      Element.row {
        form.input(
          "name", say("Name"), value: promotion?.name,
          hint: say("Such as Welcome 10. Shoppers see it if there is no code."),
          attributes: promotion == nil ? "required" : "")
        form.select("kind", say("Kind"), options: kinds, value: promotion?.kind.rawValue)
        form.input("code", say("Code"), value: promotion?.code, hint: say("Leave it blank for an automatic offer."))
      }
      "<h3>\(say("What it gives: fill in only what its kind uses"))</h3>"
      Element.row {
        form.input("percent", say("Percent"), value: promotion?.percent?.description)
        amounts("amounts", say("Amount"), promotion?.amounts, in: form)
        form.number("buy", say("Buy"), value: promotion?.buy)
        form.number("get", say("Get free"), value: promotion?.get)
      }
      conditions(of: promotion, in: form)
      form.button(say("Save promotion"))
    }
  }

  @HTMLBuilder private func conditions(of promotion: Promotion?, in form: Form) -> HTML {
    let variants = promotion?.variants?.map(\.rawValue).joined(separator: ", ")
    let tags = promotion?.tags?.joined(separator: ", ")
    let markets = promotion?.markets?.map(\.rawValue).joined(separator: ", ")
    "<h3>\(say("Conditions"))</h3>"
    Element.row {
      form.input("variants", say("Variants"), value: variants, hint: say("SKUs, with commas between."))
      form.input("tags", say("Tags"), value: tags, hint: say("With no variants, tags or collections, it covers all."))
      form.input("markets", say("Markets"), value: markets, hint: say("Blank is all."))
    }
    covered(promotion?.collections ?? [], in: form)
    Element.row {
      amounts("minSubtotals", say("Least subtotal"), promotion?.minSubtotals, in: form)
      form.number("usageLimit", say("Uses in all"), value: promotion?.usageLimit)
      form.number("perCustomerLimit", say("Uses for each customer"), value: promotion?.perCustomerLimit)
    }
    Element.row {
      form.time("startsAt", say("Starts"), value: promotion?.startsAt)
      form.time("endsAt", say("Ends"), value: promotion?.endsAt)
      form.number("priority", say("Priority, lowest first"), value: promotion?.priority)
    }
    form.checkbox("exclusive", say("Never combine it with another"), isOn: promotion?.exclusive ?? false)
  }

  /// One that has been deleted keeps its box, or saving would widen the promotion unseen.
  @HTMLBuilder private func covered(_ chosen: [String], in form: Form) -> HTML {
    let gone: [String] = chosen.filter { handle in !collections.contains { $0.handle == handle } }
    let all: [(String, String)] = collections.map { ($0.handle, $0.title) } + gone.map { ($0, $0) }
    if !all.isEmpty {
      Element.tag("fieldset") {
        "<legend>\(say("Collections"))</legend>"
        Element.box("boxes") {
          for (index, one) in all.enumerated() {
            form.box("collections", at: index, sending: one.0, "\(one.1)", isOn: chosen.contains(one.0))
          }
        }
      }
    }
  }

  private func amounts(_ field: String, _ label: String, _ values: [Currency: Money]?, in form: Form) -> [HTML] {
    currencies.union((values ?? [:]).keys).sorted().map {
      form.input("\(field).\($0)", "\(label) (\($0))", value: values?[$0].map($0.plainText))
    }
  }

  private static func benefit(of promotion: Promotion) -> String {
    if let percent = promotion.percent { return say("\(percent)% off") }
    let amounts = (promotion.amounts ?? [:]).sorted { $0.key < $1.key }.map { $0.key.format($0.value) }
    if let first = amounts.first {
      let choice = amounts.dropFirst().reduce(first) { say("\($0) or \($1)") }
      return say("\(choice) off")
    }
    if let buy = promotion.buy, let get = promotion.get { return say("Buy \(buy), get \(get) free") }
    return say("Free shipping")
  }
}
