import Models
import OrdersInterface
import Testing

struct OrdersExportTests {
  let shop: OrdersBench
  let basket: PricedBasket

  init() async throws {
    shop = try await OrdersBench()
    var basket = PricedBasket.mugsAndTee
    basket.taxes = try [
      Tax(name: "=State", percent: #require(Percent("7")), amount: 238),
      Tax(name: "City", percent: #require(Percent("3")), amount: 102),
    ]
    self.basket = basket
  }

  /// The type of each row, and its columns from Subtotal to Tax apportioned.
  private func rows(from: Timestamp? = nil, before: Timestamp? = nil) async throws -> [String] {
    var (text, cursor) = ("", String?.none)
    repeat {
      let piece = try await shop.send(ExportSales(from: from, before: before, cursor: cursor))
      (text, cursor) = (text + piece.csv, piece.nextCursor)
    } while cursor != nil
    return text.split(separator: "\r\n").dropFirst().map {
      let cells = $0.split(separator: ",", omittingEmptySubsequences: false)
      return ([cells[2]] + cells[12...20]).joined(separator: ",")
    }
  }

  @Test func refundsFallOnTheirOwnDatesAndBringEachRateToZero() async throws {
    let order = try await shop.place(basket)
    shop.bench.clock.advance(seconds: 60)
    let later = shop.bench.clock.now
    shop.answerRefunds(.failed)
    _ = try? await shop.send(RefundOrder(orderId: order.id, amount: 5))
    shop.answerRefunds(.succeeded)
    for amount: Money in [1000, 4740] { try await shop.send(RefundOrder(orderId: order.id, amount: amount)) }

    #expect(
      try await rows(before: later) == ["sale,50.00,1.00,5.00,54.00,57.40,'=State,7,2.38,", "sale,,,,,,City,3,1.02,"])
    #expect(
      try await rows(from: later) == [
        "refund,,,,-9.41,-10.00,'=State,7,-0.41,yes", "refund,,,,,,City,3,-0.18,yes",
        "refund,,,,-44.59,-47.40,'=State,7,-1.97,yes", "refund,,,,,,City,3,-0.84,yes",
      ])
  }

  @Test func anUnpaidOrderThatIsCanceledIsTakenBack() async throws {
    try await shop.send(CancelOrder(orderId: shop.place(basket, isPaid: false).id))
    #expect(
      try await rows().suffix(2) == [
        "cancellation,-50.00,-1.00,-5.00,-54.00,-57.40,'=State,7,-2.38,", "cancellation,,,,,,City,3,-1.02,",
      ])
  }

  @Test func everyOrderIsInOnePiece() async throws {
    for _ in 0..<251 { _ = try await shop.place(basket) }
    #expect(try await rows().count == 502)
    #expect(try await shop.fault(in: ExportSales(cursor: "-1")) == "cursor is not from this list")
  }
}
