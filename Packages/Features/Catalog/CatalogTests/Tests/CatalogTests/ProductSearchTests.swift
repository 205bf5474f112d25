import CatalogInterface
import CoreServicesMocks
import Models
import Testing

struct ProductSearchTests {
  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  private func put(
    _ handle: String, _ title: String, text: String? = nil, tags: [String]? = nil, sku: String? = nil,
    price: Int = 1000, status: ProductStatus? = nil
  ) async throws {
    try await shop.bench.send(
      PutProduct(
        handle: handle, title: title, description: text, status: status, tags: tags,
        variants: [.variant(sku, prices: ["USD": Money(price)])]))
  }

  /// The handles on every page.
  private func all(_ request: ListProducts) async throws -> [String] {
    var (request, handles) = (request, [String]())
    repeat {
      let page = try await shop.bench.send(request, as: .guest)
      handles += page.items.map(\.handle)
      request.cursor = page.nextCursor
    } while request.cursor != nil && handles.count < 1000
    return handles
  }

  private func find(_ query: String) async throws -> [String] { try await all(ListProducts(query: query, limit: 2)) }

  @Test(arguments: [
    ("こーひー", "coffee"), ("ｺｰﾋｰ", "coffee"), ("カップ", "coffee"), ("กาแฟ", "thai"), ("mischung", "blend"),
    ("t-shirts", "tee"),
    ("blue t-shirtz", "tee"), ("hausmishung", "blend"), ("bleu", "tee"), ("battery", "cells"), ("tee", "herbs"),
    ("чайник", "kettle"), ("чайнеки", "kettle"), ("ひこ", nil), ("zzzz", nil), ("tshirt", "tee"), ("mischungen", "blend"),
    ("b-13", nil),
  ])
  func searchForgives(query: String, handle: String?) async throws {
    let titles = [
      "coffee": "有機コーヒーカップ", "thai": "เมล็ดกาแฟคั่ว", "blend": "Hausmischung", "tee": "Blue T-shirt", "cells": "Batteries",
      "herbs": "Kräutertee", "kettle": "Чайники",
    ]
    for (handle, title) in titles { try await put(handle, title, sku: handle == "cells" ? "B-12" : nil) }
    #expect(try await find(query) == [handle].compactMap(\.self))
  }

  @Test func anExactSKUComesFirstAndOnlyOnce() async throws {
    for sku in ["AB-10", "AB-1-X", "AB-100", "AB-1"] {
      try await put(sku.lowercased(), sku == "AB-10" ? "AB 1" : "Bolt", sku: sku)
    }
    #expect(try await find("ab-1") == ["ab-1", "ab-10", "ab-1-x", "ab-100"])
    for sku in ["Z-1-2", "Z-2-1"] { try await put(sku, "Nut", sku: sku) }
    #expect(try await [find("z-1-2"), find("z-2-1")] == [["Z-1-2", "Z-2-1"], ["Z-2-1", "Z-1-2"]])
    #expect(try await all(ListProducts(options: ["a:" + String(repeating: "茶", count: 500)])) == [])
  }

  @Test func titlesComeFirstThenTagsAndSKUsThenDescriptions() async throws {
    try await put("text", "Apron", text: "Pure linen")
    try await put("tag", "Bag", tags: ["Linen"])
    try await put("sku", "Cap", sku: "LINEN-7")
    try await put("prefix", "Linens", text: "linen")
    try await put("word", "Linen shirt")
    try await put("draft", "Linen", status: .draft)
    try await put("inside", "Kremlinen")
    #expect(try await find("linen") == ["word", "prefix", "tag", "sku", "inside", "text"])
    #expect(try await find("l") == ["prefix", "word", "tag", "sku", "text"])
    #expect(try await find("lin apr") == ["text"])
    #expect(try await find("linen-7") == ["sku"])
    #expect(try await shop.bench.send(ListAllProducts(query: "linen", status: .draft)).items.map(\.handle) == ["draft"])
    try await put("word", "Cotton shirt")
    #expect(try await find("linen shirt") == [])
    #expect(try await find("cot") == ["word"])
  }

  @Test func caseAccentsAndScriptsMakeNoDifference() async throws {
    try await put("it", "Crème Bru\u{302}lée Größe Łódź İzmir ΚΑΦΈΣ Чай 抹茶碗 ｗｉｄｅ")
    for query in ["CREME", "brûl", "grosse", "GRÖẞE", "lodz", "izmir", "καφες", "чАЙ", "ч", "茶", "wide"] {
      #expect(try await find(query) == ["it"], "\(query)")
    }
  }

