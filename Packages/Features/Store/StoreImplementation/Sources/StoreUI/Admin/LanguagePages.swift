import CatalogInterface
import Foundation
import Models
import PricingInterface
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Chooses the shop's languages, and rewords them.
struct LanguagePages {
  let builtIn: [String]

  func show(_ screen: AdminLanguagesScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(
      title: say("Languages"),
      LanguageViews(forms: visit.forms).choice(try await visit.storeToEdit().languages, builtIn: builtIn))
  }

  func save(_ screen: AdminLanguagesScreen, _ visit: Visit) async throws -> ScreenReply {
    let first: String = visit.posted["first"] ?? ""
    try await visit.send(UpdateStore(languages: .set([first] + visit.posted.ticked("others").filter { $0 != first })))
    return visit.done(say("The languages are saved."), show: screen)
  }

  func showWording(_ screen: AdminWordingScreen, _ visit: Visit) async throws -> ScreenReply {
    var entries: [Wording.Entry] = try await visit.send(GetWording(language: screen.language)).phrases
    if screen.language != RenderContext.current.languages.first {
      var seen: Set<String> = Set(entries.map(\.phrase))
      let more: [String] = try await otherTexts(visit).filter {
        $0.contains(where: \.isLetter) && seen.insert($0).inserted
      }
      entries.insert(contentsOf: more.map { Wording.Entry(phrase: $0) }, at: entries.prefix { $0.usual == nil }.count)
    }
    if let query = screen.query?.trimmed {
      entries = entries.filter {
        [$0.phrase, $0.usual, $0.text].contains { $0?.localizedCaseInsensitiveContains(query) == true }
      }
    }
    return .page(
      title: Language.name(of: screen.language), LanguageViews(forms: visit.forms).wording(entries, on: screen))
  }

  func reword(_ screen: AdminWordingScreen, _ visit: Visit) async throws -> ScreenReply {
    let posted: PostedForm = visit.posted
    let changes: [UpdateWording.Change] = posted.rows(of: "phrases").compactMap { row in
      let texts: [String?] = ["phrase", "text"].map { posted["phrases.\(row).\($0)"]?.replacing("\r\n", with: "\n") }
      return texts[0].map { UpdateWording.Change(phrase: $0, text: texts[1]) }
    }
    if !changes.isEmpty { try await visit.send(UpdateWording(language: screen.language, phrases: changes)) }
    return visit.done(say("The wording is saved."), show: screen)
  }

  /// The merchant's words that other features hold: options, types, and the names of shipping and taxes.
  private func otherTexts(_ visit: Visit) async throws -> [String] {
    let filters: [Facets.Filter] = try await visit.send(ListProducts(limit: 1, facets: true)).facets?.filters ?? []
    let markets: [Market] = try await visit.send(ListMarkets()).items
    let methods: [ShippingMethod] = markets.flatMap(\.shippingMethods)
    let values: [Facets.Value] = filters.filter { ["types", "options"].contains($0.field) }.flatMap(\.values)
    let groups: [[String]] = [
      methods.map(\.name), markets.flatMap(\.taxRates).map(\.name),
      filters.compactMap(\.name), values.map(\.label),
    ]
    return groups.flatMap(\.self)
  }
}

/// Draws languages for the admin.
struct LanguageViews {
  private static let phrasesPerPage: Int = 60

  let forms: Forms

  @HTMLBuilder func choice(_ languages: [String], builtIn: [String]) -> HTML {
    let all: [String] = languages + builtIn.filter { !languages.contains($0) }
    Tabs.heading(at: AdminLanguagesScreen())
    Element.split {
      Element.card(say("Languages")) {
        forms("languages") { form in
          form.select(
            "first", say("The one that you write in"), options: all.map { ($0, Language.name(of: $0)) },
            value: languages.first)
          Element.tag("fieldset") {
            "<legend>\(say("Others that shoppers can choose"))</legend>"
            Element.box("boxes") {
              for (index, code) in all.enumerated() {
                form.box(
                  "others", at: index, sending: code, "\(Language.name(of: code))",
                  isOn: languages.dropFirst().contains(code))
              }
            }
          }
          form.button(say("Save languages"))
        }
        Element.hint(say("Translate a product, a collection or a page where you edit it."))
      }
      Element.card(say("Wording")) {
        Element.hint(
          say("Our German, French and Spanish are model-translated. Change any phrase that you would put otherwise."))
        for code in languages { Element.link(Language.name(of: code), to: AdminWordingScreen(language: code)) }
      }
    }
  }

  @HTMLBuilder func wording(_ entries: [Wording.Entry], on screen: AdminWordingScreen) -> HTML {
    let shown: ArraySlice<Wording.Entry> = entries.dropFirst(max(0, screen.skip ?? 0)).prefix(Self.phrasesPerPage)
    Element.heading(say("Wording in \(Language.name(of: screen.language))")) {
      Element.button(say("Languages"), to: AdminLanguagesScreen(), style: "secondary small")
    }
    Filter.form(for: AdminWordingScreen(language: screen.language), style: "inline grow") {
      Filter.search("query", say("Find a phrase"), value: screen.query)
      Filter.button(say("Search"))
    }
    Element.card {
      forms("wording") { form in
        Element.hint(
          say("Leave a line blank for the usual words. A number in braces is where an amount or a name goes."))
        for (index, entry) in shown.enumerated() { field(for: entry, at: index, in: form) }
        Element.row {
          form.textArea("phrases.\(shown.count).phrase", say("Any other text of yours"), rows: 1)
          form.textArea("phrases.\(shown.count).text", say("Its translation"), rows: 1)
        }
        form.button(say("Save wording"))
      }
    }
    let next: AdminWordingScreen = AdminWordingScreen(
      language: screen.language, query: screen.query, skip: shown.endIndex)
    Element.more(shown.endIndex < entries.count ? next : nil)
  }

  @HTMLBuilder private func field(for entry: Wording.Entry, at index: Int, in form: Form) -> HTML {
    let name: String = "phrases.\(index).text"
    form.hidden("phrases.\(index).phrase", entry.phrase)
    if entry.phrase.count > 120 || entry.phrase.contains("\n") {
      form.textArea(name, entry.phrase, value: entry.text, rows: 3, hint: entry.usual)
    } else {
      form.input(name, entry.phrase, value: entry.text, attributes: #"placeholder="\#(entry.usual)""#)
    }
  }
}
