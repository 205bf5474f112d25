import CatalogInterface
import Models
import StoreInterface
import UIScreens

/// Edits the front page's sections.
struct HomePages {
  func show(_ screen: AdminHomeScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(GetTheme.self)
    let home: Home = try await visit.send(GetHome())
    var view: HomeView = HomeView(forms: visit.forms, destinations: try await visit.destinations())
    for handle in Set(home.sections.flatMap { $0.products ?? [] }) {
      view.titles[handle] = try await visit.find(GetProduct(handle: handle))?.title
    }
    return .page(title: say("Home page"), view.html(home))
  }

  func add(_ screen: AdminHomeScreen, _ visit: Visit) async throws -> ScreenReply {
    let kind: HomeSection.Kind = HomeSection.Kind(rawValue: visit.posted["kind"] ?? "")
    return try await change(visit) {
      $0.append(HomeSection(kind: kind, collection: kind == .collection ? CollectionScreen.everything : nil))
    }
  }

  func save(_ screen: AdminHomeScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutHome.self)
    let posted: PostedForm = visit.posted
    func text(_ field: String) -> String? { posted[field]?.trimmed.replacing("\r\n", with: "\n") }
    var products: [String] = posted.ticked("products")
    if let query = posted["find"] {
      guard let found = try await visit.find(ListProducts(query: query, limit: 1))?.items.first else {
        throw Problem(.invalid, field: "find", say("matches nothing that is for sale"))
      }
      if !products.contains(found.handle) { products.append(found.handle) }
    }
    let section: HomeSection = HomeSection(
      kind: .init(rawValue: posted["kind"] ?? ""), heading: text("heading"), text: text("text"),
      imageUrl: try await visit.picture(in: "imageUrl"), buttonLabel: text("buttonLabel"),
      buttonUrl: posted.link(in: "buttonUrl"),
      collection: posted["collection"], count: posted["count"].flatMap { Int($0) }, products: products,
      collections: posted.ticked("collections"))
    guard (section.buttonLabel == nil) == (section.buttonUrl == nil) else {
      throw Problem(
        .invalid, field: section.buttonUrl == nil ? "buttonUrl_picked" : "buttonLabel", say("is needed for the button"))
    }
    return try await change(visit) { sections in
      if let index = posted.index(among: sections) { sections[index] = section }
    }
  }

  /// With no place to go, the section is removed.
  func move(_ screen: AdminHomeScreen, _ visit: Visit) async throws -> ScreenReply {
    try await change(visit) { sections in
      guard let index = visit.posted.index(among: sections) else { return }
      let section: HomeSection = sections.remove(at: index)
      if let place = visit.posted["to"].flatMap({ Int($0) }) {
        sections.insert(section, at: min(max(place, 0), sections.count))
      }
    }
  }

  /// A form names its section by place, so it counts only for the version that it was drawn from.
  private func change(_ visit: Visit, _ edit: (inout [HomeSection]) -> Void) async throws -> ScreenReply {
    var sections: [HomeSection] = try await visit.send(GetHome()).sections
    edit(&sections)
    do {
      try await visit.send(PutHome(sections: sections, version: visit.posted["version"].flatMap { Int($0) }))
    } catch let problem as Problem { throw problem.renamingFields { String($0.drop { $0 != "." }.dropFirst()) } }
    return visit.done(say("The home page is saved."), show: AdminHomeScreen())
  }
}

extension PostedForm {
  fileprivate func index(among sections: [HomeSection]) -> Int? {
    self["index"].flatMap { Int($0) }.flatMap { sections.indices.contains($0) ? $0 : nil }
  }
}
