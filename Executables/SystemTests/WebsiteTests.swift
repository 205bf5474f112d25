import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import NotificationsInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import ShopComposition
import Testing

/// What holds for every page, on the real composition.
struct WebsiteTests {
  private struct Reply {
    let response: HTTPResponse
    var text: String {
      if case .bytes(let bytes) = response.body { String(decoding: bytes, as: UTF8.self) } else { "" }
    }
  }

  private let shop: TestShop

  init() async throws { shop = try await TestShop() }

  private func get(_ target: String, headers: [String: String] = [:], from site: (any HTTPResponder)? = nil) async
    -> Reply
  {
    Reply(
      response: await (site ?? shop.system.http).respond(
        to: HTTPRequestHead(method: "GET", target: target, headers: headers), body: []))
  }

  private func post(_ target: String, _ form: String, headers: [String: String] = [:]) async -> Reply {
    Reply(
      response: await shop.system.http.respond(
        to: HTTPRequestHead(method: "POST", target: target, headers: headers), body: Array(form.utf8)))
  }

  @Test func theDashboardHasOnlyTheCardsThatAKeyMaySeeAndSettingsNeedTheirScope() async throws {
    let key = try #require(await shop.send(CreateAdminKey(name: "stock", scopes: ["catalog:read"])).key)
    let cookie = ["cookie": "shop_admin=\(key)"]

    #expect(await get("/admin", headers: cookie).text.matches(of: /<h2>([^<]*)/).map(\.1) == ["Low stock"])
    #expect(await get("/admin/shop", headers: cookie).response.status == 403)
  }

