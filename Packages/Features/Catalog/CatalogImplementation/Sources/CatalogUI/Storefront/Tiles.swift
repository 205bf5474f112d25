import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws grids of products and of collections.
enum Tiles {
  private static let sizes: String = "(min-width: 56rem) 17rem, 46vw"

  /// With `isFirst`, the first row is in view as the page opens.
  static func of(_ products: [Product], isFirst: Bool = false) -> HTML {
    Element.tag("ul", "products") {
      for (index, product) in products.enumerated() {
        """
        <li><a href="\(link: ProductScreen(handle: product.handle))">\
        \(Element.picture(product.images.mainURL, sizes: sizes, isFirst: isFirst && index < 4))
        <strong>\(product.title)</strong>\(product.priceTag)\(product.mark)</a></li>
        """
      }
    }
  }

  static func of(_ collections: [ProductCollection]) -> HTML {
    Element.tag("ul", "products groups") {
      for collection in collections {
        """
        <li><a href="\(link: CollectionScreen(handle: collection.handle))">\
        \(Element.picture(collection.imageUrl ?? PicturePages.blank.url, sizes: sizes))
        <strong>\(collection.title)</strong></a></li>
        """
      }
    }
  }

  @HTMLBuilder static func index(of page: Page<ProductCollection>) -> HTML {
    Element.heading(say("Collections"))
    of(page.items)
    Element.more(page.nextCursor.map { CollectionsScreen(cursor: $0) })
  }

  static func shelf(_ heading: String?, more: CollectionScreen? = nil, _ tiles: HTML) -> HTML {
    Element.tag("section", "shelf") {
      if let heading {
        Element.box("heading") {
          "<h2>\(heading)</h2>"
          more.map { Element.link(say("View all"), to: $0) }
        }
      }
      tiles
    }
  }
}
