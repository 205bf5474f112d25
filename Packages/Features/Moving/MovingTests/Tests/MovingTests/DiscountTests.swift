import CoreServicesInterface
import CoreServicesMocks
import Models
import MovingImplementation
import MovingInterface
import PricingInterface
import SodiumDriver
import Testing

/// What Pricing is sent for each row of Shopify's discounts.
struct DiscountTests {
  private let bench: TestBench
  private let put: Stub<PutPromotion, Void> = Stub("promotion.put")

  init() async throws {
    bench = try await TestBench(migrations: [MovingBuilder.migrations])
    _ = try MovingBuilder(cryptography: Sodium()).build(on: bench.bus)
    _ = try bench.bus.handle(GetPromotion.self) { _, _ in throw Problem(.notFound, nil) }
    _ = try bench.bus.handle(PutPromotion.self) { [put] request, _ in
      try put(request)
      return Promotion(id: request.promotionId, kind: request.kind, priority: 0, exclusive: false, used: 0, held: 0)
    }
    put.arrange { _ in }
  }

  private func report(of rows: String) async throws -> ImportReport {
    let header = """
      Name,Value,Value Type,Type,Discount Class,Minimum Purchase Requirements,Combines with Order Discounts,\
      Customer Selection,Times Used In Total,Applies Once Per Customer,Usage Limit Per Code,Status,Start,End\n
      """
    let file = try await bench.send(UploadImportFile(file: Upload(bytes: Array((header + rows).utf8))))
    let id = try await bench.send(StartImport(fileId: file.id, currency: "USD")).id
    try await bench.runDueJobs()
    return try await bench.send(GetImportReport(importId: id))
  }

  @Test func aDiscountKeepsItsTermsAndOnlyTheUsesThatAreLeft() async throws {
    _ = try await report(
      of: """
        TEN,-10.0,percentage,Amount Off,order,50.0,,all,30,1,100,Active,2030-01-01 10:00:00 -0500,
        five,-5.00,fixed_amount,Amount Off,order,,1,all,0,,,Active,,
        SHIP,-100.0,percentage,Free Shipping,shipping,,,all,0,,,Active,,
        """)
    #expect(put.calls.map(\.kind) == [.percent, .fixed, .freeShipping])
    let (ten, five) = (put.calls[0], put.calls[1])
    #expect(ten.code == "TEN" && ten.percent == Percent("10") && ten.minSubtotals == ["USD": 5000])
    #expect(ten.usageLimit == 70 && ten.perCustomerLimit == 1 && ten.exclusive == true)
    #expect(ten.startsAt == Timestamp("2030-01-01T15:00:00Z"))
    #expect(five.amounts == ["USD": 500] && five.exclusive == false)
  }

  @Test(arguments: [
    "A,-50.0,percentage,Amount Off,product,,,all,0,,,Active,,",
    "A,-100.0,percentage,Buy X Get Y,product,,,all,0,,,Active,,",
    "A,-50.0,percentage,Amount Off,order,,,prerequisite,0,,,Active,,",
    "A,-50.0,percentage,Amount Off,order,3,,all,0,,,Active,,",
    "A,-50.0,percentage,Amount Off,order,,,all,0,,,Expired,,", "A,,app,App Discount,order,,,all,0,,,Active,,",
  ])
  func whatWouldGiveMoreThanItGaveIsLeftOut(row: String) async throws {
    #expect(try await report(of: row).notes.map(\.kind) == [.leftOut])
    #expect(put.calls.isEmpty)
  }
}
