import Models
import OrdersInterface
import Testing

/// What is read through an index or a table of sums, against the orders themselves.
struct OrderListTests {
  let shop: OrdersBench
  let start: Timestamp
  let orders: [Order]

  /// An order every seven hours. Most are sent, refunded or cancelled, five orders later.
  init() async throws {
    let shop = try await OrdersBench()
    (self.shop, start) = (shop, shop.bench.clock.now)
    var ids: [OrderID] = []
    for index in 0..<30 {
      ids.append(try await shop.place(isPaid: index % 5 != 0).id)
      if index == 14 { try await shop.bench.runDueJobs() }
      shop.bench.clock.advance(seconds: index % 3 == 0 ? 0 : 7 * 3600)
      guard index >= 5 else { continue }
      switch index % 5 {
      case 0: try await shop.send(CancelOrder(orderId: ids[index - 5]))
      case 1: try await shop.send(FulfillOrder(orderId: ids[index - 5]))
      case 2: try await shop.send(RefundOrder(orderId: ids[index - 5], amount: 100))
      case 3: try await shop.send(FulfillOrder(orderId: ids[index - 5], lines: [.tee]))
      default: break
      }
    }
    orders = try await shop.send(ListOrders(limit: 250)).items
  }

  @Test func everyFilterPagesThroughExactlyItsOrders() async throws {
    let (from, before) = (orders[24].placedAt, orders[3].placedAt)
    let filters: [(ListOrders, (Order) -> Bool)] = [
      (ListOrders(status: .open), { $0.status == .open }),
      (ListOrders(paymentStatus: .partiallyRefunded), { $0.paymentStatus == .partiallyRefunded }),
      (ListOrders(fulfillmentStatus: .unfulfilled), { $0.fulfillmentStatus == .unfulfilled }),
      (ListOrders(placedFrom: from, placedBefore: before), { (from..<before).contains($0.placedAt) }),
      (ListOrders(paymentStatus: .paid, placedBefore: before), { $0.paymentStatus == .paid && $0.placedAt < before }),
      (
        ListOrders(status: .canceled, email: "bo@example.com", placedFrom: from),
        { $0.status == .canceled && $0.placedAt >= from }
      ),
    ]
    for (filter, passes) in filters {
      var (request, found) = (filter, [Int]())
      request.limit = 2
      repeat {
        let page = try await shop.send(request)
        found += page.items.map(\.number)
        request.cursor = page.nextCursor
      } while request.cursor != nil
      #expect(found.count > 2 && found == orders.filter(passes).map(\.number))
    }
  }

  @Test func anExportOfAPeriodHasTheRowsThatTheWholeHasOfIt() async throws {
    func rows(from: Timestamp? = nil, before: Timestamp? = nil) async throws -> [Substring] {
      var (request, text) = (ExportSales(from: from, before: before), "")
      repeat {
        let page = try await shop.send(request)
        text += page.csv
        request.cursor = page.nextCursor
      } while request.cursor != nil
      return Array(text.split(separator: "\r\n").dropFirst())
    }
    let all = try await rows()
    #expect(all.count == 40)
    for day in -1...7 {
      let from = Timestamp(milliseconds: (start.milliseconds / 86_400_000 + day) * 86_400_000)
      let expected = all.filter { $0.hasPrefix(from.description.prefix(10)) }
      #expect(try await rows(from: from, before: from.adding(seconds: 86_400)) == expected)
    }
  }

  @Test func salesAreTheSameBeforeAndAfterTheyAreFolded() async throws {
    let report = try await shop.send(GetSales(days: 10))
    for sales in report.sales {
      let ofTheDay = orders.filter {
        $0.paid > 0 && (sales.day..<sales.day.adding(seconds: 86_400)).contains($0.placedAt)
      }
      #expect(sales.orders == ofTheDay.count)
      #expect(sales.net == ofTheDay.map { $0.paid - $0.refunded }.reduce(0, +))
    }
    #expect(report.sales.map(\.orders).reduce(0, +) == 24)
    try await shop.bench.runDueJobs()
    #expect(try await shop.send(GetSales(days: 10)) == report)
  }
}
