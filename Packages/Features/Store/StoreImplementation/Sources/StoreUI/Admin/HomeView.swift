import CatalogInterface
import Models
import StoreInterface
import UIComponents
import UIMarkup

/// Draws the front page's sections for the admin.
struct HomeView {
  let forms: Forms
  let destinations: Destinations
  /// Those of the products that the sections name, by handle.
  var titles: [String: String] = [:]

  @HTMLBuilder func html(_ home: Home) -> HTML {
    Tabs.heading(at: AdminHomeScreen())
    if home.sections.isEmpty { Notice.info(say("Until it has a section, the home page lists all products.")) }
    for (index, section) in home.sections.enumerated() {
      Element.card {
        let summary: HTML = "\(section.kind.label)\(with: section.heading, { ": \($0)" })"
        let form: HTML = editor(section, at: index, version: home.version)
        section.isNew ? "<h2>\(summary)</h2>\(form)" : forms.folded("section", id: String(index), under: summary, form)
        moves(at: index, of: home)
      }
    }
    Element.card(say("Add a section")) {
      forms("add", style: "inline") { form in
        form.hidden("version", String(home.version))
        for kind in HomeSection.Kind.known {
          form.button(kind.label, style: "secondary", attributes: #"name="kind" value="\#(kind)""#)
        }
      }
    }
  }

  private func moves(at index: Int, of home: Home) -> HTML {
    forms("move", id: String(index), style: "inline") { form in
      form.hidden("version", String(home.version))
      form.hidden("index", String(index))
      for (label, place) in [(say("Move up"), index - 1), (say("Move down"), index + 1)]
      where home.sections.indices.contains(place) {
        form.button(label, style: "small", attributes: #"name="to" value="\#(place)""#)
      }
      form.button(say("Remove"), style: "danger small")
    }
  }

  private func editor(_ section: HomeSection, at index: Int, version: Int) -> HTML {
    forms("section", id: String(index), hasFile: true) { form in
      for (field, value) in [("version", String(version)), ("index", String(index)), ("kind", section.kind.rawValue)] {
        form.hidden(field, value)
      }
      form.input("heading", say("Heading"), value: section.heading)
      switch section.kind {
      case .collection: collection(of: section, in: form)
      case .products: products(of: section, in: form)
      case .collections: collections(of: section, in: form)
      default:
        form.textArea("text", say("Text"), value: section.text, rows: 3)
        form.picture("imageUrl", say("Picture"), value: section.imageUrl)
        Element.row {
          form.input("buttonLabel", say("Button"), value: section.buttonLabel)
          destinations.fields("buttonUrl", value: section.buttonUrl, in: form)
        }
      }
      form.button(say("Save section"))
    }
  }

  private func collection(of section: HomeSection, in form: Form) -> HTML {
    let options: [(String, String)] =
      [(CollectionScreen.everything, say("All products"))] + destinations.collections.map { ($0.handle, $0.title) }
    return Element.row {
      form.select("collection", say("Collection"), options: options, value: section.collection)
      form.number("count", say("How many products"), value: section.count ?? 4, attributes: #"min="1" max="24""#)
    }
  }

  @HTMLBuilder private func products(of section: HomeSection, in form: Form) -> HTML {
    for (index, handle) in (section.products ?? []).enumerated() {
      form.box("products", at: index, sending: handle, "\(titles[handle] ?? handle)", isOn: true)
    }
    form.input("find", say("Add a product"), hint: say("Type its title or SKU. Untick one to remove it."))
  }

  private func collections(of section: HomeSection, in form: Form) -> HTML {
    let chosen: [String] = section.collections ?? []
    let all: [ProductCollection] = destinations.collections.sorted {
      chosen.firstIndex(of: $0.handle) ?? .max < chosen.firstIndex(of: $1.handle) ?? .max
    }
    return Element.box("boxes") {
      for (index, one) in all.enumerated() {
        form.box("collections", at: index, sending: one.handle, "\(one.title)", isOn: chosen.contains(one.handle))
      }
    }
  }
}

extension HomeSection {
  fileprivate var isNew: Bool {
    self == HomeSection(kind: kind, collection: kind == .collection ? CollectionScreen.everything : nil)
  }
}

extension HomeSection.Kind {
  fileprivate var label: String {
    switch self {
    case .banner: say("Banner")
    case .collection: say("A collection's products")
    case .products: say("Products that you pick")
    case .collections: say("Collections")
    default: say("Text with a picture")
    }
  }
}
