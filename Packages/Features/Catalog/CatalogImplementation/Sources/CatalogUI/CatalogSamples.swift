import CatalogInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Every state of Catalog's screens.
enum CatalogSamples {
  private static let sizes: [String] = ["S", "M", "L"]
  private static let images: [ProductImage] = [
    ProductImage(url: "/pictures/front"), ProductImage(url: "/pictures/back"),
  ]

  static var storefront: [Sample] {
    let shelf = [
      product("Harbour Tee"), product("Storm Lantern", regularPrice: 2900), product("Wool Beanie", inStock: 0),
      product("Canvas Tote"),
    ]
    let values: [Facets.Value] = sizes.map { .init(value: "Size:\($0)", label: $0, count: 4) }
    func list(_ items: [Product], _ change: (inout CollectionScreen) -> Void = { _ in }) -> HTML {
      var (screen, page) = (CollectionScreen(), Page(items: items, nextCursor: items.isEmpty ? nil : "next"))
      change(&screen)
      page.facets = Facets(total: items.count, filters: [.init(field: "options", name: "Size", values: values)])
      return ProductListView(screen: screen, currency: "USD").html(page)
    }
    func page(_ product: Product, _ refused: Submission? = nil) -> HTML {
      ProductView(product: product, forms: Forms(refused: refused)).html(related: refused == nil ? shelf : [])
    }
    let tooMany = Submission(
      form: "add", values: ["quantity": "9"],
      problem: Problem(.outOfStock, field: "quantity", #"is more than there is: "TEE-S" has 3 left"#))
    return [
      Sample("Products: empty", list([])), Sample("Products: full", list(shelf)),
      Sample("Products: no match", list([]) { $0.query = "anchor" }),
      Sample("Products: filter refused", list(shelf) { ($0.tags, $0.minPrice) = (["clothing"], "ten") }),
      Sample("Collections", Tiles.index(of: Page(items: [ProductCollection(handle: "summer", title: "Summer")]))),
      Sample("Product: on sale", page(product("Harbour Tee", regularPrice: 2900))),
      Sample("Product: sold out", page(product("Harbour Tee", inStock: 0))),
      Sample("Product: too many", page(product("Harbour Tee"), tooMany)),
    ]
  }

  static var admin: [Sample] {
    let list = AdminListView(screen: AdminProductsScreen(), currencies: ["USD"])
    let badPrice = Submission(
      form: "save", values: ["title": "Linen Shirt", "variants.new.prices.USD": "ten"],
      problem: Problem(.invalid, field: "variants.new.prices.USD", "must be an amount such as 19.99"))
    let tee = adminProduct(.active)
    func editor(_ refused: Submission? = nil) -> ProductEditorView {
      ProductEditorView(forms: Forms(refused: refused), currencies: ["USD", "EUR"])
    }
    var (picked, ruled) = (
      AdminCollection(id: "col_1", handle: "summer", title: "Summer"),
      AdminCollection(id: "col_2", handle: "gifts", title: "Gifts")
    )
    (picked.products, ruled.rules) = (["sample"], [CollectionRule(field: .price, operator: .below, value: 2500)])
    let (views, screen) = (
      CollectionViews(forms: Forms(), members: [(1, tee)], found: [tee]), AdminCollectionScreen(handle: "summer")
    )
    let pages: [(String, HTML)] = [
      ("collections", views.list(Page(items: [picked, ruled]))),
      ("collection: by hand", views.editor(picked, on: screen)),
      (
        "collection: by rules",
        CollectionViews(forms: Forms(), matches: [product("Harbour Tee")]).editor(ruled, on: screen)
      ),
      ("products: empty", list.html(Page(items: []))),
      ("products: full", list.html(Page(items: ProductStatus.known.map(adminProduct)))),
      ("product: new", editor().new), ("product: refused", editor(badPrice).new),
      ("product: full", editor().edit(tee, variants: tee.variants[...], aside: [])),

    ]
    return pages.map { Sample("Admin \($0)", isAdmin: true, $1) }
  }

  private static func product(_ title: String, regularPrice: Money = 1999, inStock: Int = 2) -> Product {
    let variants = sizes.enumerated().map { index, size in
      Product.Variant(
        id: VariantID(rawValue: "var_\(size)"), options: [VariantOption(name: "Size", value: size)], price: 1999,
        regularPrice: regularPrice, inStock: index < inStock, weightGrams: 180, taxClass: "standard",
        requiresShipping: true)
    }
    return Product(
      id: "prod_1", handle: "sample", title: title, description: "<p>Heavy cotton, <b>cut straight</b>.</p>",
      status: .active, tags: ["clothing"], images: images, currency: "USD", variants: variants, metadata: [:])
  }

  private static func adminProduct(_ status: ProductStatus) -> AdminProduct {
    let variants = sizes.map { size in
      AdminProduct.Variant(
        id: VariantID(rawValue: "var_\(size)"), sku: "TEE-\(size)", options: [VariantOption(name: "Size", value: size)],
        prices: ["USD": 1999, "EUR": 2099], compareAtPrices: [:], weightGrams: 180, taxClass: "standard",
        requiresShipping: true)
    }
    return AdminProduct(
      id: "prod_1", handle: "sample", title: "Harbour Tee", description: "Heavy cotton, cut straight.", status: status,
      tags: ["clothing"], images: images, variants: variants, metadata: [:], createdAt: Timestamp(milliseconds: 0),
      updatedAt: Timestamp(milliseconds: 0))
  }

}
