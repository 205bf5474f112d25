import CatalogInterface
import Models
import TextReading

/// Names the collections that a file's categories, such as `Men > Shirts`, stand for.
struct Categories {
  /// What WooCommerce and Shopify call having none.
  private static let none: Set<String> = [
    "uncategorized", "uncategorised", "unkategorisiert", "non-classé", "sin-categorizar", "senza-categoria",
    "geen-categorie",
    "sem-categoria", "bez-kategorii", CollectionScreen.everything, "",
  ]
  private static let deepest: Int = 8
  private static let mostForOneProduct: Int = 100

  /// The categories that each name has been seen under.
  private var parents: [String: Set<String>] = [:]
  /// The cells that have been observed. Most rows repeat one.
  private var seen: Set<String> = []

  mutating func observe(_ cell: String) {
    guard seen.insert(cell).inserted else { return }
    for path in Self.paths(in: cell) {
      for (parent, name) in zip([""] + path, path) { parents[name, default: []].insert(parent) }
    }
  }

  /// A product is in its category's parents too. A name that several parents have is told apart by them.
  func collections(in cell: String) -> [String] {
    Self.usable(
      Self.paths(in: cell).flatMap { path in
        zip([""] + path, path).map { $0.isEmpty || parents[$1]?.count ?? 0 < 2 ? $1 : "\($0): \($1)" }
      })
  }

  /// Of Shopify's standard categories only the last step says anything about a shop.
  static func collection(ofStandardCategory cell: String) -> [String] {
    usable(cell.split(separator: ">").suffix(1).map { String($0).trimmed })
  }

  private static func paths(in cell: String) -> [[String]] {
    CellValue.list(cell).prefix(mostForOneProduct).map {
      $0.replacing("&amp;", with: "&").split(separator: " > ").prefix(deepest).map { String($0).trimmed }
    }
  }

  private static func usable(_ titles: [String]) -> [String] {
    titles.filter { TextRule(length: 1...200).complaint(about: $0) == nil && !none.contains($0.asHandle) }
  }
}
