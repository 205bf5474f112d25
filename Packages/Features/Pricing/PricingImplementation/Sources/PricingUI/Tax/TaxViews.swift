import Models
import PricingInterface
import UIComponents
import UIMarkup

/// Draws a market's tax.
struct TaxViews {
  let forms: Forms
  let market: Market
  let classes: [String]
  var tables: [TaxTable] = []

  @HTMLBuilder func overview(warnings: [MarketWarning]) -> HTML {
    let rates: [TaxRate] = market.taxRates.sorted { $0.country.label.placeKey < $1.country.label.placeKey }
    MarketViews.header(of: market.id, on: .tax, warnings: warnings)
    Element.row {
      if sellsInTheEU { Element.card(say("EU VAT"), euVAT) }
      Element.card(say("Rates from a file"), importing)
    }
    if !tables.isEmpty { Element.card(say("Imported rates"), imported(tables)) }
    Element.card(say("Your rates")) {
      Element.button(say("Add a rate"), to: TaxRateScreen(market: market.id))
      if !rates.isEmpty {
        Element.table(
          [say("Where"), say("Tax class"), say("Rate"), say("Name"), say("Notes")], numbers: [2], rows: rates.map(row))
      }
    }
    if !sellsInTheEU { Element.card { forms.folded("eu", under: "\(say("EU VAT"))", euVAT) } }
  }

