import AuthInterface
import CoreServicesInterface
import InvoicesInterface
import Models
import OrdersInterface
import Testing

@testable import InvoicesImplementation
@testable import ShopComposition

struct InvoiceTests {
  private func lines(_ invoices: [Invoice]) -> [String] {
    invoices.map { "\($0.number) \($0.total) \($0.tax) \($0.corrects ?? "-")" }
  }

  @Test func theyCannotBeSwitchedOnWithoutASeller() async throws {
    let shop = try await Roastery(issuesInvoices: false)
    var seller = Roastery.seller
    seller.vatId = nil
    let refusals = try await [
      shop.admin.refusal(of: UpdateInvoiceSettings(enabled: true)),
      shop.admin.refusal(of: UpdateInvoiceSettings(enabled: true, seller: seller)),
    ]
    #expect(refusals.map { $0.errors?.first?.field } == ["seller", "seller.vatId"])
    _ = try await shop.buy(["MILL": 1])
    #expect(try await shop.invoices() == [])
  }

  @Test func eachRefundAndEditGetsACorrectionThoughTheInvoiceIsLate() async throws {
    let shop = try await Roastery()
    let order = try await shop.buy(["MILL": 2])
    try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(1)))
    try await shop.admin.send(RefundOrder(orderId: order.id, shipping: true))
    try await shop.wait(days: 1)
    let first = try await shop.xml(of: shop.invoices()[0])
    try await shop.admin.send(EditOrder(orderId: order.id, add: [.init(variant: "BEANS")]))
    #expect(
      try await lines(shop.invoices()) == [
        "RE-1 24395 3895 -", "RE-2 -11900 -1900 RE-1", "RE-3 -595 -95 RE-1", "RE-4 1070 70 RE-1",
      ])
    try await shop.admin.send(UpdateInvoiceSettings(footer: .set("New")))
    #expect(try await shop.xml(of: shop.invoices()[0]) == first)
    #expect(try await shop.admin.refusal(of: UpdateInvoiceSettings(firstNumber: 9)).code == .invalidState)
    #expect(try await shop.system.audit() == [])
  }

  @Test func oneThatIsAskedForEarlyIsNotRepeatedAndACancellationTakesItBack() async throws {
    let shop = try await Roastery()
    let transfer = PaymentMethod(provider: "manual")
    let (paid, dropped) = try await (shop.buy(["MILL": 1], by: transfer), shop.buy(["MILL": 1], by: transfer))
    #expect(try await shop.invoices() == [])
    for order in [paid, dropped, paid] { try await shop.admin.send(IssueInvoice(orderId: order.id)) }
    try await shop.admin.send(MarkOrderPaid(orderId: paid.id))
    try await shop.admin.send(CancelOrder(orderId: dropped.id))
    #expect(try await lines(shop.invoices()) == ["RE-1 12495 1995 -", "RE-2 12495 1995 -", "RE-3 -12495 -1995 RE-2"])
  }

  @Test func aWrongAddressIsMendedByAReplacement() async throws {
    let shop = try await Roastery()
    let order = try await shop.buy(["MILL": 1])
    try await shop.wait()
    try await shop.admin.send(UpdateOrder(orderId: order.id, billingAddress: .set(.vienna)))
    let new = try await shop.admin.send(IssueInvoice(orderId: order.id, replace: true))
    try await shop.admin.send(RefundOrder(orderId: order.id, amount: 119))
    #expect(
      try await lines(shop.invoices()) == [
        "RE-1 12495 1995 -", "RE-2 -12495 -1995 RE-1", "RE-3 12495 1995 -", "RE-4 -119 -19 RE-3",
      ])
    #expect(try await shop.xml(of: new).contains("Graben 1"))
  }

  @Test func twoDaemonsThatRaceLeaveNoGapOrRepeat() async throws {
    let shop = try await Roastery()
    let other = try Roastery.daemon(on: shop.database, clock: shop.clock, seed: 2, shop.register, shop.mailServer)
    var orders: [Order] = []
    for _ in 0..<8 { orders.append(try await shop.buy(["MILL": 1])) }
    try await withThrowingDiscardingTaskGroup { group in
      for daemon in [shop.system, other] {
        group.addTask { _ = try await daemon.jobs.runDueJobs() }
        for order in orders {
          group.addTask { _ = try await daemon.bus.send(IssueInvoice(orderId: order.id), Envelope(caller: .testAdmin)) }
        }
      }
    }
    #expect(try await shop.invoices().map(\.number) == (1...8).map { "RE-\($0)" })
  }

  @Test func aFailureLeavesTheOrderAndTakesNoNumber() async throws {
    let shop = try await Roastery()
    let fault = shop.system.bus.subscribe(to: InvoiceIssued.self) { _, _ in throw Problem(.internal, "No.") }
    let order = try await shop.buy(["MILL": 1])
    #expect(try await !shop.system.jobs.runDueJobs().isEmpty && order.paymentStatus == .paid)
    #expect(try await shop.admin.send(ListInvoices()).items == [])
    fault.cancel()
    try await shop.wait(days: 1)
    #expect(try await shop.invoices().map(\.number) == ["RE-1"])
  }

  @Test func bothFilesAreMailedAndOnlyTheBuyerFetchesThem() async throws {
    let shop = try await Roastery()
    let buyer = try await shop.customer().visitor
    let (order, other) = try await (shop.buy(["MILL": 1], as: buyer), shop.buy(["MILL": 1]))
    let id = try #require(await shop.invoices().first { $0.orderId == order.id }).id
    let mail = try #require(await shop.mails().first { $0.contains("Invoice RE-1") })
    #expect(mail.contains(#"filename="RE-1.pdf""#) && mail.contains(#"filename="RE-1.xml""#))
    let file = try await buyer.send(GetOrderInvoicePDF(orderId: order.id, invoiceId: id))
    #expect(file.bytes.starts(with: "%PDF".utf8))
    #expect(try await file == shop.admin.send(GetInvoicePDF(invoiceId: id)))
    #expect(try await shop.guest.refusal(of: GetOrderInvoicePDF(orderId: order.id, invoiceId: id)).code == .notFound)
    #expect(try await shop.guest.refusal(of: GetOrderInvoiceXML(orderId: other.id, invoiceId: id)).code == .notFound)
  }

  @Test func anErasedBuyerStaysUntilTheRetentionEnds() async throws {
    let shop = try await Roastery()
    try await shop.admin.send(UpdateInvoiceSettings(retentionYears: 1))
    let (buyer, id) = try await shop.customer()
    try await shop.admin.send(FulfillOrder(orderId: shop.buy(["MILL": 1], as: buyer).id))
    try await shop.wait()
    try await shop.admin.send(EraseCustomer(customerId: id))
    for (days, tables) in [(729, ["invoices_documents"]), (2, [])] {
      try await shop.wait(days: days)
      _ = try await shop.system.bus.send(ForgetInvoices(), Envelope(caller: .system))
      #expect(try await shop.database.tables(holding: ["Tal 1"]) == tables)
    }
    #expect(try await shop.invoices().map(\.isForgotten) == [true])
  }
}
