import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

struct CollectionTests {
  let shop: CatalogBench

  init() async throws {
    shop = try await CatalogBench()
    try await put("coat", 9000, tags: ["Winter"], vendor: "North", sizes: ["M", "L"])
    try await put("cap", 1500, tags: ["winter", "Gift"], vendor: "North", sizes: ["S"])
    try await put("tee", 2000, tags: ["Gift"], vendor: "South", sizes: ["L", "S", "M"])
  }

  private func put(
    _ handle: String, _ price: Money, tags: [String] = [], vendor: String? = nil, sizes: [String] = ["M"]
  ) async throws {
    let variants = sizes.map { PutProduct.Variant(options: [.init(name: "Size", value: $0)], prices: ["USD": price]) }
    try await shop.bench.send(PutProduct(handle: handle, title: handle, tags: tags, variants: variants, vendor: vendor))
  }

  private func handles(_ request: ListProducts) async throws -> [String] {
    var (request, handles) = (request, [String]())
    request.limit = request.limit ?? 1
    repeat {
      let page = try await shop.bench.send(request, as: .guest)
      handles += page.items.map(\.handle)
      request.cursor = page.nextCursor
    } while request.cursor != nil
    return handles
  }

  private func rule(_ field: CollectionRule.Subject, _ test: CollectionRule.Operator, _ value: JSON) -> CollectionRule {
    CollectionRule(field: field, operator: test, value: value)
  }

  @Test func productsPickedByHandKeepTheirOrderAcrossPagesAndRenames() async throws {
    try await shop.bench.send(PutCollection(handle: "c", title: "C", products: ["tee", "cap", "coat", "tee"]))
    try await shop.bench.send(RenameProduct(handle: "cap", newHandle: "hat"))
    #expect(try await handles(ListProducts(collection: "c")) == ["tee", "hat", "coat"])
    #expect(try await handles(ListProducts(sort: .priceHigh, collection: "c")) == ["coat", "tee", "hat"])
    #expect(try await handles(ListProducts(collection: "c", tags: ["gift"])) == ["tee", "hat"])
    #expect(try await shop.bench.send(GetAnyCollection(handle: "c")).products == ["tee", "hat", "coat"])
    #expect(try await shop.bench.refusal(of: RenameProduct(handle: "hat", newHandle: "tee")).code == .conflict)
  }

  @Test func rulesFollowEachChangeOfAProduct() async throws {
    let rules = [rule(.tag, .equals, "WINTER"), rule(.price, .below, "2500")]
    try await shop.bench.send(PutCollection(handle: "all-of", title: "A", rules: rules))
    try await shop.bench.send(PutCollection(handle: "any-of", title: "B", rules: rules, match: .any))
    try await shop.bench.send(PutCollection(handle: "not", title: "C", rules: [rule(.vendor, .notContains, "nor")]))
    #expect(try await handles(ListProducts(collection: "all-of")) == ["cap"])
    #expect(try await handles(ListProducts(collection: "any-of")) == ["cap", "coat", "tee"])
    #expect(try await handles(ListProducts(collection: "not")) == ["tee"])

    try await put("cap", 2500, tags: ["winter"])
    try await shop.load("Handle,Title,Tags,Variant Price\nscarf,Scarf,Winter,24.99\n")
    #expect(try await handles(ListProducts(collection: "all-of")) == ["scarf"])
  }

  @Test func aJobTriesNewRulesOnTheRestOfALargeCatalog() async throws {
    try await shop.load("Handle,Title,Variant Price\n" + (0..<1600).map { "p\($0),P,\(1 + $0 % 2)\n" }.joined())
    #expect(
      try await shop.bench.send(PutCollection(handle: "c", title: "C", rules: [rule(.price, .equals, 100)])).isFilling)
    try await shop.bench.runDueJobs()
    let collection = try await shop.bench.send(GetAnyCollection(handle: "c"))
    #expect(collection.productCount == 800 && !collection.isFilling)
  }

  @Test func whatMakesNoSenseIsRefusedByName() async throws {
    let refused: [(PutCollection, String)] = [
      (.init(handle: "c", title: "C", products: ["cap", "nope"]), "products[1]"),
      (.init(handle: "all", title: "C"), "handle"),
      (.init(handle: "c", title: "C", products: [], rules: [rule(.tag, .equals, "a")]), "products"),
      (.init(handle: "c", title: "C", rules: [rule(.tag, .below, "a")]), "rules[0].operator"),
      (.init(handle: "c", title: "C", rules: [rule(.price, .below, "19.99")]), "rules[0].value"),
      (.init(handle: "c", title: "C", rules: [rule(.tag, .equals, ["a"])]), "rules[0].value"),
    ]
    for (request, field) in refused {
      #expect(try await shop.bench.refusal(of: request).errors?.map(\.field) == [field])
    }
    #expect(try await shop.bench.refusal(of: ListProducts(collection: "c")).code == .notFound)
  }

  @Test func aFiltersCountsAreThoseOfTheListsThatItLeadsTo() async throws {
    let request = ListProducts(vendors: ["north"], options: ["size:s"], facets: true)
    let facets = try #require(await shop.bench.send(request).facets)
    #expect(facets.total == 1)
    #expect(
      facets.filters.flatMap(\.values).map { "\($0.value) \($0.count)\($0.isChosen ? "!" : "")" }
        == ["true 1", "North 1!", "South 1", "Size:S 1!", "Size:M 1", "Size:L 1", "Gift 1", "Winter 1"])
    #expect(try await handles(request) == ["cap"])
    #expect(
      try await handles(ListProducts(vendors: ["North", "South"], options: ["Size:M", "Size:L"])) == ["coat", "tee"])
    #expect(try await handles(ListProducts(tags: ["gift", "winter"])) == ["cap"])
    #expect(try await shop.bench.send(ListProducts()).facets == nil)
  }

  @Test func whatAnEarlierVersionIndexedGainsItsFilters() async throws {
    try await shop.bench.write {
      try $0.database.perform("UPDATE catalog_search_documents SET terms = '', facets = NULL")
    }
    #expect(try await handles(ListProducts(vendors: ["South"])) == [])
    try await shop.bench.runDueJobs()
    #expect(try await handles(ListProducts(vendors: ["South"])) == ["tee"])
  }
}
