import CartInterface
import Models

/// Every message that can be typed.
struct Messages {
  let all: [any Request.Type]

  init(_ contracts: [Contract]) {
    all = contracts.flatMap(\.requests).filter { $0.route != nil }
  }

  var names: [String] { all.map { $0.name } }

  subscript(name: String) -> (any Request.Type)? {
    name == "watch" ? WatchCart.self : all.first { $0.name == name }
  }
}
