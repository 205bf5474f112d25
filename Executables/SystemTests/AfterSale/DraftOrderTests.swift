import AuthInterface
import CartInterface
import CheckoutInterface
import GiftCardsInterface
import HealthInterface
import Models
import OrdersInterface
import PaymentsInterface
import PricingInterface
import Testing

struct DraftOrderTests {
  private let shop: SellingShop

  init() async throws { shop = try await SellingShop() }

  private func draft(_ items: [DraftOrder.Item] = [.init(variant: "TEE", quantity: 2)]) async throws -> DraftOrder {
    try await shop.admin.send(
      CreateDraftOrder(items: items, email: "bo@example.com", shippingAddress: .portland, note: "A friend"))
  }

  @Test func aSaleAtTheCounterNeedsNoCustomerAndGetsOnlyItsOwnDiscount() async throws {
    try await shop.admin.send(UpdateManualPayments(enabled: .set(false)))
    try await shop.admin.send(PutPromotion(promotionId: "half", kind: .percent, percent: Percent("50")))
    let items: [DraftOrder.Item] = [
      .init(variant: "MUG", quantity: 2, unitPrice: 750), .init(unitPrice: 500, title: "Engraving"),
      .init(variant: "GIFT", unitPrice: 1200),
    ]
    let draft = try await shop.admin.send(
      CreateDraftOrder(
        items: items, taxPlace: Locality(country: "US", region: "OR"), pickup: true, percentOff: Percent("10")))
    #expect(draft.totals == Totals(subtotal: 3200, discount: 200, tax: 180, total: 3180))
    #expect(
      try await shop.admin.refusal(of: MarkDraftOrderPaid(draftId: draft.id, expectedTotal: 3000)).code == .totalChanged
    )

    let paid = try await shop.admin.send(
      MarkDraftOrderPaid(draftId: draft.id, expectedTotal: 3180, fulfill: true, reason: "Cash"))
    let order = try await shop.admin.send(GetOrder(orderId: try #require(paid.orderId)))
    #expect((order.status, order.totals, order.paid, order.note) == (.completed, draft.totals, 3180, "Cash"))
    #expect(try await shop.admin.stock("MUG").onHand == 8)
    #expect(try await shop.admin.send(ListGiftCards()).items.map(\.balance) == [1200])
    #expect(try await shop.admin.send(ListAlerts()).items.contains { $0.id.hasPrefix("giftCard.") })
    #expect(try await shop.admin.refusal(of: MarkDraftOrderPaid(draftId: draft.id)).code == .invalidState)
    #expect(
      try await shop.admin.send(RefundOrder(orderId: order.id, lines: order.units(1, ofLine: 1), restock: true))
        .refunded == 495)
    try await shop.expectBooksToBalance()
  }

  @Test func aBuyerCannotMoveAPickupToWhereThereIsNoTax() async throws {
    let draft = try await shop.admin.send(
      CreateDraftOrder(items: [.init(variant: "MUG")], taxPlace: Locality(country: "US", region: "OR"), pickup: true))
    let elsewhere = Address(
      name: "Bo", line1: "1 Main St", city: "Dover", region: "DE", postcode: "19901", country: "US")
    let checkout = try await shop.guest.send(
      StartCheckout(
        cartId: draft.cartId, email: "bo@example.com", shippingAddress: elsewhere, taxPlace: elsewhere.locality))
    #expect(checkout.totals.total == 1100)
  }

  @Test func aDraftThatChangesCustomerKeepsNothingOfTheFirst() async throws {
    let ada = try await shop.base.register().send(GetOwnCustomer()).id
    let draft = try await shop.admin.send(CreateDraftOrder(customerId: ada, shippingAddress: .portland))
    let moved = try await shop.admin.send(UpdateDraftOrder(draftId: draft.id, customerId: .clear))
    #expect((draft.email, moved.email, moved.shippingAddress) == ("ada@example.com", nil, nil))
  }

  @Test func aDraftKeepsNoStockFromShoppersAndNeverOversells() async throws {
    let draft = try await draft()
    _ = try await shop.buy(["TEE": 1])
    #expect(try await shop.admin.send(GetDraftOrder(draftId: draft.id)).warnings == [#""TEE" has only 1 left."#])
    #expect(try await shop.admin.refusal(of: MarkDraftOrderPaid(draftId: draft.id)).code == .outOfStock)
    try await shop.expectBooksToBalance()
  }

  @Test func aDraftCanUseTheStockThatItsOwnLinkHoldsAndIsThenNotPaidAgain() async throws {
    let draft = try await draft()
    let checkout = try await shop.guest.send(
      StartCheckout(cartId: draft.cartId, email: "bo@example.com", shippingAddress: .portland))
    #expect(try await shop.admin.stock("TEE").available == 0)
    #expect(try await shop.admin.send(MarkDraftOrderPaid(draftId: draft.id)).status == .completed)
    await #expect(throws: Problem.self) { try await shop.guest.pay(checkout) }
    #expect(
      try await shop.guest.refusal(of: StartCheckout(cartId: draft.cartId, email: "bo@example.com")).code == .invalid)
    #expect(try await shop.admin.payments().map(\.amount) == [4950])
    try await shop.expectBooksToBalance()
  }

  @Test func itsBuyerPaysByTheLinkAndCannotChangeWhatIsSold() async throws {
    var draft = try await draft([.init(variant: "MUG", unitPrice: 100)])
    draft = try await shop.admin.send(
      UpdateDraftOrder(draftId: draft.id, shippingPrice: .set(200), version: draft.version))
    try await shop.admin.send(SendDraftOrder(draftId: draft.id))
    #expect(try await shop.subjects() == ["Your order is ready to be paid"])
    #expect(try await shop.guest.send(GetDraftOrder(draftId: draft.id)).note == nil)
    #expect(
      try await shop.guest.refusal(of: SetCartQuantity(cartId: draft.cartId, variant: "MUG", quantity: 9)).code
        == .notFound)

    let checkout = try await shop.guest.send(
      StartCheckout(cartId: draft.cartId, email: "bo@example.com", shippingAddress: .portland))
    try await shop.guest.pay(checkout, by: .test("action"))
    #expect(try await shop.admin.refusal(of: MarkDraftOrderPaid(draftId: draft.id)).code == .paymentInProgress)
    let order = try await shop.admin.order(of: shop.guest.pay(checkout))
    #expect((order.paid, order.note) == (330, "A friend"))
    try await shop.admin.sell("MUG", price: 9999)
    #expect(try await shop.admin.send(ListDraftOrders(status: .completed)).items.map(\.totals) == [order.totals])
    try await shop.expectBooksToBalance()
  }

  @Test func aCustomersDraftIsTheirsAndGoesWhenTheyAreErased() async throws {
    let ada = try await shop.base.register()
    let id = try await ada.send(GetOwnCustomer()).id
    let draft = try await shop.admin.send(CreateDraftOrder(items: [.init(variant: "MUG")], customerId: id))
    try await shop.admin.send(SendDraftOrder(draftId: draft.id))
    try await shop.admin.send(IssueGiftCard(currency: "USD", amount: 100, customerId: id))
    #expect(try await shop.guest.refusal(of: GetDraftOrder(draftId: draft.id)).code == .notFound)
    try await ada.send(StartCheckout(cartId: draft.cartId, email: "ada@example.com", shippingAddress: .portland))
    try await shop.base.wait()

    try await shop.admin.send(EraseCustomer(customerId: id))
    #expect(try await shop.base.tables(holding: ["ada@"]) == [])
    #expect(try await shop.admin.stock("MUG").reserved == 0)
    try await shop.expectBooksToBalance()
  }
}
