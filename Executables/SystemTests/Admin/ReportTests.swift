import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import StoreInterface
import Testing

@testable import ShopComposition

struct ReportTests {
  let shop: SellingShop
  var admin: Visitor { shop.admin }

  init() async throws { shop = try await SellingShop() }

  private func rows(_ kind: Report.Kind) async throws -> [Report.Row] {
    let report = try await admin.send(GetReport(report: kind, from: "2000-01-01", to: "2100-01-01"))
    #expect(report.isComplete)
    return report.rows
  }

  private func lines(_ kind: Report.Kind) async throws -> [String] {
    try await rows(kind).map { "\($0.name)|\($0.detail ?? "")|\($0.count)|\($0.amount)|\($0.tax)" }
  }

  private func sum(_ column: String, lines: Bool = false) async throws -> Money {
    let rows = try await admin.send(ExportSales(lines: lines)).csv.split(whereSeparator: \.isNewline).map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    let place = try #require(rows[0].firstIndex(of: column[...]))
    return rows.dropFirst().total { Money(Int($0[place].replacing(".", with: "")) ?? 0) }
  }

  @Test func theAccountantsDatesAreByTheZoneThatIsAskedFor() async throws {
    #expect(try await shop.buy(["MUG": 1]).placedAt.description.hasPrefix("2030-01-01T00:00:00"))
    #expect(try await admin.send(ExportSales(timeZone: "America/New_York")).csv.contains("2029-12-31 19:00:00,1001,"))
    #expect(try await admin.refusal(of: ExportSales(timeZone: "Mars/Olympus")).code == .invalid)
  }

  @Test func eachReportHasTheRightFigures() async throws {
    let order = try await shop.buy(["MUG": 3, "TEE": 1], isSent: true)
    let day = order.placedAt.description.prefix(10)
    #expect(try await lines(.sales) == ["\(day)||1|5500|550"])
    try await admin.send(RefundOrder(orderId: order.id, lines: order.units(2)))
    #expect(try await lines(.products) == ["TEE|TEE|1|2000|200", "MUG|MUG|1|1000|100"])
    #expect(try await lines(.tax) == ["US-OR||1|3500|0", "US-OR|Tax 10%|0|0|350"])
    #expect(try await lines(.refunds) == ["\(day)||1|-2000|-200"])
    #expect(try await lines(.payments) == ["test||1|3850|0"])
    try await admin.send(CancelOrder(orderId: shop.buy(["MUG": 4]).id))
    #expect(try await lines(.products) == ["TEE|TEE|1|2000|200", "MUG|MUG|1|1000|100"])
    _ = try await shop.buy(["MUG": 1], code: "THIRD")
    #expect(try await lines(.discounts) == ["third|THIRD|1|333|0"])
  }

