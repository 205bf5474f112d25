import AuthInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import InventoryInterface
import Models
import OrdersInterface
import PricingInterface
import StoreInterface
import Testing

@testable import ShopComposition

/// The admin's forms for many things at once, sent as a browser sends them.
struct BulkTests {
  let shop: SellingShop
  var admin: Visitor { shop.admin }

  init() async throws { shop = try await SellingShop() }

  private func request(_ target: String, _ form: [String: String]? = nil) async -> (status: Int, text: String) {
    let body = (form ?? [:]).map { "\($0.percentEncoded)=\($1.percentEncoded)" }.joined(separator: "&")
    let head = HTTPRequestHead(
      method: form == nil ? "GET" : "POST", target: target, headers: ["cookie": "shop_admin=\(admin.credential ?? "")"])
    let response = await shop.base.system.http.respond(to: head, body: Array(body.utf8))
    guard case .bytes(let bytes) = response.body else { return (response.status, "") }
    return (response.status, String(decoding: bytes, as: UTF8.self))
  }

  /// What one of a page's forms would send if nothing were typed.
  private func fields(of name: String, in page: String) throws -> [String: String] {
    let form = try #require(page.split(separator: "<form").first { $0.contains(#"name="_form" value="\#(name)""#) })
    return form.prefix(upTo: try #require(form.firstRange(of: "</form>")).lowerBound).matches(
      of: /<input [^>]*name="([^"]*)"[^>]* value="([^"]*)"[^>]*>/
    )
    .reduce(into: [:]) { if !$1.0.contains("checkbox") || $1.0.contains("checked") { $0[String($1.1)] = String($1.2) } }
  }

  @Test func allTypedCountsAreSavedAndNoneUndoesAShipment() async throws {
    let (mug, tee) = try await (
      "counts.\(admin.stock("MUG").variantId).default", "counts.\(admin.stock("TEE").variantId).default"
    )
    var form = try await fields(of: "count", in: request("/admin/stock").text)
    _ = try await shop.buy(["MUG": 1], isSent: true)
    form[tee] = "7"
    #expect(await request("/admin/stock", form).status == 303)
    #expect(try await [admin.stock("MUG").onHand, admin.stock("TEE").onHand] == [9, 7])

    (form[mug], form[tee], form["_held." + tee]) = ("20", "8", "7")
    let refusal = await request("/admin/stock", form)
    #expect(refusal.status == 409 && refusal.text.contains("has meanwhile become 9"))
    #expect(try await admin.stock("TEE").onHand == 7)
    #expect(try await request("/admin/stock", fields(of: "count", in: refusal.text)).status == 303)
    #expect(try await [admin.stock("MUG").onHand, admin.stock("TEE").onHand] == [20, 8])
  }

