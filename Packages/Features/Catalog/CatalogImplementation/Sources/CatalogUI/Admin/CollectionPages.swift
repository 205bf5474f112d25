import CatalogInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Lists, creates and edits collections.
struct CollectionPages {
  private static let productsPerPage: Int = 50

  func list(_ screen: AdminCollectionsScreen, _ visit: Visit) async throws -> ScreenReply {
    visit.lockForms(unlessMay: PutCollection.self)
    return .page(
      title: say("Collections"),
      CollectionViews(forms: visit.forms).list(try await visit.send(ListAllCollections(cursor: screen.cursor))))
  }

  func edit(_ screen: AdminCollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    let collection: AdminCollection = try await visit.send(GetAnyCollection(handle: screen.handle))
    visit.lockForms(unlessMay: PutCollection.self)
    var view: CollectionViews = CollectionViews(forms: visit.forms, currency: try await visit.market().currency)
    if let handles = collection.products {
      for (place, handle) in handles.enumerated().dropFirst(max(0, screen.skip ?? 0)).prefix(Self.productsPerPage) {
        view.members.append((place + 1, try await visit.send(GetAnyProduct(handle: handle))))
      }
      view.found = try await visit.send(ListAllProducts(query: screen.query, limit: 100)).items.filter {
        !handles.contains($0.handle)
      }
    } else {
      view.matches = try await visit.send(ListProducts(limit: 12, collection: screen.handle)).items
    }
    return .page(title: collection.title, view.editor(collection, on: screen))
  }

  func create(_ screen: AdminCollectionsScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutCollection.self)
    guard let title = visit.posted["title"]?.trimmed, let handle = title.asHandle.unlessBlank else {
      throw Problem(.invalid, field: "title", say("is required"))
    }
    if let other = try await visit.find(GetAnyCollection(handle: handle)) {
      guard other.title == title else { throw Problem.handleTaken(by: other.title, field: "title") }
      visit[.notice] = say("You have this one already.")
    } else {
      let first: CollectionRule = CollectionRule(field: .tag, operator: .equals, value: .string(title))
      do {
        try await visit.send(
          PutCollection(handle: handle, title: title, rules: visit.posted["kind"] == "rules" ? [first] : nil))
      } catch let problem as Problem { throw problem.renamingFields { _ in "title" } }
    }
    return .show(AdminCollectionScreen(handle: handle))
  }

  func save(_ screen: AdminCollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutCollection.self)
    let newHandle: String? = try await visit.newHandle(for: screen.handle) {
      $0 == CollectionScreen.everything
        ? say("All products") : try await visit.find(GetAnyCollection(handle: $0))?.title
    }
    let (posted, image): (PostedForm, String?) = (visit.posted, try await visit.picture(in: "imageUrl"))
    try await change(screen.handle, visit) { put in
      (put.title, put.description, put.imageUrl) = (posted["title"] ?? "", posted["description"], image)
      (put.seoTitle, put.seoDescription, put.translations) = (
        posted["seoTitle"], posted["seoDescription"], posted.translations
      )
      (put.sort, put.match) = (
        posted["sort"].map(ProductSort.init(rawValue:)), posted["match"].map(CollectionRule.Match.init(rawValue:))
      )
      if put.rules != nil { put.rules = try rules(in: posted) }
    }
    var next: AdminCollectionScreen = screen
    if let handle = newHandle {
      next.handle = try await visit.send(RenameCollection(handle: screen.handle, newHandle: handle)).handle
    }
    return visit.done(say("The collection is saved."), show: next)
  }

  func add(_ screen: AdminCollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    try await change(screen.handle, visit) { $0.products? += visit.posted.ticked("products") }
    return visit.done(say("The collection is saved."), show: screen)
  }

  /// A product that was given a place goes there, and the others close up around it.
  func arrange(_ screen: AdminCollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    let posted: PostedForm = visit.posted
    let moves: [(handle: String, place: Int)] = posted.rows(of: "rows").compactMap { row in
      guard let handle = posted["rows.\(row).handle"], let place = posted["rows.\(row).place"].flatMap({ Int($0) }),
        place != row
      else { return nil }
      return (handle, place)
    }
    try await change(screen.handle, visit) { put in
      guard var handles = put.products else { return }
      let (moved, removed): (Set<String>, Set<String>) = (Set(moves.map(\.handle)), Set(posted.ticked("removed")))
      handles.removeAll(where: moved.contains)
      for move in moves.sorted(by: { $0.place < $1.place }) {
        handles.insert(move.handle, at: min(max(move.place, 1) - 1, handles.count))
      }
      put.products = handles.filter { !removed.contains($0) }
    }
    return visit.done(say("The collection is saved."), show: screen)
  }

  func delete(_ screen: AdminCollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DeleteCollection(handle: screen.handle))
    return visit.done(say("The collection is deleted."), show: AdminCollectionsScreen())
  }

  func card(_ product: AdminProduct, _ visit: Visit) async throws -> HTML? {
    let all: [AdminCollection] = try await visit.send(ListAllCollections(limit: Limits.pageSize)).items
    guard !all.isEmpty else { return nil }
    let own: [AdminCollection] = try await visit.send(
      ListAllCollections(product: product.handle, limit: Limits.pageSize)
    ).items
    return CollectionViews(forms: visit.forms).card(all, own: Set(own.map(\.id)))
  }

  /// Puts a product in the hand-picked collections that are ticked, and takes it out of the others on the form.
  func collect(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let (wanted, had): (Set<String>, Set<String>) = (
      Set(visit.posted.ticked("collections")), Set(visit.posted.ticked("had"))
    )
    for handle in wanted.symmetricDifference(had).sorted() {
      try await change(handle, visit) { put in
        if wanted.contains(handle) {
          put.products?.append(screen.handle)
        } else {
          put.products?.removeAll { $0 == screen.handle }
        }
      }
    }
    return visit.done(say("The product is saved."), show: screen)
  }

  private func rules(in posted: PostedForm) throws -> [CollectionRule] {
    let rules: [CollectionRule] = try posted.rows(of: "rules").compactMap { row in
      let prefix: String = "rules.\(row)."
      guard let text = posted[prefix + "value"] else { return nil }
      var rule: CollectionRule = CollectionRule(
        field: .init(rawValue: posted[prefix + "field"] ?? ""),
        operator: .init(rawValue: posted[prefix + "operator"] ?? ""),
        value: .string(text))
      guard rule.field.isPrice, let currency = posted[prefix + "currency"].map(Currency.init(rawValue:)) else {
        return rule
      }
      guard let amount = currency.amount(fromTypedText: text) else {
        throw Problem(.invalid, field: prefix + "value", say("must be an amount such as \(currency.typedText(1999))"))
      }
      (rule.value.json, rule.currency) = (.integer(amount.minorUnits), currency)
      return rule
    }
    guard !rules.isEmpty else { throw Problem(.invalid, field: "rules.0.value", say("is required")) }
    return rules
  }

  private func change(_ handle: String, _ visit: Visit, _ edit: (inout PutCollection) throws -> Void) async throws {
    let old: AdminCollection = try await visit.send(GetAnyCollection(handle: handle))
    var put: PutCollection = PutCollection(
      handle: handle, title: old.title, description: old.description, imageUrl: old.imageUrl, products: old.products,
      rules: old.rules, match: old.match, sort: old.sort, seoTitle: old.seoTitle, seoDescription: old.seoDescription,
      translations: old.translations)
    try edit(&put)
    try await visit.send(put)
  }
}
