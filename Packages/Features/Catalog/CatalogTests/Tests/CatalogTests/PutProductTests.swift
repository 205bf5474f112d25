import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

struct PutProductTests {
  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  @Test func whatAnAdminReadsCanBePutBackAndChangesNothing() async throws {
    let first = try await shop.bench.send(
      PutProduct(
        handle: "茶碗-é", title: "Bowl'; --", description: "<p>One\ntwo</p>", status: .draft,
        tags: ["Tea", " tea", "Clay"],
        images: [ProductImage(url: "https://example.com/a.jpg", alt: "A bowl")],
        variants: [
          .init(
            sku: "碗 1/2", prices: ["USD": 1999, "JPY": 3000], compareAtPrices: ["USD": 2500], weightGrams: 300,
            taxClass: "reduced", requiresShipping: false),
          .variant("", size: "L"),
        ], metadata: ["kiln": "3"]))
    #expect(first.tags == ["Tea", "Clay"])
    #expect(first.variants.map(\.sku) == ["碗 1/2", nil])
    #expect(try await shop.product("茶碗-é") == first)

    var json = try JSON(encoding: first, absence: .null)
    for key in ["id", "createdAt", "updatedAt", "version"] { json[key] = nil }
    shop.bench.clock.advance(seconds: 60)
    #expect(try await shop.bench.send(PutProduct(validating: json)) == first)
  }

  @Test func variantsAreMatchedByIDThenSKUThenOptions() async throws {
    let old = try await shop.put("tee", .variant("A", size: "S"), .variant("B", size: "M"), .variant("C", size: "L"))
      .variants.map(\.id)
    shop.bench.clock.advance(seconds: 60)
    let new = try await shop.put(
      "tee", .variant("Z", size: "L"), .variant("B", size: "S"), .variant("C", size: "XL", id: old[0]),
      .variant("N", size: "XS"))
    #expect(new.variants.prefix(3).map(\.id) == [old[2], old[1], old[0]])
    #expect(!old.contains(new.variants[3].id))
    #expect(new.updatedAt == new.createdAt.adding(seconds: 60))
    #expect(try await shop.product("tee") == new)
  }

  @Test func aSKUThatSiblingsShareNeverTurnsOneSizeIntoAnother() async throws {
    let old = try await shop.put("tee", .variant("A", size: "S"), .variant("A", size: "M")).variants.map(\.id)
    let new = try await shop.put("tee", .variant("A", size: "M"), .variant("A", size: "L")).variants.map(\.id)
    #expect(new[0] == old[1])
    #expect(!old.contains(new[1]))
  }

  @Test func aVariantLeftOutIsArchivedAndCanComeBack() async throws {
    let ids = try await shop.put("tee", .variant("A"), .variant("B")).variants.map(\.id)
    #expect(try await shop.put("tee", .variant("A"), .variant("C")).variants.map(\.sku) == ["A", "C"])
    #expect(try await shop.variants(ids).mapValues(\.isOnSale) == [ids[0]: true, ids[1]: false])
    #expect(try await shop.put("tee", .variant("B")).variants.map(\.id) == [ids[1]])
    #expect(try await shop.variants(ids).mapValues(\.isOnSale) == [ids[0]: false, ids[1]: true])
  }

  @Test func contradictoryVariantsAreRefusedByField() async throws {
    let tee = try await shop.put("tee", .variant("A"))
    let id = tee.variants[0].id
    let foreign = try await shop.put("cap", .variant("B")).variants[0].id
    let size = VariantOption(name: "Size", value: "S")
    let cases: [(String, [PutProduct.Variant])] = [
      ("variants[0].id", [.variant("A", id: foreign)]),
      ("variants[1].id", [.variant("A", id: id), .variant("B", id: id)]),
      ("variants[1]", [.variant("A", size: "S"), .variant("A", size: "S")]),
      ("variants[0].options[1].name", [.init(options: [size, size], prices: [:])]),
      ("variants", []),
    ]
    for (field, variants) in cases {
      let problem = try await shop.bench.refusal(of: PutProduct(handle: "tee", title: "New", variants: variants))
      #expect(problem.errors?.map(\.field) == [field])
    }
    #expect(try await shop.product("tee") == tee)
  }

  @Test func concurrentPutsOfANewHandleMakeOneProduct() async throws {
    let products = try await concurrently(12) { _ in try await shop.put("tee", .variant("A")) }.map { try $0.get() }
    #expect(Set(products.flatMap(\.variants).map(\.id)).count == 1)
    #expect(try await shop.allProducts().count == 1)
  }

  @Test func aGuestCannotPut() async throws {
    let put = PutProduct(handle: "tee", title: "Tee", variants: [.variant("A")])
    #expect(try await shop.bench.refusal(of: put, as: .guest).code == .unauthorized)
  }
}
