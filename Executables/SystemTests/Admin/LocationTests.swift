import AuthInterface
import CatalogInterface
import CheckoutInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface
import Testing

@testable import ShopComposition

/// The stockroom has 10 mugs and 2 tees. The quay, which is second and where orders can be picked up, has 3 and 5.
struct LocationTests {
  let shop: SellingShop
  var admin: Visitor { shop.admin }

  init() async throws {
    shop = try await SellingShop()
    try await admin.send(PutLocation(locationId: "quay", name: "Quay", priority: 1, pickup: true, address: .portland))
    try await admin.send(
      CountStock(items: [
        .init(variant: "MUG", location: "quay", onHand: 3), .init(variant: "TEE", location: "quay", onHand: 5),
      ]))
  }

  /// On hand and reserved, at the stockroom and then at the quay.
  private func spread(_ sku: VariantReference) async throws -> [Int] {
    try await admin.stock(sku).locations?.flatMap { [$0.onHand, $0.reserved] } ?? []
  }

  private func pickUp(_ items: KeyValuePairs<VariantReference, Int>) async throws -> StartCheckout {
    StartCheckout(cartId: try await shop.guest.cart(items).id, email: "ada@example.com", pickupLocation: "quay")
  }

  @Test(arguments: [
    (1, 2, [10, 1, 3, 0], [2, 2, 5, 0]), (1, 3, [10, 0, 3, 1], [2, 0, 5, 3]), (4, 3, [10, 4, 3, 0], [2, 0, 5, 3]),
    (1, 6, [10, 1, 3, 0], [2, 2, 5, 4]),
  ])
  func anOrderGoesByPriorityAndIsSplitOnlyWhenItMustBe(mugs: Int, tees: Int, ofMugs: [Int], ofTees: [Int]) async throws
  {
    let order = try await shop.buy(["MUG": mugs, "TEE": tees])
    #expect(try await [spread("MUG"), spread("TEE")] == [ofMugs, ofTees])
    try await admin.send(FulfillOrder(orderId: order.id))
    #expect(try await spread("TEE") == [ofTees[0] - ofTees[1], 0, ofTees[2] - ofTees[3], 0])
    try await shop.expectBooksToBalance()
  }

