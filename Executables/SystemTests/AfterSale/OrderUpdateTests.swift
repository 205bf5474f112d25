import AuthInterface
import Models
import NotificationsInterface
import OrdersInterface
import PricingInterface
import Testing

struct OrderUpdateTests {
  private let shop: SellingShop

  init() async throws { shop = try await SellingShop() }

  @Test func aNewAddressChangesNoAmountAndWarnsOfItsTax() async throws {
    let order = try await shop.buy(["MUG": 3], code: "THIRD")
    try await shop.admin.send(DeletePromotion(promotionId: "third"))
    var address = Address.portland
    address.line1 = "2 Main St"
    #expect(try await shop.admin.send(UpdateOrder(orderId: order.id, shippingAddress: .set(address))).warnings == nil)

    (address.region, address.postcode) = ("NV", "89101")
    let moved = try await shop.admin.send(UpdateOrder(orderId: order.id, shippingAddress: .set(address)))
    #expect(moved.warnings == ["The new address would bear no tax, in place of Tax 10%. No amount has changed."])
    #expect((moved.totals, moved.lines, moved.balance) == (order.totals, order.lines, 0))
    #expect(try await shop.get(order).shippingAddress == address)
    #expect(
      try await shop.admin.refusal(of: UpdateOrder(orderId: order.id, note: .set("Late"), version: order.version)).code
        == .conflict)
  }

  @Test func aNewEmailIsFoundAndWrittenTo() async throws {
    let order = try await shop.buy(["MUG": 1])
    try await shop.admin.send(UpdateOrder(orderId: order.id, email: .set("Bo@example.com")))
    try await shop.admin.send(FulfillOrder(orderId: order.id))
    #expect(try await shop.admin.send(ListOrders(email: "bo@example.com")).items.map(\.id) == [order.id])
    #expect(try await shop.admin.send(ListMail()).items.first?.letter.to == "Bo@example.com")
    #expect(try await shop.admin.refusal(of: UpdateOrder(orderId: order.id, email: .clear)).code == .invalid)
  }

  @Test func theMerchantsWordsReachNoBuyerAndGoWithAnErasure() async throws {
    let ada = try await shop.base.register()
    let order = try await ada.buy(["MUG": 3])
    try await shop.admin.send(
      UpdateOrder(orderId: order.id, note: .set("secret note"), privateMetadata: .set(["risk": "secret"])))
    try await shop.admin.send(
      EditOrder(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 2)], reason: "secret edit"))
    let seen = try await shop.admin.send(RefundOrder(orderId: order.id, amount: 1100, reason: "secret refund"))
    #expect(
      [seen.note, seen.edits?.first?.reason, seen.refunds.first?.reason] == [
        "secret note", "secret edit", "secret refund",
      ])

    let customer = try await ada.send(GetOwnCustomer()).id
    let shown: [Any] = try await [
      ada.send(GetOrder(orderId: order.id)), ada.send(ListOwnOrders()), shop.admin.send(ListMail()),
      shop.admin.send(ExportCustomer(customerId: customer)),
    ]
    #expect(!"\(shown)".contains("secret "))
    try await shop.base.wait()
    try await shop.admin.send(EraseCustomer(customerId: customer))
    #expect(try await shop.base.tables(holding: ["secret note", "secret edit", "secret refund"]) == [])
  }

  @Test func aCarriersLinkFollowsACorrectedNumber() async throws {
    let order = try await shop.buy(["MUG": 1])
    var shipment = try await shop.admin.send(
      FulfillOrder(orderId: order.id, tracking: .init(carrier: "U.P.S.", number: "1Z 1&2"))
    ).fulfillments[0]
    #expect(shipment.tracking?.url == "https://www.ups.com/track?tracknum=1Z1%262")

    shipment.tracking?.number = "1Z3"
    let mended = try await shop.admin.send(
      UpdateFulfillment(orderId: order.id, fulfillmentId: shipment.id, tracking: shipment.tracking.map(Patch.set)))
    #expect(mended.fulfillments[0].tracking?.url == "https://www.ups.com/track?tracknum=1Z3")
    #expect(try await shop.subjects().last == "New tracking for order #1001")
  }

  @Test func aShipmentIsUndoneUnlessItsUnitsHaveComeBack() async throws {
    let order = try await shop.buy(["MUG": 3], isSent: true)
    let undone = try await shop.admin.send(
      CancelFulfillment(orderId: order.id, fulfillmentId: order.fulfillments[0].id))
    #expect((undone.status, undone.fulfillmentStatus) == (.open, .unfulfilled))
    let level = try await shop.admin.stock("MUG")
    #expect((level.onHand, level.reserved) == (10, 3))

    let again = try await shop.admin.send(FulfillOrder(orderId: order.id))
    _ = try await shop.takeBack(1, of: again)
    #expect(
      try await shop.admin.refusal(of: CancelFulfillment(orderId: order.id, fulfillmentId: again.fulfillments[0].id))
        .code == .invalidState)
    try await shop.expectBooksToBalance()
  }

  @Test func unitsThatAreWrittenOffDoNotGoBackOnSale() async throws {
    let order = try await shop.buy(["MUG": 3])
    let preview = try await shop.admin.keyed("a-key-for-a-preview").send(
      RefundOrder(orderId: order.id, lines: order.units(2), writeOff: true, preview: true))
    #expect(preview.refunded == 2200)
    #expect(try await shop.get(order) == order)

    try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(2), writeOff: true))
    let level = try await shop.admin.stock("MUG")
    #expect((level.onHand, level.reserved) == (8, 1))
    try await shop.expectBooksToBalance()
  }
}
