import CartInterface
import Models

/// Every message that can be typed.
struct Messages {
  let all: [any Request.Type]

  init(_ contracts: [Contract]) {
    all = contracts.flatMap(\.requests).filter { $0.route != nil }
  }

  var names: [String] { all.map { $0.name } }

  /// Those whose name or route has each word, such as `stock` or `product.list`; the plainest first.
  func all(about text: String) -> [any Request.Type] {
    let words: [String] = text.lowercased().split { !$0.isLetter }.map {
      String($0.count > 3 && $0.last == "s" ? $0.dropLast() : $0)
    }
    guard words.contains(where: { $0.count > 2 }) else { return [] }
    func rank(_ name: String) -> (Int, Int, String) {
      (-words.count(where: name.lowercased().contains), name.count, name)
    }
    return all.filter { type in words.allSatisfy("\(type.name) \(type.route?.template ?? "")".lowercased().contains) }
      .sorted { rank($0.name) < rank($1.name) }
  }

  subscript(name: String) -> (any Request.Type)? {
    name == "watch" ? WatchCart.self : all.first { $0.name == name }
  }
}