  @Test func onlyADescriptionsVisibleTextIsSearched() async throws {
    let html = """
      <p class="hidden>secret">Caf&eacute;&nbsp;<b>m</b>ug</p><p>na&#xEF;ve &amp; 3 < 4 R&D</p><!-- <i>note</i> -->
      <STYLE>p { color: red }</STYLE>last <unclosed
      """
    try await put("it", "It", text: html)
    #expect(try await find("cafe mug naive 4 last unclosed") == ["it"])
    for query in ["class", "secret", "nbsp", "amp", "note", "color", "style", "mugna"] {
      #expect(try await find(query) == [], "\(query)")
    }
  }

  @Test func nothingTypedIsSyntax() async throws {
    try await put("it", "Salt and pepper")
    for query in ["salt AND", "\"salt", "salt*", "!salt", "-salt", "(salt:*", "salt' & \\", "^salt", " "] {
      #expect(try await find(query) == ["it"], "\(query)")
    }
    for query in ["salt OR sugar", "salt NOT sugar", "terms:salt", "*", "'", "\u{301}"] {
      #expect(try await find(query) == [], "\(query)")
    }
    let wordy = ListProducts(query: (1...33).map(String.init).joined(separator: " "))
    #expect(try await shop.bench.refusal(of: wordy).code == .invalid)
  }

  @Test func theLargestProductIsIndexed() async throws {
    let tag = String(repeating: "🧥", count: 255)
    try await put("it", "It", text: (0..<30_000).map { "w\($0)" }.joined(separator: " "), tags: [tag])
    #expect(try await find("w29999") == ["it"])
    #expect(try await all(ListProducts(tag: tag)) == ["it"])
  }

  @Test func everySortPagesThroughTiesWithAnyFilter() async throws {
    let numbers = Array(0..<60)
    func price(_ number: Int) -> Int { number * 7 % 5 * 100 }
    for number in numbers {
      try await put(
        "\(number)", "Item \(number * 3 % 4)", text: number % 29 == 0 ? "rare" : nil,
        tags: number % 2 == 0 ? ["Even"] : ["evening"], price: price(number))
    }
    let orders: [ProductSort: [Int]] = [
      .title: numbers.sorted { ($0 * 3 % 4, $0) < ($1 * 3 % 4, $1) }, .newest: numbers.reversed(),
      .priceLow: numbers.sorted { (price($0), $0) < (price($1), $1) },
      .priceHigh: numbers.sorted { (price($0), $0) > (price($1), $1) },
    ]
    let filters: [(ListProducts, (Int) -> Bool)] = [
      (ListProducts(limit: 7), { _ in true }), (ListProducts(query: "rare", limit: 1), { $0 % 29 == 0 }),
      (
        ListProducts(query: "it", tag: "EVEN", minPrice: 100, maxPrice: 300, limit: 2),
        { $0 % 2 == 0 && (100...300).contains(price($0)) }
      ),
    ]
    for (sort, order) in orders {
      for (var request, passes) in filters {
        request.sort = sort
        #expect(try await all(request) == order.filter(passes).map(String.init), "\(request)")
      }
    }
  }

  @Test func aCursorHoldsItsPlaceAndFitsOnlyItsOwnList() async throws {
    for title in ["b", "c", "d"] { try await put(title, title) }
    let cursor = try #require(try await shop.bench.send(ListProducts(limit: 1)).nextCursor)
    try await put("a", "a")
    try await put("b", "b", status: .archived)
    #expect(try await all(ListProducts(cursor: cursor)) == ["c", "d"])
    for request in [
      ListProducts(sort: .priceLow, cursor: cursor), ListProducts(query: "c", cursor: cursor),
      ListProducts(market: "europe", cursor: cursor), ListProducts(inStock: true, cursor: cursor),
      ListProducts(cursor: cursor + "6"), ListProducts(cursor: "b"), ListProducts(minPrice: 2, maxPrice: 1),
    ] {
      #expect(try await shop.bench.refusal(of: request).code == .invalid)
    }
  }

  @Test func tagsAreCountedOnWhatIsForSale() async throws {
    try await put("a", "A", tags: ["Wool", "Été"])
    try await put("b", "B", tags: ["e\u{301}te\u{301}", "Gone"])
    try await put("c", "C", tags: ["Wool", "Draft"], status: .draft)
    try await put("b", "B", tags: ["e\u{301}te\u{301}"])
    let counts = [TagCount(tag: "été", products: 2), TagCount(tag: "wool", products: 1)]
    #expect(try await shop.bench.send(ListTags(), as: .guest).items == counts)
    let first = try await shop.bench.send(ListTags(limit: 1))
    #expect(first.items == [counts[0]])
    #expect(try await shop.bench.send(ListTags(cursor: first.nextCursor)) == Page(items: Array(counts.dropFirst())))
    #expect(try await shop.bench.send(ListTags(market: "europe")).items == [])
    #expect(try await all(ListProducts(tag: "été")) == ["a", "b"])
  }
}
