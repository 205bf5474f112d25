import Testing

@testable import ProjectTool

struct MapTests {
  var tree = Tree()

  init() {
    tree.add(
      """
      public protocol StockEvent: Event {}
      public struct Sold: StockEvent { public static let name: String = "stock.sold" }
      public struct Counted: Equatable, Event { public static let name: String = "stock.counted" }
      """, to: "StockInterface")
    tree.add("func sell() { try transaction.publish(Sold()) } // Counted()", to: "StockImplementation")
  }

  @Test mutating func eachEventHasItsPublishersAndSubscribers() throws {
    tree.add(
      """
      func build() { bus.subscribe(to: Counted.self, carts.recount) }
      func hear<E: StockEvent>(_ type: E.Type) { bus.subscribe(to: type, durablyAs: "cart.\\(E.name)", carts.hear) }
      """, to: "CartImplementation")
    tree.add("func test() { bus.subscribe(to: Sold.self, record); publish(Counted()) }", to: "CartTests")

    #expect(
      try tree.withProject { try EventMap(project: $0).table() }.dropFirst(2) == [
        "| `stock.counted` |  | Cart |  |", "| `stock.sold` | Stock |  | Cart |",
      ])
  }

  @Test(arguments: ["to: type", "to: Unknown.self", ""])
  mutating func aSubscriptionThatCannotBeReadIsNotLeftOut(arguments: String) {
    tree.add("func build() { bus.subscribe(\(arguments)) }", to: "CartImplementation")
    #expect(throws: Failure.self) { try tree.withProject { try EventMap(project: $0).table() } }
  }

  @Test mutating func aUseCaseIsToldFromAMessage() throws {
    #expect(try tree.withProject { DependencyGraph(project: $0).imports }.contains("| Cart |  | Stock | Stock |"))
    tree.add("let stock: any StockUseCase", to: "CartImplementation")
    #expect(try tree.withProject { DependencyGraph(project: $0).calls }.contains("  Cart --> Stock"))
  }

  @Test func anArrowThatOthersImplyIsLeftOut() throws {
    let layers = try tree.withProject { DependencyGraph(project: $0).layers }
    #expect(layers.contains("  Screens --> CoreUI & Interfaces"))
  }

  @Test mutating func onlyTheMarkedPartsOfThePageChange() throws {
    let parts = ["layers", "calls", "imports", "events"].map {
      "<!-- generated: \($0) -->\nstale\n<!-- end -->\nkept\n"
    }
    tree.files["docs/architecture.md"] = parts.joined()
    let page = try tree.withProject { try ArchitecturePage(project: $0).updated() }
    #expect(!page.contains("stale") && page.contains("stock.sold") && page.ranges(of: "kept").count == 4)

    tree.files["docs/architecture.md"] = parts.joined().replacing("<!-- end -->", with: "", maxReplacements: 1)
    #expect(throws: Failure.self) { try tree.withProject { try ArchitecturePage(project: $0).updated() } }
  }
}
