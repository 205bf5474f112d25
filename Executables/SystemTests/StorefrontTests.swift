import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import Models
import NotificationsInterface
import OrdersInterface
import PricingInterface
import StoreInterface
import Synchronization
import Testing

/// The demo shop, as browsers and search engines see it.
struct StorefrontTests {
  private final class Collector: HTTPBodyWriter {
    let bytes = Mutex<[UInt8]>([])

    func write(_ more: [UInt8]) { bytes.withLock { $0 += more } }
  }

  private let shop: TestShop

  init() async throws {
    shop = try await TestShop()
    try await shop.system.stockDemo()
  }

  private func get(_ target: String, _ headers: [String: String] = [:], posting form: String? = nil) async throws -> (
    status: Int, headers: [String: String], bytes: [UInt8], text: String
  ) {
    let head = HTTPRequestHead(method: form == nil ? "GET" : "POST", target: target, headers: headers)
    let (response, collector) = (await shop.system.http.respond(to: head, body: Array((form ?? "").utf8)), Collector())
    switch response.body {
    case .bytes(let bytes): collector.write(bytes)
    case .stream(let produce): try await produce(collector)
    }
    let bytes = collector.bytes.withLock { $0 }
    return (response.status, response.headers, bytes, String(decoding: bytes, as: UTF8.self))
  }

  private func destination(of target: String) async throws -> String? {
    let reply = try await get(target)
    return reply.status == 301 ? reply.headers["Location"] : nil
  }

  @Test func whatIsRenamedRedirectsAndStaysOnTheHomePageAndInMenus() async throws {
    try await shop.send(RenameProduct(handle: "steel-flask", newHandle: "flask"))
    try await shop.send(RenameProduct(handle: "flask", newHandle: "thermoskanne-ü"))
    try await shop.send(RenameCollection(handle: "gifts", newHandle: "presents"))
    #expect(try await destination(of: "/de/products/steel-flask?a=1") == "/de/products/thermoskanne-%C3%BC?a=1")
    let home = try await get("/").text
    #expect(
      home.contains("Steel Flask") && home.contains("/collections/presents") && !home.contains("/collections/gifts"))

