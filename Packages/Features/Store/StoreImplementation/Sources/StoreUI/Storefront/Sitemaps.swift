import CatalogInterface
import Models
import StoreInterface
import UIMarkup
import UIScreens

/// Tells search engines which pages there are.
struct Sitemaps {
  private typealias Entry = (path: String, changedAt: Timestamp?)

  private static let namespace: String = "http://www.sitemaps.org/schemas/sitemap/0.9"
  private static let privatePaths: [String] = [
    "/cart", "/checkout", "/account", "/orders/", "/pay/", "/search", "/variants/", "/preview",
  ]
  /// Filters and sorts make endless pages of the same products.
  private static let endlessQueries: [String] = ["query", "sort", "tags", "types", "vendors", "options"]

  func robots(_ screen: RobotsScreen, _ visit: Visit) async throws -> Publication {
    let store: Store = try await visit.front().store
    let prefixes: [String] = [""] + store.languages.dropFirst().map { "/" + $0 }
    let paths: [String] =
      store.isClosed
      ? ["/"]
      : ["/admin", "/v1/"] + prefixes.flatMap { code in Self.privatePaths.map { code + $0 } }
        + Self.endlessQueries.map { "/*?*\($0)=" }
    let lines: [(String, String)] =
      [("user-agent", "*")] + paths.map { ("disallow", $0) }
      + (store.isClosed ? [] : [("sitemap", visit.publicURL + SitemapScreen.path)])
    return Publication(text: lines.map { "\($0.prefix(1).uppercased())\($0.dropFirst()): \($1)\n" }.joined())
  }

  func index(_ screen: SitemapScreen, _ visit: Visit) async throws -> Publication {
    let parts: [Int?] = [nil] + (0..<(try await visit.send(ListProductAddresses()).parts)).map { $0 + 1 }
    let entries: [HTML] = parts.map {
      "<sitemap><loc>\(visit.publicURL + SitemapPartScreen(products: $0).plainURL)</loc></sitemap>"
    }
    return Publication { try await $0(#"<sitemapindex xmlns="\#(Self.namespace)">\#(entries)</sitemapindex>"#) }
  }

  func part(_ screen: SitemapPartScreen, _ visit: Visit) async throws -> Publication {
    let entries: [Entry] =
      screen.products == nil
      ? try await otherPaths(visit).map { ($0, nil) }
      : try await visit.send(ListProductAddresses(part: screen.products)).items.map {
        (ProductScreen(handle: $0.handle).plainURL, $0.updatedAt)
      }
    let roots: [String] = ([""] + RenderContext.current.languages.dropFirst().map { "/" + $0 }).map {
      visit.publicURL + $0
    }
    return Publication { write in
      try await write(#"<urlset xmlns="\#(Self.namespace)">"#)
      for root in roots { try await write("\(entries.map { Self.url($0, under: root) })") }
      try await write("</urlset>")
    }
  }

  private static func url(_ entry: Entry, under root: String) -> HTML {
    let change: HTML? = entry.changedAt.map { "<lastmod>\($0.description)</lastmod>" }
    return "<url><loc>\(root + entry.path)</loc>\(change)</url>\n"
  }

  private func otherPaths(_ visit: Visit) async throws -> [String] {
    let collections: [String] = try await visit.send(ListProductAddresses()).collections ?? []
    let pages: [StorePage] = try await visit.everything { ListPages(cursor: $0, limit: Limits.pageSize) }
    return [ProductsScreen.path, CollectionScreen().plainURL]
      + collections.map { CollectionScreen(handle: $0).plainURL }
      + pages.map { PageScreen(page: $0.handle).plainURL }
  }
}

extension Visit {
  /// Every page of a list, given the request for the one at a cursor.
  func everything<List: Request, Item>(_ page: (String?) -> List) async throws -> [Item]
  where List.Reply == Page<Item> {
    var (items, cursor): ([Item], String?) = ([], nil)
    repeat {
      let reply: Page<Item> = try await send(page(cursor))
      items += reply.items
      cursor = reply.nextCursor
    } while cursor != nil
    return items
  }
}
