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
    func list(_ screen: ProductsScreen, _ items: [Product]) -> HTML {
      ProductListView(screen: screen, currency: "USD").html(
        Page(items: items, nextCursor: items.isEmpty ? nil : "next"), tags: ["clothing", "outdoors"])
    }
    func page(_ product: Product, _ refused: Submission? = nil) -> HTML {
      ProductView(product: product, forms: Forms(refused: refused)).html(picked: nil)
    }
    let tooMany = Submission(
      form: "add", values: ["quantity": "9"],
      problem: Problem(.outOfStock, field: "quantity", #"is more than there is: "TEE-S" has 3 left"#))
    return [
      Sample("Products: empty", list(ProductsScreen(), [])), Sample("Products: full", list(ProductsScreen(), shelf)),
      Sample("Products: no match", list(ProductsScreen(query: "anchor"), [])),
      Sample("Products: filter refused", list(ProductsScreen(tag: "clothing", minPrice: "ten"), shelf)),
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
    let pages: [(String, HTML)] = [
      ("products: empty", list.html(Page(items: []))),
      ("products: full", list.html(Page(items: ProductStatus.known.map(adminProduct)))),
      ("product: new", editor().new), ("product: refused", editor(badPrice).new),
      ("product: full", editor().edit(tee, variants: tee.variants[...], aside: [])),
      ("import: form", ImportView.form(Forms(), currencies: ["USD", "EUR"])),
      ("import: running", ImportView.report(report(.running))),
      ("import: complete", ImportView.report(report(.completed))),
      ("import: dry run", ImportView.report(report(.completed, dryRun: true))),
      ("import: refused", ImportView.refusal([.init(field: #"row 3, column "Price""#, detail: "is not an amount")])),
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

  private static func report(_ status: CatalogImport.Status, dryRun: Bool = false) -> CatalogImport {
    CatalogImport(
      id: "imp_1", status: status, dryRun: dryRun, currency: "USD",
      progress: .init(done: 120, total: status == .running ? 300 : 120), products: .init(created: 112, updated: 8),
      variants: .init(created: 340, updated: 21),
      warnings: [.init(row: 14, column: "Image Src", detail: "is not a web address, and was left out")],
      warningCount: 1,
      createdAt: Timestamp(milliseconds: 0))
  }
}
