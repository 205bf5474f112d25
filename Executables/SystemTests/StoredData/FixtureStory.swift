import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import GiftCardsInterface
import InventoryInterface
import InvoicesInterface
import Models
import MovingInterface
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import ShopClient
import StoreInterface
import Testing

/// The life of the shop that a fixture holds. Add to it, and change nothing: one test reads every version's fixture.
struct FixtureStory {
  let shop: StoredShop
  private let admin: Visitor
  private var notes = Fixture.Notes()
  private let exchanges = Recording<Fixture.Exchange>()

  init(on database: TemporaryDatabase) async throws {
    shop = try StoredShop(on: database, seed: 1)
    admin = shop.visitor(try await shop.system.open().newAdminKey)
    notes.names["adminKey"] = admin.credential
  }

  mutating func tell() async throws -> Fixture.Notes {
    try await stockTheShelves()
    try await setPrices()
    try await setUpTheOffice()
    let second = SecondStory(shop: shop, admin: admin)
    notes.secondsOnTheClock += try await second.prepare()
    let ada = try await serveAda()
    try await serveOthers()
    try await leaveThingsUnfinished()
    try await second.trade()
    try await askAboutEverything(ada: ada)
    notes.exchanges = exchanges.values
    return notes
  }

  private mutating func stockTheShelves() async throws {
    let picture = try await admin.send(UploadPicture(file: Upload(bytes: Array("<svg/>".utf8))))
    try await noting(shop.guest, GetPicture(pictureId: picture.id))
    try await admin.send(
      PutProduct(
        handle: "mug", title: "Café Mug ☕", description: "O'Brien's \"enamel\" mug.\nHolds 350 ml \\ 12 oz.",
        tags: ["kitchen"], images: [ProductImage(url: picture.url, alt: "A mug")],
        variants: [
          .init(sku: "MUG", prices: ["USD": 1250, "EUR": 1190], compareAtPrices: ["USD": 1500], weightGrams: 210)
        ], metadata: ["shelf": "3"]))
    let sizes = ["S", "M"].map {
      PutProduct.Variant(sku: "TEE-\($0)", options: [.init(name: "Size", value: $0)], prices: ["USD": 2000])
    }
    try await admin.send(PutProduct(handle: "tee", title: "Harbour Tee", tags: ["clothing"], variants: sizes))
    try await admin.sell("retired")
    try await admin.send(ArchiveProduct(handle: "retired"))
    try await admin.send(SetStock(variant: "MUG", onHand: 100))
    try await admin.send(AdjustStock(variant: "MUG", by: -2, reason: "Dropped"))
    try await admin.send(SetStock(variant: "TEE-M", onHand: 5, allowBackorder: true))
    let file = "ID,Type,SKU,Name,Published,Regular price,Stock\n44,simple,CAP,Wool Cap,1,18,7\n"
    let imported = try await admin.send(ImportCatalog(file: Upload(bytes: Array(file.utf8))))
    try await wait(seconds: 1)
    try await noting(admin, GetImport(importId: imported.id))
  }

