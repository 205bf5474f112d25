import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import Testing

struct LedgerTests {
  let shop: InventoryBench
  var bench: TestBench { shop.bench }

  init() async throws { shop = try await InventoryBench() }

  @Test func aVariantIsTrackedFromItsFirstCountUntilItIsUntracked() async throws {
    #expect(try await shop.level() == .mug(tracked: false, onHand: 0, available: 0))
    #expect(try await bench.send(SetStock(variant: "var_mug", onHand: 5)) == .mug(onHand: 5, available: 5))
    #expect(try await bench.send(UntrackStock(variant: "MUG")) == .mug(tracked: false, onHand: 0, available: 0))
    #expect(try await shop.mugs(for: "a") == nil)
    #expect(try await shop.ledger().map(\.by) == [-5, 5])
  }

  @Test func aCountKeepsTheBackorderSettingUnlessItGivesOne() async throws {
    try await shop.count(1, backorder: true)
    try await shop.count(2)
    #expect(try await shop.level().allowBackorder)

    try await shop.count(2, backorder: false)
    #expect(try await shop.level() == .mug(onHand: 2, available: 2))
  }

  @Test func theLedgerHasEachChangeToTheStockOnHandAndNothingElse() async throws {
    let start = bench.clock.now
    try await shop.count(10)
    try await shop.count(10)
    try await shop.count(3, of: "TEE-M")
    try await shop.hold(["var_mug": 1], for: "a")
    bench.clock.advance(seconds: 60)
    try await bench.send(AdjustStock(variant: "MUG", by: -2, reason: "Dropped"))

    let expected = [
      StockMovement(
        kind: .adjustment, by: -2, onHand: 8, reason: "Dropped", createdAt: start.adding(seconds: 60),
        location: .default),
      StockMovement(kind: .count, by: 10, onHand: 10, createdAt: start, location: .default),
    ]
    #expect(try await shop.ledger() == expected)
  }

  @Test func pagesNeitherSkipNorRepeatWhileTheLedgerGrows() async throws {
    for onHand in 1...4 { try await shop.count(onHand) }

    let first = try await bench.send(ListStockMovements(variant: "MUG", limit: 2))
    try await shop.count(5)
    let second = try await bench.send(ListStockMovements(variant: "MUG", cursor: first.nextCursor, limit: 2))

    #expect((first.items + second.items).map(\.onHand) == [4, 3, 2, 1])
    #expect(second.nextCursor == nil)
    #expect(
      try await bench.refusal(of: ListStockMovements(variant: "MUG", cursor: "x"))
        == Problem(.invalid, field: "cursor", "is not from this list"))
  }

  @Test(arguments: [(-4, -1), (999_999_998, 1_000_000_001)])
  func anAdjustmentMayNotLeaveTheRange(by: Int, result: Int) async throws {
    try await shop.count(3)

    let problem = try await bench.refusal(of: AdjustStock(variant: "MUG", by: by))

    #expect(
      problem == Problem(.invalid, field: "by", "would leave \(result) on hand, which is not from 0 to 1000000000"))
    #expect(try await shop.level().onHand == 3)
  }

  @Test func adjustmentsMadeAtOnceAllCountEvenOnANewVariant() async throws {
    let results = await concurrently(20) { _ in try await bench.send(AdjustStock(variant: "MUG", by: 1)) }

    #expect(results.compactMap(\.problemCode) == [])
    #expect(try await shop.level() == .mug(onHand: 20, available: 20))
    #expect(try await shop.ledger().map(\.onHand) == Array((1...20).reversed()))
  }

  @Test func anImportChangesOnlyWhatItGives() async throws {
    func load(tracked: Bool? = nil, onHand: Int? = nil, backorder: Bool? = nil) async throws -> StockLevel {
      let level = ImportStock.Level(variantId: "var_mug", tracked: tracked, onHand: onHand, allowBackorder: backorder)
      try await bench.send(ImportStock(levels: [level]), as: .system)
      return try await shop.level()
    }

    #expect(try await load() == .mug(tracked: false, onHand: 0, available: 0))
    #expect(try await load(onHand: 6) == .mug(onHand: 6, available: 6))
    #expect(try await load(backorder: true) == .mug(onHand: 6, available: 6, backorder: true))
    #expect(try await load(tracked: false, onHand: 9) == .mug(tracked: false, onHand: 0, available: 0, backorder: true))
    #expect(try await shop.ledger().map(\.kind) == [.import, .import])
  }

  @Test func aDeliveryMayLeaveStockBelowZero() async throws {
    try await bench.send(ImportStock(levels: [ImportStock.Level(variantId: "var_mug", onHand: -5)]), as: .system)

    #expect(try await bench.send(AdjustStock(variant: "MUG", by: 2)) == .mug(onHand: -3, available: -3))
    #expect(try await shop.mugs(for: "a") == 0)
  }

  @Test func stockNeedsAnAdminAndAKnownVariant() async throws {
    #expect(try await bench.refusal(of: SetStock(variant: "MUG", onHand: 1), as: .guest).code == .unauthorized)
    #expect(
      try await bench.refusal(of: SetStock(variant: "HAT", onHand: 1))
        == Problem(.notFound, #"No variant has the id or SKU "HAT"."#))
  }
}
