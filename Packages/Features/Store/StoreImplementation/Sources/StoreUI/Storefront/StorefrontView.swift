import Models
import StoreInterface
import UIComponents
import UIMarkup

/// Draws the storefront's pages that are about the shop itself.
struct StorefrontView {
  let forms: Forms

  static func page(_ page: StorePage) -> HTML {
    Element.tag("article", "page stack") {
      Element.heading(translate(page.title))
      Element.box("prose") { HTML(sanitizing: page.body) }
    }
  }

  static func home(_ sections: [HTML], unseenTitle: String?) -> HTML {
    Element.box("home") {
      if let unseenTitle { #"<h1 class="unseen">\#(unseenTitle)</h1>"# }
      sections
    }
  }

  /// A banner or a text. A banner that comes first has the page's title.
  static func section(_ section: HomeSection, isFirst: Bool) -> HTML? {
    let isBanner: Bool = section.kind == .banner
    let words: HTML = HTML {
      if let heading = section.heading { Element.tag(isBanner && isFirst ? "h1" : "h2") { "\(translate(heading))" } }
      if let text = section.text { Element.text(translate(text)) }
      if let label = section.buttonLabel, let url = section.buttonUrl {
        Element.button(
          translate(label), toURL: RenderContext.current.address(of: url), style: isBanner ? "primary" : "secondary")
      }
    }
    guard words != "" || section.imageUrl != nil else { return nil }
    return Element.tag("section", isBanner ? "banner" : "story") {
      section.imageUrl.map {
        Element.picture($0, sizes: "(min-width: 56rem) \(isBanner ? 70 : 33)rem, 92vw", isFirst: isFirst)
      }
      if words != "" { Element.box { words } }
    }
  }

  var password: HTML {
    Element.box("narrow stack") {
      Element.heading(say("Opening soon"))
      Element.card {
        forms("enter") { form in
          Element.text(say("This shop has not opened yet."))
          form.input("password", say("Password"), type: "password", attributes: "required")
          form.button(say("Enter"))
        }
      }
    }
  }

  func markets(_ markets: [MarketSummary], chosen: String?) -> HTML {
    let options = markets.map { (value: $0.id.rawValue, label: "\(Self.region(of: $0)) (\($0.currency))") }
    return Element.box("narrow stack") {
      Element.heading(say("Region and currency"))
      Element.card {
        forms("market") { form in
          form.radios(
            "market", say("Where shall we send it?"), options: options, value: chosen ?? MarketID.default.rawValue)
          form.button(say("Save"))
        }
      }
    }
  }

  private static func region(of market: MarketSummary) -> String {
    guard let countries = market.countries else { return say("Worldwide") }
    let names = countries.prefix(4).map(\.name).joined(separator: ", ")
    return countries.count > 4 ? say("\(names) and more") : names
  }
}
