import CatalogInterface
import CoreServicesMocks
import Models
import Testing

struct VariantLookupTests {
  let shop: CatalogBench

  init() async throws { shop = try await CatalogBench() }

  @Test func anIDOrASKUNamesAVariantAndAnythingElseIsLeftOut() async throws {
    let id = try await shop.put("tee", .variant("Tée \"1\"/2")).variants[0].id
    let other = try await shop.put("cap", .variant(id.rawValue)).variants[0].id
    let resolved = try await shop.resolve("Tée \"1\"/2", VariantReference(id), VariantReference(other), "nothing")
    #expect(resolved == ["Tée \"1\"/2": id, VariantReference(id): id, VariantReference(other): other])
  }

  @Test func aRepeatedSKUIsAmbiguousUntilOneIsArchived() async throws {
    let tee = try await shop.put("tee", .variant("A")).variants[0].id
    let cap = try await shop.put("cap", .variant("A")).variants[0].id
    await #expect(throws: CatalogError.ambiguousSKU("A", variants: [tee, cap].sorted())) { try await shop.resolve("A") }
    try await shop.bench.send(ArchiveProduct(handle: "tee"))
    #expect(try await shop.resolve("A") == ["A": cap])
  }

  @Test func anArchivedProductsVariantIsStillFoundButNotOnSale() async throws {
    let product = try await shop.put("tee", tags: ["Summer"], .variant("A", size: "M"))
    let id = product.variants[0].id
    #expect(try await shop.bench.send(ArchiveProduct(handle: "tee")).status == .archived)
    #expect(try await shop.resolve("A") == ["A": id])
    var expected = CatalogVariant(
      id: id, sku: "A", title: "TEE", options: [VariantOption(name: "Size", value: "M")], tags: ["Summer"],
      prices: ["USD": 1000], isOnSale: false)
    expected.productId = product.id
    #expect(try await shop.variants([id, "var_unknown"]) == [id: expected])
  }
}
