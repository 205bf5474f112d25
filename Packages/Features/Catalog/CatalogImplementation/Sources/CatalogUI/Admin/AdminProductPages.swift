import CatalogInterface
import CheckoutInterface
import Models
import PricingInterface
import UIComponents
import UIMarkup
import UIScreens

/// Lists, creates and edits products.
struct AdminProductPages {
  private static let variantsPerPage: Int = 25

  func list(_ screen: AdminProductsScreen, _ visit: Visit) async throws -> ScreenReply {
    let products = try await visit.send(
      ListAllProducts(query: screen.query, status: screen.status, cursor: screen.cursor, sort: screen.sort ?? .title))
    var view = AdminListView(
      screen: screen, currencies: try await currencies(visit), mayChange: visit.may(PutProduct.self))
    if visit.may(SetTaxClass.self) {
      (view.forms, view.taxClasses) = (visit.forms, try await visit.send(ListTaxClasses()).items)
    }
    return .page(title: say("Products"), view.html(products))
  }

  func setTaxClass(_ screen: AdminProductsScreen, _ visit: Visit) async throws -> ScreenReply {
    let posted: PostedForm = visit.posted
    let handles: [String] = posted["for"] == "all" ? try await handles(on: screen, visit) : posted.ticked("products")
    guard !handles.isEmpty else { throw Problem(.invalid, say("Tick some products first.")) }
    try await visit.send(
      SetTaxClass(products: handles, taxClass: posted["taxClass"] ?? "", keepExempt: posted["keepExempt"] == "true"))
    return visit.done(say("The tax class is set. Products: \(handles.count)."), show: screen)
  }

  /// All that the list's search has found, on every page.
  private func handles(on screen: AdminProductsScreen, _ visit: Visit) async throws -> [String] {
    var (handles, cursor): ([String], String?) = ([], nil)
    repeat {
      let page: Page<AdminProduct> = try await visit.send(
        ListAllProducts(query: screen.query, status: screen.status, cursor: cursor, limit: 250))
      (handles, cursor) = (handles + page.items.map(\.handle), page.nextCursor)
      guard handles.count <= 5000 else {
        throw Problem(.invalid, say("That is more than 5,000 products. Narrow the search."))
      }
    } while cursor != nil
    return handles
  }

  func export(_ screen: ProductsFileScreen, _ visit: Visit) async throws -> Publication {
    try await Publication(csvNamed: "products.csv") {
      try await visit.send(ExportCatalog(currency: screen.currency, cursor: $0))
    }
  }

  func found(_ query: String, _ visit: Visit) async throws -> HTML? {
    let (page, screen) = (
      try await visit.send(ListAllProducts(query: query, limit: 10)), AdminProductsScreen(query: query)
    )
    let table: HTML = AdminListView(screen: screen, currencies: try await currencies(visit)).table(page.items)
    let more: HTML? = page.nextCursor.map { _ in Element.link(say("All products"), to: screen) }
    return page.items.isEmpty ? nil : Element.card(say("Products"), "\(table)\(more)")
  }

  func new(_ screen: AdminNewProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutProduct.self)
    return .page(title: say("New product"), try await editor(for: visit).new)
  }

  func edit(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    let product = try await visit.send(GetAnyProduct(handle: screen.handle))
    let variants = product.variants.dropFirst(max(0, screen.skip ?? 0)).prefix(Self.variantsPerPage)
    var shown = product
    shown.variants = Array(variants)
    let aside = await visit.cards(in: AdminProductScreen.aside, about: shown)
    visit.lockForms(unlessMay: PutProduct.self)
    return .page(title: product.title, try await editor(for: visit).edit(product, variants: variants, aside: aside))
  }

  func create(_ screen: AdminNewProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutProduct.self)
    let form = try await form(of: visit)
    let draft = try form.draft(over: PutProduct(handle: form.handle, title: "", variants: []))
    // A put would replace it. One that says just what this form does is the first half of a double click.
    if let existing = try await visit.find(GetAnyProduct(handle: form.handle)) {
      guard existing.title == draft.put.title, existing.description == draft.put.description,
        existing.variants.map(\.prices) == draft.put.variants.map(\.prices)
      else { throw Problem.handleTaken(by: existing.title, field: "handle") }
      return visit.done(say("The product is already there."), show: AdminProductScreen(handle: form.handle))
    }
    try await send(draft, visit)
    return visit.done(
      say("The product is made. Now add its photos and stock."), show: AdminProductScreen(handle: form.handle))
  }

  func save(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(PutProduct.self)
    let product = try await visit.send(GetAnyProduct(handle: screen.handle))
    let newHandle: String? = try await visit.newHandle(for: screen.handle) {
      try await visit.find(GetAnyProduct(handle: $0))?.title
    }
    try await send(form(of: visit).draft(over: PutProduct(keeping: product)), visit)
    var next: AdminProductScreen = screen
    if let handle = newHandle {
      next.handle = try await visit.send(RenameProduct(handle: screen.handle, newHandle: handle)).handle
    }
    return visit.done(say("The product is saved."), show: next)
  }

  func archive(_ screen: AdminProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(ArchiveProduct(handle: screen.handle))
    return visit.done(say("The product is archived. Set its status to Active to sell it again."), show: screen)
  }

  private func send(_ draft: ProductForm.Draft, _ visit: Visit) async throws {
    do { try await visit.send(draft.put) } catch let problem as Problem { throw draft.placing(problem) }
  }

  private func editor(for visit: Visit) async throws -> ProductEditorView {
    let form: ProductForm = try await form(of: visit)
    return try await ProductEditorView(
      forms: visit.forms, currencies: form.currencies, isAddingVariant: form.hasNewVariant,
      taxClasses: visit.send(ListTaxClasses()).items,
      weightUnit: visit.recall(GetShop()).markets.first { $0.id == .default }?.weightUnit ?? .gram)
  }

  private func form(of visit: Visit) async throws -> ProductForm {
    ProductForm(posted: visit.posted, currencies: try await currencies(visit))
  }

  private func currencies(_ visit: Visit) async throws -> [Currency] { try await visit.recall(GetShop()).currencies }
}