  @Test func aMerchantsTextStaysTextUnderAStrictPolicy() async throws {
    let script = "<script>alert(1)</script>"
    try await shop.send(UpdateShop(name: .set(script), terms: .set("<b>Fair</b>\(script)")))
    try await shop.send(
      PutProduct(
        handle: "x", title: script, description: "<i>Soft</i>\(script)", tags: [script],
        variants: [.init(sku: "X", prices: ["USD": 100])]))
    let cart = try await shop.cart(["X": 1])

    for target in ["/", "/products/x", "/cart", "/checkout", "/pages/terms", "/?query=%3Cscript%3E"] {
      let page = await get(target, headers: ["cookie": "shop_cart=\(cart.id)"])
      #expect(page.response.status == 200, "\(target)")
      #expect(!page.text.contains("<script>"), "\(target)")
      #expect(
        page.response.headers["Content-Security-Policy"]?.hasPrefix("default-src 'none'; style-src 'self';") == true)
    }
    #expect(await get("/products/x").text.contains("<i>Soft</i>"))
  }

  @Test(arguments: [
    ["sec-fetch-site": "cross-site"], ["sec-fetch-site": "same-site"], ["origin": "https://elsewhere.example"],
    ["origin": "null"],
  ])
  func aFormFromAnotherSiteChangesNothing(headers: [String: String]) async throws {
    try await shop.sell("A")
    let cart = try await shop.cart(["A": 1])
    let form = "_form=quantity&cartId=\(cart.id)&variant=A&quantity=5"

    #expect(await post("/cart", form, headers: headers).response.status == 403)
    #expect(try await shop.send(GetCart(cartId: cart.id)) == cart)
    #expect(await post("/cart", form, headers: ["sec-fetch-site": "same-origin"]).response.status == 303)
  }

  @Test func aKeySeesOnlyItsOwnPagesInTheMenuAndARefusalUnfoldsItsForm() async throws {
    let reader = try await shop.send(CreateAdminKey(name: "orders", scopes: ["orders:read"]))
    let menu = await get("/admin/orders", headers: ["cookie": "shop_admin=\(try #require(reader.key))"]).text
    #expect(menu.contains(">Orders</a>") && !menu.contains(">Markets</a>") && !menu.contains(">Products</a>"))

    try await shop.sell("A")
    try await shop.buy(["A": 1])
    try await shop.wait(seconds: 0)
    let mail = try #require(await shop.send(ListMail()).items.first).delivery.id
    let owner = try await shop.send(CreateAdminKey(name: "owner", scopes: Scope.known))
    let cookie = ["cookie": "shop_admin=\(try #require(owner.key))"]
    #expect(await !get("/admin/mail", headers: cookie).text.contains("<details open>"))
    #expect(
      await post("/admin/mail", "_form=resend:\(mail)&mailId=\(mail)", headers: cookie).text.contains("<details open>"))
  }

  @Test func theMailPageShowsTheServersWordsAndSendsAllAgain() async throws {
    let shop = try await AccountShop()
    shop.mailServer.answer.arrange { _ in throw MailRefusal(description: "550 <b>Who?</b>") }
    try await shop.admin.sell("A")
    for _ in 1...2 { try await shop.guest.buy(["A": 1]) }
    try await shop.wait()
    let owner = try await shop.admin.send(CreateAdminKey(name: "owner", scopes: Scope.known))
    let cookie = ["cookie": "shop_admin=\(try #require(owner.key))"]
    let page = await get("/admin/mail", headers: cookie, from: shop.system.http).text
    #expect(page.contains("550 &lt;b&gt;Who?&lt;/b&gt;") && page.contains(">Send all again</button>"))

    shop.mailServer.answer.arrange { _ in }
    let response = await shop.system.http.respond(
      to: HTTPRequestHead(method: "POST", target: "/admin/mail", headers: cookie),
      body: Array("_form=resendAll&includeKept=false".utf8))
    try await shop.wait()
    #expect(response.status == 303)
    #expect(try await shop.admin.send(ListMail()).items.map(\.delivery.status) == [.delivered, .delivered])
  }

  @Test func aBuyerWhosePaymentIsOnItsWayIsNotAskedToPay() async throws {
    let gateway = StubGateway()
    gateway.onAccept.arrange { _ in "debit" }
    gateway.onConfirm.arrange { _ in .pending }
    let shop = try await TestShop(gateways: [gateway])
    try await shop.sell("A")
    try await shop.send(UpdateManualPayments(enabled: .set(true)))
    let debited = try await shop.buy(["A": 1], by: PaymentMethod(provider: gateway.provider.id))
    let manual = try await shop.buy(["A": 1], by: PaymentMethod(provider: "manual"))
    let page = await get("/orders/\(debited.id)", from: shop.system.http).text
    #expect(page.contains("is being processed") && !page.contains("Please pay"))
    #expect(await get("/orders/\(manual.id)", from: shop.system.http).text.contains("Please pay"))
  }

  @Test func aDoubleClickOnPayMakesOneOrderAndItsCookieIsGuarded() async throws {
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))

    let replies = try await concurrently(4) { _ in
      await post("/checkout/\(checkout.id)", "_form=pay&_nonce=n&expectedTotal=1000&method=test:ok")
    }.map { try $0.get() }

    #expect(replies.map(\.response.status) == [303, 303, 303, 303])
    #expect(
      replies[0].response.cookies == ["shop_checkout=\(checkout.id); Max-Age=2592000; Path=/; SameSite=Lax; HttpOnly"])
    #expect(try await shop.payments().count == 1)
    #expect(
      try await get("/checkout/\(checkout.id)").response.headers["Location"]
        == shop.orders().first.map { "/orders/\($0.id)" })
  }

  @Test func changingShippingDuringAPaymentCancelsThatPaymentFirst() async throws {
    try await shop.sell("A")
    let methods = [
      ShippingMethod(id: "slow", name: "Slow", price: 0), ShippingMethod(id: "fast", name: "Fast", price: 500),
    ]
    try await shop.send(PutMarket(market: .default, currency: "USD", shippingMethods: methods))
    let checkout = try await shop.pay(shop.checkOut(shop.cart(["A": 2])), by: .test("action"))

    let reply = await post(
      "/checkout/\(checkout.id)", "_form=shipping&_nonce=n&shippingMethod=fast",
      headers: ["cookie": "shop_checkout=\(checkout.id)"])

    #expect(reply.response.status == 303)
    #expect(try await shop.payments().map(\.status) == [.canceled])
    #expect(try await shop.send(GetCheckout(checkoutId: checkout.id)).totals.total == 2500)
  }

  @Test func aShopperGoesToStripesPageAndComesBackToTheirOrder() async throws {
    let shop = try await StripeShop()
    try await shop.sell("A")
    let checkout = try await shop.checkOut(shop.cart(["A": 1]))
    let (site, cookie) = (shop.base.system.http, ["cookie": "shop_checkout=\(checkout.id)"])
    let pay = HTTPRequestHead(method: "POST", target: "/checkout/\(checkout.id)")

    let leaving = Reply(
      response: await site.respond(to: pay, body: Array("_form=pay&expectedTotal=1000&method=stripe".utf8)))
    let page = try #require(await shop.send(GetCheckout(checkoutId: checkout.id)).nextAction?.url)
    #expect(leaving.text.contains("content=\"0; url=\(page)\""))
    let reference = try #require(await shop.payments().first?.reference)
    shop.stripe.act { $0.paySession(reference) }

    let back = try #require(await get("/back-from-payment", headers: cookie, from: site).response.headers["Location"])
    #expect(try await get(back, from: site).response.headers["Location"] == "/orders/\(shop.onlyOrder().id)")
    try await shop.expect(charged: [1000])
  }

  @Test func theLastBuyersDetailsAreNotOfferedToTheNext() async throws {
    try await shop.sell("A")
    let cart = try await shop.cart(["A": 1])
    let checkout = try await shop.checkOut(cart)
    let cookie = ["cookie": "shop_cart=\(cart.id); shop_checkout=\(checkout.id)"]
    #expect(await get("/checkout", headers: cookie).text.contains("ada@example.com"))

    try await shop.pay(checkout)
    try await shop.send(AddCartItem(cartId: cart.id, variant: "A"))

    #expect(await !get("/checkout", headers: cookie).text.contains("ada@example.com"))
  }

  @Test func theAdminNeedsAKeyAndKeepsToItsScopes() async throws {
    let key = try #require(await shop.send(CreateAdminKey(name: "packer", scopes: ["catalog:read"])).key)
    let cookie = ["cookie": "shop_admin=\(key)"]

    for target in ["/admin", "/admin/promotions", "/%61dmin/promotions", "//admin/promotions"] {
      #expect(await get(target).response.headers["Location"]?.hasPrefix("/admin/sign-in") == true, "\(target)")
    }
    #expect(await get("/admin/promotions", headers: cookie).response.status == 200)
    #expect(await get("/admin/markets", headers: cookie).response.status == 403)
    #expect(
      await post("/admin/promotions", "_form=save&promotionId=free&kind=freeShipping", headers: cookie).response.status
        == 403)
    #expect(await get("/v1/admin/promotions", headers: cookie).response.status == 401)
  }

  @Test func headlessServesOnlyTheAPI() async throws {
    let daemon = try await Daemon(["--headless"])

    for target in ["/", "/cart", "/admin", "/assets/shop.css"] {
      #expect(try await daemon.http("GET", target).json["code"] == "not_found")
    }
    #expect(try await daemon.http("GET", "/v1/shop").status == 200)
  }

  @Test func everyFieldInTheGalleryHasALabel() async throws {
    let gallery = ModuleList.builtIn.gallery
    let paths = await get("/", from: gallery).text.matches(of: /href="(\/samples\/[^"]+)"/).map { String($0.1) }
    #expect(paths.count > 30)
    #expect(Set(paths).count == paths.count)

    for path in paths {
      let html = await get(path, from: gallery).text
      #expect(!html.contains("style=\"") && html.ranges(of: "<script").count == 1, "\(path)")
      for control in html.matches(of: /<(?:input|select|textarea)\b[^>]*>/)
      where !control.0.contains(/type="(hidden|radio|checkbox)"|aria-label=/) {
        let id = control.0.firstMatch(of: /\bid="([^"]+)"/)?.1 ?? ""
        #expect(html.contains("for=\"\(id)\""), "\(path): \(control.0)")
      }
    }
  }
}
