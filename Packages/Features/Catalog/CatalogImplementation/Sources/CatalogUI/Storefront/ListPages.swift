import CatalogInterface
import CheckoutInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// The pages that list products and collections.
struct ListPages {
  private static let pageSize: Int = 24

  private var language: String { RenderContext.current.language.code }

  func front(_ screen: ProductsScreen, _ visit: Visit) async throws -> ScreenReply {
    var list: CollectionScreen = CollectionScreen()
    (list.query, list.tags, list.inStock, list.sort) = (
      screen.query, screen.tag.map { [$0] }, screen.inStock, screen.sort
    )
    (list.minPrice, list.maxPrice, list.cursor) = (screen.minPrice, screen.maxPrice, screen.cursor)
    guard screen.plainURL == ProductsScreen.path else { return try await collection(list, visit) }
    let sections: [HTML] = await visit.cards(in: ProductsScreen.home, about: ())
    let content: HTML = sections.isEmpty ? try await listing(list, of: nil, visit) : "\(sections)"
    return visit.page(title: try await visit.recall(GetShop()).name, head: PageHead(path: ProductsScreen.path), content)
  }

  func search(_ screen: SearchScreen, _ visit: Visit) async throws -> ScreenReply {
    var list: CollectionScreen = CollectionScreen()
    list.query = screen.q
    return try await collection(list, visit)
  }

  func collection(_ screen: CollectionScreen, _ visit: Visit) async throws -> ScreenReply {
    let collection: ProductCollection? =
      screen.handle == CollectionScreen.everything
      ? nil : try await visit.send(GetCollection(handle: screen.handle, language: language))
    let (title, content): (String, HTML) = (
      screen.title(of: collection), try await listing(screen, of: collection, visit)
    )
    guard screen.query == nil else { return .page(title: title, content) }
    // Each later page has products that the first does not, and so is its own.
    var canonical: CollectionScreen = CollectionScreen(handle: screen.handle)
    canonical.cursor = screen.isFiltered || screen.sort != nil ? nil : screen.cursor
    let head: PageHead = PageHead(
      path: canonical.plainURL, title: collection?.seoTitle,
      description: collection.flatMap { $0.seoDescription ?? HTML.summary(of: $0.description, upTo: 160).unlessBlank },
      imageURL: collection?.imageUrl)
    return visit.page(title: title, head: head, content)
  }

  func collections(_ screen: CollectionsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<ProductCollection> = try await visit.send(
      ListCollections(language: language, cursor: screen.cursor, limit: 48))
    guard !page.items.isEmpty else { return .show(CollectionScreen()) }
    return visit.page(title: say("Collections"), head: PageHead(path: screen.plainURL), Tiles.index(of: page))
  }

  func showcase(_ showcase: Showcase, _ visit: Visit) async throws -> HTML? {
    let market: MarketID = try await visit.market().id
    if let handle = showcase.collection {
      let isAll: Bool = handle == CollectionScreen.everything
      let list: ListProducts = ListProducts(
        market: market, limit: showcase.count, collection: isAll ? nil : handle, language: language)
      guard let page = try await visit.find(list), !page.items.isEmpty else { return nil }
      var heading: String? = showcase.heading
      if heading == nil, !isAll {
        heading = try await visit.send(GetCollection(handle: handle, language: language)).title
      }
      return Tiles.shelf(heading ?? say("All products"), more: CollectionScreen(handle: handle), Tiles.of(page.items))
    }
    var (products, collections): ([Product], [ProductCollection]) = ([], [])
    for handle in showcase.products {
      if let one = try await visit.find(GetProduct(handle: handle, market: market, language: language)) {
        products.append(one)
      }
    }
    for handle in showcase.collections {
      if let one = try await visit.find(GetCollection(handle: handle, language: language)) { collections.append(one) }
    }
    guard !products.isEmpty || !collections.isEmpty else { return nil }
    return Tiles.shelf(showcase.heading, products.isEmpty ? Tiles.of(collections) : Tiles.of(products))
  }

  private func listing(_ screen: CollectionScreen, of collection: ProductCollection?, _ visit: Visit) async throws
    -> HTML
  {
    let market: MarketSummary = try await visit.market()
    var bounds: [Money?] = [screen.minPrice, screen.maxPrice].map { $0.flatMap(market.currency.amount(fromTypedText:)) }
    // "From 50 up to 10" can mean only one thing.
    if let from = bounds[0], let upTo = bounds[1], from > upTo { bounds.reverse() }
    let products: Page<Product> = try await visit.send(
      ListProducts(
        query: screen.query, market: market.id, minPrice: bounds[0], maxPrice: bounds[1], inStock: screen.inStock,
        sort: screen.sort, cursor: screen.cursor, limit: Self.pageSize, collection: collection?.handle,
        tags: screen.tags,
        vendors: screen.vendors, types: screen.types, options: screen.options, facets: true, language: language))
    return ProductListView(screen: screen, currency: market.currency, collection: collection).html(products)
  }
}