  @Test func aShipmentLeavesTheChosenPlaceAndUndoingItBringsItBackThere() async throws {
    let order = try await shop.buy(["MUG": 2])
    let sent = try await admin.send(FulfillOrder(orderId: order.id, location: "quay"))
    #expect(try await spread("MUG") == [10, 0, 1, 0])
    #expect(
      try await admin.refusal(of: FulfillOrder(orderId: shop.buy(["MUG": 2]).id, location: "quay")).code == .outOfStock)
    try await admin.send(CancelFulfillment(orderId: order.id, fulfillmentId: sent.fulfillments[0].id))
    #expect(try await spread("MUG") == [10, 2, 3, 2])
    try await admin.send(CancelOrder(orderId: order.id))
    #expect(try await spread("MUG") == [10, 2, 3, 0])
    try await shop.expectBooksToBalance()
  }

  @Test func aTransferMovesOnlyWhatIsFreeAndAllOrNone() async throws {
    _ = try await shop.buy(["TEE": 1])
    let refusal = try await admin.refusal(
      of: TransferStock(
        from: .default, to: "quay", items: [.init(variant: "MUG", quantity: 4), .init(variant: "TEE", quantity: 2)]))
    #expect(refusal.errors?.map(\.field) == ["items[1].quantity"])
    try await admin.send(TransferStock(from: .default, to: "quay", items: [.init(variant: "MUG", quantity: 4)]))
    #expect(try await spread("MUG") == [6, 0, 7, 0])
    #expect(try await admin.stock("MUG").onHand == 13)
    #expect(try await admin.refusal(of: DeleteLocation(locationId: "quay")).code == .invalidState)
    try await shop.expectBooksToBalance()
  }

  @Test func oneCountOfAVariantAtBothPlacesIsEnteredInOrder() async throws {
    try await admin.send(
      CountStock(items: [
        .init(variant: "MUG", location: "quay", onHand: 0, expectedOnHand: 3), .init(variant: "TEE", onHand: 1),
        .init(variant: "MUG", onHand: 4, expectedOnHand: 10),
      ]))
    #expect(try await [spread("MUG"), spread("TEE")] == [[4, 0, 0, 0], [1, 0, 5, 0]])
    let ledger = try await admin.send(ListStockMovements(variant: "MUG")).items.prefix(2)
    #expect(ledger.map { [$0.by, $0.onHand] } == [[-6, 4], [-3, 10]])
    try await shop.expectBooksToBalance()
  }

  @Test func aLevelsPartsNameEachPlaceOnce() async throws {
    let parts = [3, 5].map { LocationStock(location: "quay", onHand: $0, reserved: 0) }
    var request = SetStock(variant: "MUG", onHand: 8)
    request.locations = parts
    #expect(try await admin.refusal(of: request).errors?.map(\.field) == ["locations"])
  }

  @Test func aBatchGivesAVariantOnePrice() async throws {
    func batch(_ second: Int) throws -> UpdateVariants {
      try UpdateVariants(validating: [
        "items": [
          ["variant": "MUG", "prices": ["USD": 5], "onHand": 1],
          ["variant": "MUG", "prices": ["USD": .integer(second)], "onHand": 1, "location": "quay"],
        ]
      ])
    }
    #expect(try await admin.refusal(of: batch(6)).errors?.map(\.field) == ["items[1].prices"])
    try await admin.send(batch(5))
    #expect(try await spread("MUG") == [1, 0, 1, 0])
  }

  @Test func aCancelledOrdersUnitsCanBeWrittenOff() async throws {
    try await admin.send(PutPromotion(promotionId: "free", kind: .percent, code: "FREE", percent: Percent("100")))
    let order = try await shop.buy(["TEE": 6], code: "FREE")
    try await admin.send(CancelOrder(orderId: order.id))
    try await admin.send(RefundOrder(orderId: order.id, lines: order.units(6), writeOff: true))
    #expect(try await spread("TEE") == [0, 0, 1, 0])
    try await shop.expectBooksToBalance()
  }

  @Test func aPickupNeedsNoAddressIsTaxedThereAndMailsWhenReady() async throws {
    let checkout = try await shop.guest.send(pickUp(["MUG": 2]))
    #expect([checkout.totals.shipping, checkout.totals.tax, checkout.totals.total] == [0, 200, 2200])
    let order = try await admin.order(of: shop.guest.pay(checkout))
    #expect(try await spread("MUG") == [10, 0, 3, 2])
    #expect(try await shop.guest.refusal(of: pickUp(["MUG": 2])).code == .outOfStock)
    #expect(try await admin.send(MarkOrderReady(orderId: order.id)).readyAt != nil)
    try await admin.send(FulfillOrder(orderId: order.id))
    #expect(try await shop.subjects().dropFirst() == ["Order #1001 is ready to be picked up"])
    #expect(try await shop.checkOut(["TEE": 1]).pickup == nil)
    try await shop.expectBooksToBalance()
  }

  @Test func whoCollectsIsFoundByNameUntilTheyAreErased() async throws {
    let ada = try await shop.base.register()
    let start = try await StartCheckout(
      cartId: ada.cart(["MUG": 1]).id, email: "ada@example.com", pickupLocation: "quay", pickupName: "Grace Hopp")
    let order = try await admin.order(of: ada.pay(ada.send(start)))
    try await shop.base.wait(seconds: 60)
    #expect(order.pickup?.collector == "Grace Hopp")
    #expect(try await admin.send(ListBuyers()).items.map(\.name) == ["Grace Hopp"])
    try await admin.send(FulfillOrder(orderId: order.id))
    try await shop.base.wait()
    try await admin.send(EraseCustomer(customerId: #require(order.customerId)))
    try await shop.base.wait(seconds: 60)
    #expect(try await shop.base.tables(holding: ["Grace Hopp", "grace hopp"]) == [])
  }

  @Test func whoCollectsCanBeChanged() async throws {
    let order = try await admin.order(of: shop.guest.pay(shop.guest.send(pickUp(["MUG": 1]))))
    let changed = try await admin.send(UpdateOrder(orderId: order.id, pickupName: .set("Grace Hopp")))
    try await shop.base.wait(seconds: 60)
    #expect(changed.pickup?.collector == "Grace Hopp")
    #expect(try await admin.send(ListBuyers()).items.map(\.name) == ["Grace Hopp"])
    let shipped = try await admin.order(of: shop.guest.pay(shop.checkOut(["TEE": 1])))
    #expect(try await admin.refusal(of: UpdateOrder(orderId: shipped.id, pickupName: .set("Grace"))).code == .invalid)
  }

  @Test func whatIsAddedToAPickupComesFromItsPlaceAndIsNotYetReady() async throws {
    let order = try await admin.order(of: shop.guest.pay(shop.guest.send(pickUp(["MUG": 2]))))
    try await admin.send(MarkOrderReady(orderId: order.id))
    #expect(try await admin.refusal(of: order.edit(4)).code == .outOfStock)
    #expect(
      try await admin.refusal(of: UpdateOrder(orderId: order.id, shippingAddress: .set(.portland))).code == .invalid)
    #expect(try await admin.send(order.edit(add: "TEE")).readyAt == nil)
    #expect(try await spread("TEE") == [2, 0, 5, 1])
  }

  @Test func racingPickupsNeverTakeMoreThanThePlaceHas() async throws {
    var requests: [StartCheckout] = []
    for _ in 0..<8 { requests.append(try await pickUp(["MUG": 1])) }
    let tasks = requests.map { request in Task { [guest = shop.guest] in try await guest.send(request) } }
    var started = 0
    for task in tasks where (try? await task.value) != nil { started += 1 }
    #expect(started == 3)
    try await shop.base.wait(seconds: 3600)
    #expect(try await spread("MUG") == [10, 0, 3, 0])
    try await shop.expectBooksToBalance()
  }
}