  @HTMLBuilder func editor(_ rate: TaxRate?) -> HTML {
    let places =
      [("", say("Choose…"))] + [Country.eu, .restOfTheWorld].map { ($0.rawValue, $0.label) }
      + Country.options
    let own: String = rate?.taxClass ?? "standard"
    let options: [String] = [own] + classes.filter { $0.taxClassKey != own.taxClassKey }
    Element.heading(rate == nil ? say("New tax rate") : say("Tax rate")) {
      Element.button(say("All rates"), to: AdminTaxScreen(market: market.id), style: "secondary small")
    }
    Element.card {
      forms("save") { form in
        Element.row {
          form.input(
            "name", say("Name"), value: rate?.name, hint: say("As shoppers see it, such as VAT."),
            attributes: "required")
          form.input(
            "percent", say("Percent"), value: rate?.percent.description, attributes: #"required inputmode="decimal""#)
        }
        Element.row {
          form.select(
            "country", say("Country"), options: places, value: (rate?.country ?? market.countries?.first)?.rawValue,
            attributes: "required")
          form.input(
            "region", say("Only in this state or region"), value: rate?.region, hint: say("Such as New York, or NY."))
          form.input(
            "postcodes", say("Only in these postcodes"), value: rate?.postcodes?.joined(separator: ", "),
            hint: say("Such as 10001, 112*, 11500...11599."))
        }
        Element.row {
          form.select("taxClass", say("Tax class"), options: options.map { ($0, $0) }, value: own)
          form.input("newClass", say("Or a new class"), hint: say("Such as clothing. Products can then be given it."))
          form.input(
            "exemptBelow", say("Exempt below (\(market.currency))"),
            value: rate?.exemptBelow.map(market.currency.typedText), hint: say("The price of one unit."))
        }
        exemptionHint
        form.checkbox(
          "onShipping", say("Shipping bears it too"),
          isOn: rate.map { $0.onShipping == true } ?? market.pricesIncludeTax)
        form.checkbox(
          "exclusive", say("Exclusive: where it applies, it takes the place of this class's other rates"),
          isOn: rate?.exclusive ?? false)
        form.button(say("Save rate"))
      }
    }
    if rate != nil { forms.deletion(under: say(html: "Delete this rate")) }
  }

  @HTMLBuilder private var exemptionHint: HTML {
    Element.hint(say("A class that is exempt below a price bears the standard rates wherever it has none of its own."))
    Element.hint(say("Its own rates are on shipping where those are. If a state exempts all of it, add a rate of 0%."))
  }

  /// A class that is exempt below a price follows the standard rates, whatever its own say.
  private func shippingBadge(_ isOnShipping: Bool, of taxClass: String) -> HTML? {
    let key: String = taxClass.taxClassKey
    let follows: Bool =
      tables.contains { $0.taxClass == key && $0.exemptBelow != nil }
      || market.taxRates.contains { $0.taxClass?.taxClassKey == key && $0.exemptBelow != nil }
    return isOnShipping && (key == "standard" || !follows) ? Element.badge(say("On shipping")) : nil
  }

  private var sellsInTheEU: Bool {
    market.currency == "EUR" || market.countries?.contains { $0 == .eu || Country.europeanUnion.contains($0) } == true
  }

  /// The member whose rates the last click gave to all, as far as the rates show it.
  private var home: Country? {
    let added: [TaxRate] = market.taxRates.filter { $0.asOf != nil && $0.postcodes == nil && $0.taxClass == "standard" }
    return Set(added.map(\.percent)).count == 1 ? market.countries?.first : nil
  }

  private var euVAT: HTML {
    let homes =
      [("", say("Each country's own"))]
      + Country.options.filter { Country.europeanUnion.contains(Country(rawValue: $0.value)) }.map {
        ($0.value, say("Those of \($0.label)"))
      }
    return forms("eu") { form in
      Element.hint(say("Adds each member's standard and main reduced rate, and 0% for places such as Heligoland."))
      Element.hint(say("Which goods are reduced differs by country, so check yours."))
      form.select("homeCountry", say("Rates"), options: homes, value: home?.rawValue)
      Element.hint(say("Up to €10,000 a year of sales to other members, you may charge your own country's rates."))
      form.button(say("Add the EU's VAT rates"), style: "secondary")
    }
  }

  private var importing: HTML {
    forms("import", hasFile: true) { form in
      form.input(
        "file", say("CSV file"), type: "file",
        hint: say(
          "WooCommerce's tax rates, or a table of state, ZIP and rate. It replaces what was imported for its states."),
        attributes: "required")
      Element.hint(say("Avalara, among others, publishes a free table for each US state."))
      Element.row {
        form.select("taxClass", say("Tax class"), options: classes.map { ($0, $0) })
        form.input("newClass", say("Or a new class"))
        form.input("exemptBelow", say("Exempt below (\(market.currency))"))
      }
      Element.hint(say("For a class with its own exemption, such as clothing, import that state's file again for it."))
      exemptionHint
      form.checkbox("onShipping", say("Shipping bears them too"), isOn: market.pricesIncludeTax)
      form.button(say("Import rates"), style: "secondary")
    }
  }

  @HTMLBuilder private func imported(_ tables: [TaxTable]) -> HTML {
    let rows: [[HTML]] = tables.enumerated().map { index, table in
      let values: KeyValuePairs<String, String> = [
        "country": table.country.rawValue, "region": table.region ?? "", "taxClass": table.taxClass,
      ]
      let shipping: HTML? = shippingBadge(table.onShipping, of: table.taxClass)
      let exemption: HTML? = table.exemptBelow.map { Element.badge(say("Exempt below \(market.currency.format($0))")) }
      return [
        "\(Self.place(table.country, table.region))", "\(table.taxClass) \(exemption) \(shipping)",
        "\(table.rates)",
        "\(table.importedAt.shownDay)",
        forms.button("delete", id: String(index), say("Remove"), style: "link small", sending: values),
      ]
    }
    Element.table(
      [say("Where"), say("Tax class"), say("Rates"), say("Imported"), say("Remove")], numbers: [2], rows: rows)
    Element.hint(
      say("Where one applies, it takes the place of your own rates for its class, unless one of those is exclusive."))
    Element.hint(say("A postcode that a table lacks bears no tax, unless you add a rate for its whole state."))
    forms.deletion(under: say(html: "Remove all imported rates"))
  }

  private func row(_ rate: TaxRate) -> [HTML] {
    let place: String = [Self.place(rate.country, rate.region), rate.postcodes?.joined(separator: ", ").abridged]
      .compactMap(\.self).joined(separator: ": ")
    let notes: [String?] = [
      rate.exclusive == true ? say("Exclusive") : nil,
      rate.exemptBelow.map { say("Exempt below \(market.currency.format($0))") }, rate.asOf.map { say("As of \($0)") },
    ]
    return [
      Element.link(place, to: TaxRateScreen(market: market.id, rate: rate.key)), "\(rate.taxClass ?? "standard")",
      "\(rate.percent.description)%", "\(rate.name)",
      Element.inline {
        shippingBadge(rate.onShipping == true, of: rate.taxClass ?? "standard")
        notes.compactMap(\.self).map { Element.badge($0) }
      },
    ]
  }

  private static func place(_ country: Country, _ region: String?) -> String {
    region.map { "\(country.label), \(country.region(named: $0)?.name ?? $0)" } ?? country.label
  }
}