  @Test func theBestSellersOfALongPeriodAreThoseThatAddingUpGives() async throws {
    var dice = SeededRandom(seed: 3)
    // Products differ in when they sold, so that the best of all time are not the best of a period.
    var figures: [(product: String, day: String, amount: Int)] = []
    for day in 0..<150 {
      let name = "2020-01-01".day(after: day)
      for product in 0..<200 {
        let rank: Int = 1 + (product + day / 30 * 37) % 200
        figures.append(("P\(product)", name, Int.random(in: -100...(200_000 / rank), using: &dice)))
      }
    }
    try await shop.base.database.write { [figures] database in
      let rows: [SQL] = figures.map { "('products', \($0.day), 'USD', \($0.product), '', 1, \($0.amount), 0)" }
      for start in stride(from: 0, to: rows.count, by: 1000) {
        try database.perform(
          "INSERT INTO orders_figures VALUES \(sql: Array(rows.dropFirst(start).prefix(1000)).joined(separator: ", "))")
      }
      try database.perform(
        "INSERT INTO orders_product_bounds SELECT currency, name, detail, SUM(amount) FROM orders_figures WHERE amount > 0 GROUP BY 1, 2, 3"
      )
    }
    for limit in [1, 10, 150, 300] {
      let sums = figures.filter { $0.day >= "2020-02-10" }.reduce(into: [String: Int]()) {
        $0[$1.product, default: 0] += $1.amount
      }
      let report = try await admin.send(
        GetReport(report: .products, from: "2020-02-10", to: "2020-12-31", limit: limit))
      #expect(
        report.rows.map(\.name) == sums.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.prefix(limit).map(\.key))
      #expect(report.rows.allSatisfy { $0.count == 110 && $0.amount.minorUnits == sums[$0.name] })
    }
  }

  @Test(arguments: [1, 2, 3])
  func aSwappedSizeKeepsItsDiscountThroughToItsRefund(swapped: Int) async throws {
    let sizes = ["S", "M"].map {
      PutProduct.Variant(sku: $0, options: [.init(name: "Size", value: $0)], prices: ["USD": 1000])
    }
    try await admin.send(PutProduct(handle: "hat", title: "Hat", variants: sizes))
    let order = try await shop.buy(["S": 3], code: "THIRD")
    let edited = try await admin.send(
      EditOrder(
        orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 3 - swapped)],
        add: [.init(variant: "M", quantity: swapped)], keepDiscounts: true))
    #expect(edited.totals == order.totals && edited.promotions == order.promotions && edited.taxes == order.taxes)
    let line = try #require(edited.lines.last)
    let refunded = try await admin.send(
      RefundOrder(orderId: order.id, lines: [.init(lineId: line.id, quantity: swapped)])
    ).refunded
    #expect(refunded == [733, 1467, 2201][swapped - 1])
    #expect(try await lines(.discounts) == ["third|THIRD|1|999|0"])
    #expect(try await shop.base.system.audit() == [])
  }

  @Test func onlyAsManyUnitsKeepADiscountAsHadIt() async throws {
    let sizes = ["S", "M", "L"].map {
      PutProduct.Variant(sku: $0, options: [.init(name: "Size", value: $0)], prices: ["USD": 1000])
    }
    try await admin.send(PutProduct(handle: "hat", title: "MUG", variants: sizes))
    let order = try await shop.buy(["S": 2], code: "THIRD")
    func more(for added: [Order.Addition]) async throws -> Money {
      try await admin.send(
        EditOrder(
          orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 0)], add: added, preview: true,
          keepDiscounts: true)
      ).totals.total - order.totals.total
    }
    #expect(try await more(for: [.init(variant: "M"), .init(variant: "L")]) == 0)
    #expect(try await more(for: [.init(variant: "M", quantity: 3)]) == 1100)
    #expect(try await more(for: [.init(variant: "MUG", quantity: 2)]) == 733)
  }

  @Test func aProductsBoundIsNotLoweredByARefund() async throws {
    let order = try await shop.buy(["MUG": 3], isSent: true)
    _ = try await rows(.products)
    try await admin.send(RefundOrder(orderId: order.id, lines: order.units(2)))
    #expect(try await rows(.products).map(\.amount) == [1000])
    #expect(
      try await shop.base.database.read { try $0.row("SELECT bound FROM orders_product_bounds")?["bound"] } == 3000)
  }

  @Test func theyAgreeWithTheExportAfterEveryKindOfChange() async throws {
    let first = try await shop.buy(["MUG": 3, "GIFT": 1], code: "THIRD")
    let unpaid = try await shop.buy(["MUG": 1], code: "THIRD", by: PaymentMethod(provider: "manual"))
    let sent = try await shop.buy(["MUG": 2], cards: [shop.issue(700)], isSent: true)
    for step in 0..<5 {
      try await shop.base.wait(seconds: step == 0 ? 0 : 40_000)
      switch step {
      case 0: try await admin.send(first.edit(1, add: "TEE"))
      case 1: try await admin.send(CancelOrder(orderId: unpaid.id))
      case 2: try await admin.send(RefundReturn(returnId: shop.takeBack(1, of: sent).id, fee: 150))
      case 3: try await admin.send(RefundOrder(orderId: sent.id, amount: 123))
      default: try await admin.send(UpdateStore(timeZone: .set("Asia/Kathmandu")))
      }
      let exported = try await [sum("Net"), sum("Tax")]
      for kind in [Report.Kind.sales, .tax] {
        #expect(try await [rows(kind).total(of: \.amount), rows(kind).total(of: \.tax)] == exported)
      }
      #expect(try await [sum("Net", lines: true), sum("Tax", lines: true)] == exported)
      #expect(try await rows(.discounts).total(of: \.amount) == sum("Discount"))
      #expect(try await rows(.payments).total(of: \.amount) == admin.orders().total { $0.paid - $0.refunded })
    }
    #expect(try await Set(shop.exported("Postcode")) == ["97201"])
  }

  @Test func aSaleCountsOnTheShopsDayEvenAfterItsZoneChanges() async throws {
    let order = try await shop.buy(["MUG": 1])
    for zone in ["Pacific/Kiritimati", "Pacific/Pago_Pago"] {
      try await admin.send(UpdateStore(timeZone: .set(zone)))
      #expect(
        try await rows(.sales).map(\.name) == [
          String(TimeZoneID(rawValue: zone).wallClock(at: order.placedAt).prefix(10))
        ])
    }
    #expect(
      try await admin.refusal(of: GetReport(report: .sales, from: "2030-02-30", to: "2030-03-01")).errors?.first?.field
        == "from")
  }

  @Test func guestsAreFoundByPartOfTheirNameOrAddressWithTheirTotals() async throws {
    var address = Address.portland
    address.name = "Jürgen Großmann"
    for email in ["jg@roast.example", "JG@roast.example"] {
      try await shop.guest.pay(shop.guest.checkOut(shop.guest.cart(["MUG": 1]), email: email, to: address))
    }
    try await shop.base.wait(seconds: 5)
    let order = try await shop.buy(["MUG": 1])
    for query in ["jurg", "mann Jü", "roast.ex"] {
      #expect(
        try await admin.send(ListBuyers(query: query)).items.map { "\($0.email) \($0.orders) \($0.spent["USD"] ?? 0)" }
          == ["jg@roast.example 2 3300"])
    }
    #expect(try await admin.send(ListBuyers(query: "%")).items == [])
    let first = try await admin.send(ListBuyers(sort: .spent, limit: 1))
    #expect(
      try await (first.items + admin.send(ListBuyers(sort: .spent, cursor: first.nextCursor)).items).map(\.orders) == [
        2, 1,
      ])
    try await admin.send(UpdateOrder(orderId: order.id, email: .set("jg@roast.example")))
    #expect(try await admin.send(ListBuyers()).items.map(\.orders) == [3])
  }
}

extension String {
  fileprivate func day(after days: Int) -> String {
    TimeZoneID.utc.time(atWallClock: self).map { String($0.adding(seconds: days * 86_400).description.prefix(10)) }
      ?? self
  }
}
