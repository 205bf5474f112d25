import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import InventoryInterface
import Models
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import Testing

/// A shopper's way to Stripe and back.
struct StripeShopperCases {
  let shop: StripeShop
  var stripe: FakeStripe { shop.stripe }

  init() async throws { shop = try await StripeShop() }

  @Test func aShopperHasThirtyMinutesOnStripesPage() async throws {
    let (checkout, reference) = try await shop.begin(by: .stripePage, stock: 1)
    #expect(checkout.holdExpiresAt == shop.base.clock.now.adding(seconds: 1800))

    for seconds in [720, 1079] { try await shop.wait(seconds: seconds) }
    stripe.act { $0.paySession(reference) }
    try await shop.deliverEvents()

    #expect(try await shop.onlyOrder().paid == 2000)
  }

  @Test(
    arguments: [(.stripe("pm_card_visa"), "", ""), (.stripePage, "payment_intent_data[", "]")]
      as [(PaymentMethod, String, String)])
  func stripeIsToldWhatIsBoughtAndWhereItGoes(method: PaymentMethod, open: String, close: String) async throws {
    try await shop.sell("Mug")
    try await shop.sell("Tee")
    var address = Address.portland
    address.line2 = ""
    let checkout = try await shop.pay(shop.checkOut(shop.cart(["Mug": 2, "Tee": 1]), to: address), by: method)

    let (form, shipping) = (stripe.received[0].form, "\(open)shipping\(close)")
    #expect(form["\(open)description\(close)"] == "2 × Mug, 1 × Tee")
    #expect(form["\(shipping)[name]"] == "Ada")
    #expect(
      ["line1", "line2", "city", "state", "postal_code", "country"].map { form["\(shipping)[address][\($0)]"] }
        == ["1 Main St", nil, "Portland", "OR", "97201", "US"])

    try await shop.send(CancelCheckoutPayment(checkoutId: checkout.id))
    let kept = try await shop.base.database.read { "\(try $0.rows("SELECT * FROM payments_attempts").map(\.values))" }
    #expect(!kept.contains("Main St") && !kept.contains("Mug"))
  }

  @Test func aThinEventBringsInADashboardsRefund() async throws {
    stripe.act { $0.sendsThinEvents = true }
    let reference = try await shop.begin(by: .stripe("pm_card_visa")).reference
    stripe.act {
      _ = $0.takeEvents()
      $0.refund(2000, of: reference)
    }

    try await shop.deliverEvents()

    #expect(try await shop.onlyOrder().paymentStatus == .refunded)
  }

  @Test func aShopperWhoComesBackInAnotherBrowserSeesTheirOrder() async throws {
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))
    let back = try await leave(checkout)
    #expect(back.wholeMatch(of: /\/back-from-payment\?key=[0-9a-f]{32}/) != nil)
    #expect(await shop.browse(back).location == "/checkout/\(checkout.id)")

    stripe.act { $0.paySession($0.sessions[0]["id"]?.string ?? "") }
    let page = try #require(await shop.browse(back + "&redirect_status=succeeded").location)

    #expect(try await page == "/orders/\(shop.onlyOrder().id)")
    #expect(await shop.browse(page).text.contains("1001"))
    #expect(await shop.browse(back + "0").location == "/cart")
    shop.base.clock.advance(seconds: 86_400)
    #expect(await shop.browse(back).location == "/cart")
  }

  @Test func aCustomersReturnKeyLeadsOnlyToSigningIn() async throws {
    try await shop.sell("A")
    let token = try await shop.guest().send(Register(email: "ada@example.com", password: AccountShop.password)).token
    let customer = Visitor(http: shop.base.system.http, credential: token)
    let checkout = try await customer.pay(customer.checkOut(customer.cart(["A": 1])), by: .stripePage)
    let back = CheckoutReturnScreen(key: checkout.returnKey).url
    #expect(await shop.browse(back).location?.contains("sign-in") == true)

    stripe.act { $0.paySession($0.sessions[0]["id"]?.string ?? "") }
    let page = try #require(await shop.browse(back).location)

    #expect(try await page == "/orders/\(shop.onlyOrder().id)")
    #expect(await shop.browse(page).location?.contains("sign-in") == true)
  }

  /// Presses Pay, and returns the path that Stripe is to come back to.
  private func leave(_ checkout: Checkout) async throws -> String {
    _ = await shop.browse("/checkout/\(checkout.id)", form: "_form=pay&expectedTotal=1000&method=stripe")
    return try #require(stripe.received.first?.form["success_url"]).replacing("http://127.0.0.1:8080", with: "")
  }
}
