import Testing

@testable import SwiftAPITool

struct MoveTests {
  static let shop: String = """
    public struct Shop: Sendable {
      public enum Look { case plain }
      public var look: Look
      public func copy() -> Shop { self }
    }
    """
  static let user: String = "public func open(_ shop: Shop, look: Shop.Look) {}"
  static let alias: String = "public typealias Shop = Store.Shop"
  static let released: Result<API, any Error> = Result { try Library.release(of: ["Checkout": shop + "\n" + user]) }

  private func breaks(store: String, checkout: String) throws -> [String] {
    let new = try Library.api(of: ["Store": store, "Checkout": "import Store\n\(checkout)\n\(Self.user)"])
    return try Compatibility(old: Self.released.get(), new: new).breaks().map {
      "\($0.rule) \($0.declaration?.description ?? "")"
    }
  }

  @Test func aTypeMayMoveBehindATypealias() throws {
    #expect(try breaks(store: Self.shop, checkout: Self.alias) == [])
  }

  @Test func itMayTakeANewNameAndLeaveMembersBehind() throws {
    let store = Self.shop.replacing("public func copy() -> Shop { self }", with: "").replacing("Shop", with: "Identity")
    let checkout = "public typealias Shop = Identity\nextension Shop { public func copy() -> Shop { self } }"
    #expect(try breaks(store: store, checkout: checkout) == [])
  }

  @Test func itMayNotMoveWithoutATypealias() throws {
    #expect(try breaks(store: Self.shop, checkout: "") == ["removed Shop: struct", "removed Shop.Look: enum"])
  }

  @Test func everyRuleFollowsIt() throws {
    let store = Self.shop.replacing(": Sendable", with: "").replacing("public func", with: "func")
      .replacing("plain", with: "plain, bold")
    let expected = [
      "conformanceRemoved Shop: conforms to Sendable", "removed Shop: func copy() -> Shop",
      "newCase Shop.Look: case bold",
    ]
    #expect(try breaks(store: store, checkout: Self.alias) == expected)
  }
}