  private func setPrices() async throws {
    let (ten, nineteen) = try (#require(Percent("10")), #require(Percent("19")))
    try await admin.send(
      PutMarket(
        market: .default, currency: "USD", taxRates: [TaxRate(name: "Sales tax", country: "US", percent: ten)],
        shippingMethods: [ShippingMethod(id: "standard", name: "Standard", price: 500, freeFrom: 10_000)]))
    try await admin.send(
      PutMarket(
        market: "europe", currency: "EUR", countries: ["DE"], pricesIncludeTax: true, taxRounding: .line,
        taxRates: [TaxRate(name: "MwSt", country: "DE", postcodes: ["1*"], percent: nineteen, onShipping: true)],
        shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 590, countries: ["DE"], maxGrams: 5000)]))
    try await admin.send(
      PutPriceList(
        priceListId: "by-four", currency: "USD", prices: [.init(variant: "MUG", amount: 1000, minQuantity: 4)])
    )
    try await admin.send(
      PutPriceList(
        priceListId: "next-week", currency: "USD", startsAt: shop.clock.now.adding(seconds: 7 * 86_400),
        prices: [.init(variant: "CAP", amount: 900)]))
    for promotion in [
      PutPromotion(promotionId: "ten", kind: .percent, code: "TEN", percent: ten, usageLimit: 5, perCustomerLimit: 1),
      PutPromotion(promotionId: "five", kind: .fixed, code: "FIVE", amounts: ["USD": 500], minSubtotals: ["USD": 900]),
      PutPromotion(promotionId: "third", kind: .buyXGetY, code: "THIRD", buy: 2, get: 1, tags: ["clothing"]),
      PutPromotion(promotionId: "post", kind: .freeShipping, code: "POST", markets: ["europe"], exclusive: true),
    ] { try await admin.send(promotion) }
  }

  private mutating func setUpTheOffice() async throws {
    try await admin.send(UpdateShop(name: .set("Harbour Goods"), terms: .set("<p>All sales are made up.</p>")))
    try await admin.send(
      UpdateManualPayments(
        enabled: .set(true), instructions: .set("Pay by transfer."), cancelAfterSeconds: .set(86_400)))
    try await admin.send(UpdateMailSettings(merchant: .set("owner@example.com")))
    try await admin.send(PutWebhook(webhookId: "erp", url: "https://erp.example/", events: ["order.placed"]))
    notes.names["webhookSecret"] = try await admin.send(RotateWebhookSecret(webhookId: "erp")).secret
    notes.names["warehouseKey"] = try await admin.send(CreateAdminKey(name: "warehouse", scopes: ["orders:read"])).key
    let lost = try await admin.send(CreateAdminKey(name: "lost", scopes: ["orders:read"]))
    try await admin.send(RevokeAdminKey(keyId: lost.id))
    notes.names["revokedKey"] = lost.key
  }

  /// Order 1001: discounted, shipped in part and refunded in part.
  private mutating func serveAda() async throws -> Visitor {
    let session = try await shop.guest.send(Register(email: "ada@example.com", password: StoredShop.password))
    let ada = shop.visitor(session.token)
    let link = try await admin.send(CreateAccountLink(customerId: session.customerId, purpose: .verify))
    try await ada.send(VerifyEmail(token: link.token))
    try await ada.send(UpdateOwnCustomer(name: .set("Ada"), addresses: .set([.portland])))
    let cart = try await ada.cart(["MUG": 2, "TEE-M": 1])
    try await ada.send(ApplyCode(cartId: cart.id, code: "TEN"))
    let order = try await ada.order(of: ada.pay(ada.checkOut(cart)))
    try await admin.send(
      FulfillOrder(orderId: order.id, lines: order.units(1), tracking: .init(carrier: "Post", number: "TRACK-1")))
    try await noting(
      admin.keyed("the-key-of-the-refund"),
      RefundOrder(orderId: order.id, lines: [.init(lineId: order.lines[1].id, quantity: 1)]))
    _ = try await ada.cart(["TEE-S": 3])
    notes.names["resetToken"] = try await admin.send(
      CreateAccountLink(customerId: session.customerId, purpose: .reset)
    ).token
    return ada
  }

  /// Orders 1002, in euros; 1003, through Stripe and disputed; and 1004, cancelled and its customer erased.
  private mutating func serveOthers() async throws {
    let guest = shop.guest
    let berlin = Address(name: "Jürgen", line1: "Hauptstraße 1", city: "Berlin", postcode: "10115", country: "DE")
    let cart = try await noting(
      guest.keyed("the-key-of-the-new-cart"),
      CreateCart(market: "europe", items: [.init(variant: "MUG", source: "search")], metadata: ["gift": "yes"]))
    let checkout = try await guest.checkOut(cart, email: "j@example.com", to: berlin)
    try await noting(
      guest.keyed("the-key-of-the-payment"),
      CompleteCheckout(checkoutId: checkout.id, expectedTotal: checkout.totals.total, payment: .test("ok")))

    let stripe = shop.stripeServer.stripe
    let disputed = try await buy("TEE-S", 1, by: .stripe("pm_card_visa"))
    try await admin.send(RefundOrder(orderId: disputed.id, amount: 300))
    let (refund, intent) = try (
      #require(stripe.account.refunds.first?["id"]?.string), #require(stripe.account.intents.first?["id"]?.string)
    )
    stripe.act { $0.finishRefund(refund, succeeds: false) }
    _ = stripe.act { $0.dispute(2700, of: intent) }
    for event in stripe.act({ $0.takeEvents() }) {
      let signature = try FakeStripe.signature(of: event.serialized, at: shop.clock.now)
      let head = HTTPRequestHead(
        method: "POST", target: "/v1/payments/stripe/events", headers: ["stripe-signature": signature])
      #expect(await shop.system.http.respond(to: head, body: event.serialized).status == 200)
    }

    let session = try await guest.send(Register(email: "grace@example.com", password: StoredShop.password))
    let grace = shop.visitor(session.token)
    let erased = try await grace.order(
      of: grace.pay(grace.checkOut(grace.cart(["MUG": 1]), email: "grace@example.com")))
    try await admin.send(CancelOrder(orderId: erased.id))
    try await admin.send(EraseCustomer(customerId: session.customerId))
    try await wait(seconds: 1)
  }

  /// Order 1005 is unpaid and its webhook and mail have failed once; nobody has heard of 1006 yet.
  private mutating func leaveThingsUnfinished() async throws {
    let guest = shop.guest
    shop.receivers.answer.arrange { _ in 503 }
    shop.mailServer.answer.arrange { _ in throw DeliveryError(description: "Busy.") }
    try await buy("MUG", 4, by: PaymentMethod(provider: "manual"))
    try await wait(seconds: 1)
    try await buy("MUG", 1, by: .test("ok"))

    let cart = try await guest.cart(["TEE-M": 1])
    try await guest.send(ApplyCode(cartId: cart.id, code: "TEN"))
    let open = try await guest.checkOut(cart, email: "open@example.com")
    let challenged = try await guest.pay(guest.checkOut(guest.cart(["MUG": 1])), by: .test("action"))
    notes.names["cart"] = cart.id.rawValue
    notes.names["openCheckout"] = open.id.rawValue
    notes.names["challengedCheckout"] = challenged.id.rawValue
    try await noting(guest, GetCart(cartId: cart.id))
    // A client secret is never stored, so a daemon that has just started answers without it.
    let restarted = try StoredShop(on: shop.database, seed: 5).guest
    for checkout in [open, challenged] { try await noting(restarted, GetCheckout(checkoutId: checkout.id)) }
    try await admin.send(ImportCatalog(file: Upload(bytes: Array("Handle,Title,Price\nlantern,Lantern,39\n".utf8))))
  }

  private func askAboutEverything(ada: Visitor) async throws {
    try await noting(shop.guest, GetShop(), ListProducts(), ListProducts(market: "europe"), ListTags())
    try await noting(ada, GetOwnCustomer(), GetSavedCart(), ListOwnOrders())
    try await noting(admin, ListAllProducts(), GetStock(variant: "MUG"), ListStockMovements(variant: "MUG"))
    try await noting(admin, GetStock(variant: "TEE-M"), ListMarkets(), ListPriceLists(), ListPromotions())
    try await noting(admin, ListOrders(), GetSales(days: 1), ListPayments(), GetManualPayments())
    try await noting(admin, ListCustomers(), ListAdminKeys(), ListAdminChanges())
    try await noting(admin, ListWebhooks(), ListDeliveries(webhookId: "erp"), ListMail(), GetMailSettings())
    try await noting(shop.guest, GetStore(), ListCollections(), ListPages(), ListPickupPlaces())
    try await noting(admin, ListStaff(), ListGiftCards(), ListReturns(), ListDraftOrders(), ListInvoices(), ListStock())
    try await noting(admin, ListGroups(), ListTaxTables(), ListRedirects(), ListPastOrders(), ListImportReports())
  }

  @discardableResult
  private func buy(_ variant: VariantReference, _ count: Int, by method: PaymentMethod) async throws -> Order {
    let guest = shop.guest
    return try await guest.order(
      of: guest.pay(guest.checkOut(guest.cart([variant: count]), email: "guest@example.com"), by: method))
  }

  private mutating func wait(seconds: Int) async throws {
    notes.secondsOnTheClock += seconds
    try await shop.wait(seconds: seconds)
  }

  /// Sends a request that must get this reply from the fixture too: a query, or a change with an idempotency key.
  @discardableResult
  private func noting<R: Request>(_ visitor: Visitor, _ request: R) async throws -> R.Reply {
    try await ShopClient(transport: NoteTaker(visitor: visitor, exchanges: exchanges)).send(request)
  }

  private func noting(_ visitor: Visitor, _ first: any Request, _ second: any Request, _ rest: any Request...)
    async throws
  {
    for request in [first, second] + rest { _ = try await noting(visitor, request) }
  }
}

private struct NoteTaker: ClientTransport {
  let visitor: Visitor
  let exchanges: Recording<Fixture.Exchange>

  func send(_ request: ClientRequest) async -> ClientResponse {
    let response = await visitor.send(request)
    var headers = request.headers
    headers["authorization"] = visitor.credential.map { "Bearer \($0)" }
    headers["idempotency-key"] = visitor.idempotencyKey
    exchanges.append(
      Fixture.Exchange(
        method: request.method.rawValue, target: request.target, headers: headers,
        body: request.body.map { String(decoding: $0, as: UTF8.self) }, status: response.status,
        reply: String(decoding: response.body, as: UTF8.self)))
    return response
  }
}