  @Test func theGridChangesOnlyWhatWasTyped() async throws {
    var form = try await fields(of: "prices", in: request("/admin/prices").text)
    try await admin.sell("TEE", price: 2500)
    let mug = try await admin.stock("MUG").variantId
    (form["prices.\(mug).USD"], form["was.\(mug).USD"]) = ("1.234,50", "1,300.00")
    #expect(await request("/admin/prices", form).status == 303)
    let variants = try await admin.send(ListAllProducts()).items.filter { $0.handle != "gift" }.flatMap(\.variants)
    #expect(variants.map { [$0.prices["USD"], $0.compareAtPrices["USD"]] } == [[123_450, 130_000], [2500, nil]])
    #expect(
      try await admin.refusal(of: SetPrices(items: [.init(variant: "TEE", currency: "USD", amount: 1, expected: 2000)]))
        .code == .conflict)
  }

  @Test func anOlderTabUndoesNoNewerPriceAndLosesNothing() async throws {
    var form = try await fields(of: "save", in: request("/admin/products/MUG").text)
    try await admin.send(SetPrices(items: [.init(variant: "MUG", currency: "USD", amount: 1500)]))
    form["title"] = "Big mug"
    let refusal = await request("/admin/products/MUG", form)
    #expect(refusal.status == 409)
    #expect(try await request("/admin/products/MUG", fields(of: "save", in: refusal.text)).status == 303)
    let product = try await admin.send(GetAnyProduct(handle: "MUG"))
    #expect(product.title == "Big mug" && product.variants[0].prices == ["USD": 1500])
  }

  @Test func optionsWithCommasMakeEachCombinationInOneSave() async throws {
    let form = [
      "_form": "save", "title": "Shoe", "variants.new.options": "Size: 40, 40,5; Colour: Red,Sky blue",
      "variants.new.sku": "S", "variants.new.prices.USD": "9",
    ]
    #expect(await request(AdminNewProductScreen().url, form).status == 303)
    let variants = try await admin.send(GetAnyProduct(handle: "shoe")).variants
    #expect(variants.map(\.sku) == ["S-40-RED", "S-40-SKY-BLUE", "S-40-5-RED", "S-40-5-SKY-BLUE"])
    #expect(variants[3].options.map(\.value) == ["40,5", "Sky blue"])

    var edit = try await fields(of: "save", in: request("/admin/products/MUG").text)
    edit["variants.\(try await admin.stock("MUG").variantId).options"] = "Size: S, M"
    #expect(await request("/admin/products/MUG", edit).status == 303)
    #expect(try await [admin.stock("MUG-S").onHand, admin.stock("MUG-M").onHand] == [10, 0])
  }

  @Test func variantsAreFoldedAndTakeOnePriceForAll() async throws {
    let made = ["_form": "save", "title": "Cap", "variants.new.options": "Size: S, M", "variants.new.prices.USD": "9"]
    #expect(await request(AdminNewProductScreen().url, made).status == 303)
    let page = await request("/admin/products/cap").text
    #expect(page.contains("<details><summary>M · $9.00</summary>"))

    var form = try fields(of: "save", in: page)
    form["allPrices.USD"] = "12.50"
    let weight = "variants.\(try await admin.send(GetAnyProduct(handle: "cap")).variants[1].id).weightGrams"
    let refusal = await request("/admin/products/cap", form.merging([weight: "heavy"]) { $1 }).text
    #expect(refusal.contains("<details><summary>S ·") && refusal.contains("<details open><summary>M ·"))
    form[weight.replacing("weightGrams", with: "prices.USD")] = "14"
    (form["variants.new.options"], form["allTaxClass"]) = ("Size: L", "clothing")
    #expect(await request("/admin/products/cap", form).status == 303)
    let variants = try await admin.send(GetAnyProduct(handle: "cap")).variants
    #expect(variants.map { $0.prices["USD"] } == [1250, 1400, 1250])
    #expect(variants[0].taxClass == "clothing")
  }

  @Test func aPackersMenuHasNothingOfSelling() async throws {
    let key = try await admin.send(CreateAdminKey(name: "desk", scopes: ["catalog:read", "orders:read"])).key
    let head = HTTPRequestHead(method: "GET", target: "/admin/orders", headers: ["cookie": "shop_admin=\(key ?? "")"])
    guard case .bytes(let bytes) = await shop.base.system.http.respond(to: head, body: []).body else {
      Issue.record("The page is streamed.")
      return
    }
    let pages = [String(decoding: bytes, as: UTF8.self), await request("/admin/orders").text]
    for title in ["Promotions", "Draft orders", "Sales and tiers", "Markets"] {
      #expect(pages.map { $0.contains(">\(title)</a>") } == [false, true])
    }
    #expect(pages[0].contains(">Stock</a>"))
  }

  @Test func aTaxClassGoesToAllThatASearchFindsAndItsGapsAreNamedByState() async throws {
    var rates = try [("NY", "standard"), ("CA", "standard"), ("NY", "clothing")].map {
      TaxRate(name: "Tax", country: "US", region: $0, taxClass: $1, percent: try #require(Percent("4")))
    }
    try await admin.send(
      PutMarket(market: .default, currency: "USD", countries: ["US"], taxRates: rates, shippingMethods: []))
    #expect(
      await request("/admin/products?query=TEE", ["_form": "taxClass", "taxClass": "clothing", "for": "all"]).status
        == 303)
    try await admin.send(SetTaxClass(products: ["MUG"], taxClass: "Exempt"))
    let ticked = ["_form": "taxClass", "taxClass": "clothing", "products.0": "MUG", "keepExempt": "true"]
    #expect(await request("/admin/products", ticked).status == 303)
    #expect(
      try await admin.refusal(of: SetTaxClass(products: ["MUG", "nonesuch"], taxClass: "clothing")).code == .notFound)

    let variants = try await admin.send(ListAllProducts()).items.flatMap(\.variants)
    #expect(variants.filter { $0.taxClass == "clothing" }.map(\.sku) == ["TEE"])
    #expect(
      try await admin.send(ListMarketWarnings()).items.filter { $0.topic == .tax }.map(\.detail) == [
        #"No rate covers the tax class "clothing" in California."#
      ])

    func warnings() async throws -> [String] {
      try await admin.send(
        PutMarket(market: .default, currency: "USD", countries: ["US"], taxRates: rates, shippingMethods: []))
      return try await admin.send(ListMarketWarnings()).items.filter { $0.topic == .tax }.map(\.detail)
    }
    (rates[0].onShipping, rates[2].percent) = (true, try #require(Percent("0")))
    #expect(
      try await warnings().last
        == #"In New York, shipping is taxed even for exempt goods. Put the rate for "clothing" on shipping too."#)
    (rates[0].exemptBelow, rates[2].exemptBelow, rates[2].postcodes) = (11000, 11000, ["10001"])
    #expect(
      try await warnings() == [
        "A standard rate is exempt below a price, so no cheaper goods bear it. Give clothing a class of its own.",
        #"The tax class "clothing" has rates for only some postcodes of New York. Add one for the whole state."#,
      ])
  }

  @Test func aReceiptForAPickupSaysNothingOfShipping() async throws {
    try await admin.send(PutLocation(locationId: .default, name: "Quay", pickup: true, address: .portland))
    let cart = try await shop.guest.cart(["MUG": 1])
    let checkout = try await shop.guest.send(
      StartCheckout(cartId: cart.id, email: "ada@example.com", pickupLocation: .default, pickupName: "Grace"))
    try await shop.guest.send(UpdateCheckout(checkoutId: checkout.id, pickupLocation: .set(.default)))
    let order = try await admin.order(of: shop.guest.pay(checkout))
    #expect(await request("/admin/orders/\(order.id)").text.contains("to send") == false)
    for path in ["/admin/orders", "/admin/orders/\(order.id)", "/admin/packing?orders=\(order.id)"] {
      #expect(await request(path).text.contains("Grace"), "\(path)")
    }
    try await admin.send(FulfillOrder(orderId: order.id))
    for page in [await request("/orders/\(order.id)").text, await request("/admin/orders/\(order.id)").text] {
      #expect(page.contains("<dt>Pickup</dt><dd>Free</dd>"))
      #expect(["<dt>Shipping</dt>", "Shipments", "tracking", "item was sent"].filter { page.contains($0) } == [])
    }
  }

  @Test func tickedOrdersArePickedTogetherAndOnlyThePaidAreSent() async throws {
    let orders = try await [shop.buy(["MUG": 2]), shop.buy(["MUG": 3], by: PaymentMethod(provider: "manual"))]
    let page = await request("/admin/packing?" + orders.map { "orders=\($0.id)" }.joined(separator: "&")).text
    #expect(page.matches(of: /<td>(\d)<\/td><td>MUG/).map(\.1) == ["5", "2", "3"])
    #expect(
      await request(
        "/admin/orders",
        orders.reduce(into: ["_form": "selection", "act": "fulfil"]) { $0["orders.\($1.id)"] = "true" }
      ).status == 303)
    #expect(try await admin.orders().map(\.fulfillmentStatus) == [.unfulfilled, .fulfilled])
  }

  @Test func aGermanShopsAdminIsGermanDownToItsRefusalsAndAmounts() async throws {
    try await admin.send(UpdateStore(languages: .set(["de"])))
    var form = try await fields(of: "prices", in: request("/admin/prices").text)
    let field = "prices.\(try await admin.stock("MUG").variantId).USD"
    #expect(form[field] == "10,00")
    form[field] = "zehn"
    let page = await request("/admin/prices", form).text
    #expect(
      page.contains("<h1>Preise</h1>") && page.contains("Betrag") && page.contains("19,99") && !page.contains("must be")
    )
  }

  @Test(arguments: [nil, "shirt"])
  func productsSortAcrossPages(query: String?) async throws {
    for handle in ["b", "c", "a"] {
      try await shop.base.wait(seconds: 1)
      try await admin.send(
        PutProduct(
          handle: handle, title: handle == "a" ? "Zip shirt" : "a Shirt", status: .draft,
          variants: [.init(prices: ["USD": 1])]))
    }
    var orders: [String] = []
    for sort in ListAllProducts.Sort.known {
      let first = try await admin.send(ListAllProducts(query: query, status: .draft, limit: 2, sort: sort))
      let rest = try await admin.send(
        ListAllProducts(query: query, status: .draft, cursor: first.nextCursor, sort: sort))
      orders.append((first.items + rest.items).map(\.handle).joined())
    }
    #expect(orders == ["abc", "bca", "acb", "acb", "bca"])
  }

  @Test(arguments: [ListOrders(), ListOrders(status: .open), ListOrders(placedFrom: Timestamp(milliseconds: 0))])
  func ordersCanBeListedOldestFirst(filter: ListOrders) async throws {
    for seconds in [0, 0, 1] {
      try await shop.base.wait(seconds: seconds)
      _ = try await shop.buy(["MUG": 1])
    }
    var (request, numbers) = (filter, [Int]())
    (request.oldestFirst, request.limit) = (true, 1)
    repeat {
      let page = try await admin.send(request)
      (request.cursor, numbers) = (page.nextCursor, numbers + page.items.map(\.number))
    } while request.cursor != nil && numbers.count < 9
    #expect(numbers == [1001, 1002, 1003])
  }

  @Test func aDryRunShowsOldAndNewValues() async throws {
    try await admin.sell("cup")
    let file = Upload(bytes: Array("Handle,Title,Variant SKU,Variant Price\ncup,Cup,cup,12.50\n".utf8))
    let changes = try await admin.send(ImportCatalog(file: file, dryRun: true)).changes
    #expect(changes?.map { [$0.field, $0.old, $0.new] } == [["Title", "cup", "Cup"], ["Price", "$10.00", "$12.50"]])
  }

  @Test(arguments: [("%231001", "Orders"), ("ada@ex", "Buyers"), ("mu", "Products")])
  func oneBoxFindsEachKindOfThing(query: String, card: String) async throws {
    _ = try await shop.buy(["MUG": 1])
    #expect(
      await request("/admin/search?query=\(query)").text.matches(of: /<h2>([^<]*)/).map { String($0.1) } == [card])
  }
}