    try await shop.send(RenameCollection(handle: "presents", newHandle: "gifts"))
    #expect(try await get("/collections/gifts").status == 200)
    #expect(try await destination(of: "/collections/presents") == "/collections/gifts")
  }

  @Test func aPolicyFollowsItsPageAndMenusLoseWhatIsDeleted() async throws {
    try await shop.send(RenamePage(handle: "terms", newHandle: "agb"))
    try await shop.send(DeleteCollection(handle: "camp"))
    try await shop.send(DeletePage(handle: "about"))
    let home = try await get("/").text
    #expect(home.contains("\"/pages/agb\"") && !home.contains("/collections/camp") && !home.contains("/pages/about"))
    #expect(try await get("/policies/terms-of-service").status == 200)
  }

  @Test func aSaveWhoseNewHandleIsTakenChangesNothing() async throws {
    let key = try #require(await shop.send(CreateAdminKey(name: "owner", scopes: Scope.known)).key)
    let reply = try await get(
      "/admin/collections/favourites", ["cookie": "shop_admin=\(key)"], posting: "_form=save&title=New&newHandle=camp")
    #expect(reply.status == 409)
    #expect(try await shop.send(GetCollection(handle: "favourites")).title == "Our favourites")
  }

  @Test func aRedirectTakesAWholeAddressAndNeverLoops() async throws {
    try await shop.send(PutRedirect(from: "https://old.example/blogs/news/?x=1", to: "/a"))
    try await shop.send(PutRedirect(from: "/a", to: "/b"))
    try await shop.send(PutRedirect(from: "/de/alt", to: "/b"))
    #expect(try await destination(of: "/de/alt") == "/de/b")
    #expect(try await destination(of: "/blogs/news") == "/a")
    await #expect(throws: Problem.self) { try await shop.send(PutRedirect(from: "/b", to: "/blogs/news")) }
    #expect(try await destination(of: "/collections/camp/products/enamel-mug") == "/products/enamel-mug")
    #expect(try await get("/policies/refund-policy").text.contains("within 30 days"))
  }

  @Test func aClosedShopShowsAndSellsNothingWithoutItsPassword() async throws {
    try await shop.send(SetStorePassword(password: "ahoy"))
    for page in ["/", "/de/products/enamel-mug", "/cart"] {
      #expect(try await get(page).headers["Location"]?.contains("/password") == true, "\(page)")
    }
    for route in ["/v1/products", "/v1/collections", "/v1/pages/about", "/sitemap.xml", "/feeds/google.xml"] {
      #expect(try await get(route, ["shop-pass": "guess"]).status == 403, "\(route)")
    }
    #expect(try await get("/v1/carts", posting: "{}").status == 403)
    #expect(try await get("/robots.txt").text == "User-agent: *\nDisallow: /\n")
    await #expect(throws: Problem.self) { try await shop.send(EnterStore(password: "wrong")) }

    let pass = try await shop.send(EnterStore(password: "ahoy")).pass
    #expect(try await get("/v1/products", ["shop-pass": pass]).status == 200)
    #expect(try await get("/", ["cookie": "shop_pass=\(pass)"]).status == 200)
    try await shop.send(SetStorePassword(password: "new"))
    #expect(try await get("/v1/products", ["shop-pass": pass]).status == 403)
    try await shop.send(SetStorePassword())
    #expect(try await get("/v1/products").status == 200)
  }

  @Test(arguments: [
    ("de", "Sturmlaterne", "39,00\u{A0}$"), ("fr", "Lampe-tempête", "39,00\u{A0}$US"),
    ("es", "Farol", "39,00\u{A0}US$"),
  ])
  func aLanguageHasItsOwnWordsMoneyAndLinks(code: String, title: String, price: String) async throws {
    let page = try await get("/\(code)/products/storm-lantern").text
    #expect(page.contains("<html lang=\"\(code)\">") && page.contains("<h1>\(title)") && page.contains(price))
    #expect(!page.contains("Add to cart") && page.contains("href=\"/\(code)/cart\""))
    #expect(page.contains("rel=\"canonical\" href=\"http://127.0.0.1:8080/\(code)/products/storm-lantern\""))
    #expect(page.matches(of: /rel="alternate" hreflang="([^"]+)"/).map(\.1) == ["en", "x-default", "de", "fr", "es"])
    #expect(try await get("/\(code)/admin/products").status == 404)
  }

  @Test func theFirstLanguageIsAtTheRootAndCanBeReworded() async throws {
    try await shop.send(UpdateStore(languages: .set(["de", "en"])))
    try await shop.send(UpdateWording(language: "en", phrases: [.init(phrase: "{1} product", text: "Just <{1}>")]))
    #expect(try await get("/search?q=mug").text.contains(">1 Produkt<"))
    #expect(try await get("/en/search?q=mug").text.contains(">Just &lt;1&gt;<"))
    #expect(try await destination(of: "/de/cart") == "/cart")
    #expect(try await get("/fr/").status == 404)
    await #expect(throws: Problem.self) {
      try await shop.send(UpdateWording(language: "en", phrases: [.init(phrase: "Cart", text: "{1}")]))
    }
  }

  @Test func mailIsInTheOrdersLanguageAndTheShopsLook() async throws {
    let cart = try await shop.cart(["BEANIE-MOSS": 1])
    let address =
      "shippingAddress.name=Ada&shippingAddress.line1=1&shippingAddress.city=Wien&shippingAddress.postcode=1010&shippingAddress.country=AT"
    let form = "_form=details&cartId=\(cart.id)&email=a@example.com&note=%3Cb%3EHi&billingAddress.country=AT&\(address)"
    let path = try #require(
      await get("/de/checkout", ["cookie": "shop_cart=\(cart.id)"], posting: form).headers["Location"])
    let checkout = try await shop.send(
      GetCheckout(checkoutId: CheckoutID(rawValue: String(path.trimmingPrefix("/de/checkout/")))))
    let order = try await shop.send(GetOrder(orderId: #require(shop.pay(checkout).orderId)))
    #expect(
      [order.language, order.customerNote, order.lines[0].title] == ["de", "<b>Hi", "Wool Beanie"]
        && order.billingAddress == nil)

    let letter = try await shop.send(GetMail(mailId: shop.send(ListMail()).items[0].id)).letter
    #expect(letter.subject == "Harbour Goods: Bestellung Nr. 1001 ist bestätigt")
    for part in ["1 x Wollmütze / Moos: 24,00\u{A0}$", "1010 Wien\nÖsterreich", "/de/orders/\(order.id)"] {
      #expect(letter.text.contains(part))
    }
    for part in ["lang=\"de\"", "background: #1f6f5c", "&lt;b&gt;Hi", ">Bestellung ansehen</a>"] {
      #expect(letter.html?.contains(part) == true)
    }
  }

  @Test func checkoutStartsWithACustomersLastAddress() async throws {
    let session = try await shop.send(Register(email: "ada@example.com", password: "long enough"))
    let customer = Envelope(caller: .customer(try await shop.send(ListCustomers()).items[0].id, session: ""))
    let cart = try await shop.system.bus.send(CreateCart(items: [.init(variant: "MUG")]), customer)
    let address = Address(name: "Ada", line1: "9 Quay Lane", city: "Leith", country: "GB", phone: "0131 496 0000")
    try await shop.pay(
      shop.system.bus.send(StartCheckout(cartId: cart.id, email: "ada@example.com", shippingAddress: address), customer)
    )
    try await shop.send(AddCartItem(cartId: cart.id, variant: "MUG"))
    let page = try await get("/checkout", ["cookie": "shop_session=\(session.token); shop_cart=\(cart.id)"]).text
    #expect(page.contains("value=\"9 Quay Lane\"") && page.contains("value=\"0131 496 0000\""))
  }

  @Test func aPromotionCoversACollectionAsItChanges() async throws {
    try await shop.send(
      PutPromotion(promotionId: "half", kind: .percent, percent: Percent("50"), collections: ["favourites"]))
    let cart = try await shop.cart(["MUG": 1, "FLASK": 1])
    #expect(cart.totals.discount == 625)
    try await shop.send(RenameCollection(handle: "favourites", newHandle: "best"))
    try await shop.send(PutCollection(handle: "best", title: "Best", products: ["steel-flask"]))
    #expect(try await shop.send(GetCart(cartId: cart.id)).totals.discount == 1400)
    #expect(try await shop.send(GetPromotion(promotionId: "half")).collections == ["best"])
    try await shop.send(DeleteCollection(handle: "best"))
    #expect(try await shop.send(GetCart(cartId: cart.id)).totals.discount == 0)
  }

  @Test func aTurkishCodeIsTakenInEitherCase() async throws {
    try await shop.send(PutPromotion(promotionId: "tr", kind: .percent, code: "İNDİRİM", percent: Percent("10")))
    for code in ["indirim", "ındırım"] {
      #expect(try await shop.send(ApplyCode(cartId: shop.cart(["MUG": 1]).id, code: code)).totals.discount == 125)
    }
  }

  @Test func searchEnginesAreToldOfEachProduct() async throws {
    let title = "</script> & Co"
    try await shop.send(
      PutProduct(handle: "x", title: title, variants: [.init(prices: ["USD": 150], barcode: "96385074")]))
    let data = try JSON(
      parsing: String(#require(try await get("/products/x").text.firstMatch(of: /ld\+json">(.*?)<\/script>/)).1))
    #expect(
      data["name"]?.string == title
        && data["offers"]?.elements?.map { [$0["price"], $0["gtin"]] } == [["1.50", "96385074"]])

    let parts = try await get("/sitemap.xml").text.matches(of: /:8080([^<]+)/).map { String($0.1) }
    #expect(parts.count == 2)
    #expect(try await get(parts[0]).text.contains("/fr/pages/about</loc>"))
    #expect(try await get(parts[1]).text.ranges(of: "<url>").count == 9 * 4)
    let feed = try await get("/feeds/google.xml").text
    #expect(
      feed.ranges(of: "<item>").count == 12 && feed.hasSuffix("</rss>") && feed.contains("&lt;/script&gt; &amp; Co"))
    #expect(feed.contains("<g:price>48.00 USD</g:price><g:sale_price>39.00 USD</g:sale_price>"))
    #expect(try await get("/cart").text.contains("noindex"))
  }

  @Test(arguments: ["/", "/products/enamel-mug", "/v1/products?tags=kitchen&facets=true"])
  func whatHasNotChangedIsNotSentAgainAndTextIsCompressed(target: String) async throws {
    let (plain, packed) = try await (get(target), get(target, ["accept-encoding": "br, gzip;q=0.5"]))
    #expect(packed.headers["Content-Encoding"] == "gzip" && packed.bytes.count < plain.bytes.count * 2 / 3)
    #expect(packed.bytes.suffix(4).reversed().reduce(0) { $0 << 8 + Int($1) } == plain.bytes.count)
    #expect(try await get(target, ["accept-encoding": "gzip;q=0"]).headers["Content-Encoding"] == nil)

    let known = ["if-none-match": try #require(plain.headers["ETag"])]
    #expect(try await get(target, known).status == 304)
    try await shop.send(PutPriceList(priceListId: "sale", currency: "USD", prices: [.init(variant: "MUG", amount: 1)]))
    #expect(try await get(target, known).status == 200)
  }
}
