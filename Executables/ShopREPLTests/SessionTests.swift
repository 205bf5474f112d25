import CartInterface
import CatalogInterface
import CheckoutInterface
import Foundation
import InventoryInterface
import Models
import OrdersInterface
import ShopClient
import Testing

@testable import ShopREPL

struct SessionTests {
  private let shop = Harness()
  private let changed = Problem(.totalChanged, "It is now more.")

  @Test func nextFollowsAListToItsEnd() async throws {
    try shop.answer(Page<Order>(items: [], nextCursor: "7"), Page<Order>(items: []))
    let session = try shop.session(["--json"])
    var outcomes: [Session.Outcome] = []
    for line in ["order.list status=open", "next", "next"] { outcomes.append(await session.run(line: line)) }
    #expect(outcomes == [.succeeded, .succeeded, .failed])
    #expect(shop.requests == ["GET /v1/admin/orders?status=open", "GET /v1/admin/orders?status=open&cursor=7"])
  }

  @Test(arguments: [
    ("product.list", "catalog.listProducts"), ("stock.set", "inventory.set"), ("stock", "inventory.get"),
  ])
  func aMessageIsFoundByWhatItIsAbout(typed: String, meant: String) {
    #expect(Messages([.catalog, .inventory]).all(about: typed).first?.name == meant)
  }

  @Test func aPurchaseNeedsNoIdsAndPrintsOneReplyALine() async throws {
    try shop.answer(
      Cart.sample(), Cart.sample(), Checkout.sample(total: 3998), Checkout.sample(total: 3998, orderId: "ord_1"),
      Order.sample)
    let session = try shop.session(["--json"])
    for line in ["cart.addItem variant=TEE-M", "checkout.start email=a@b.co", "checkout.complete", "order.get"] {
      #expect(await session.run(line: line) == .succeeded)
    }
    #expect(
      shop.requests == [
        "POST /v1/carts {}", #"POST /v1/carts/cart_1/items {"variant":"TEE-M"}"#,
        #"POST /v1/checkouts {"cartId":"cart_1","email":"a@b.co"}"#,
        #"POST /v1/checkouts/chk_1/complete {"expectedTotal":3998}"#, "GET /v1/orders/ord_1",
      ])
    #expect(
      try shop.output.split(separator: "\n").map { try JSON(parsing: String($0))["id"] } == [
        "cart_1", "chk_1", "chk_1", "ord_1",
      ])
  }

  @Test(arguments: [
    ("cart.addItem variant=X quantity=0", "quantity must be"), ("cart.addItem variant=X qty=2", "no field \"qty\""),
    ("cart.adItem", "Did you mean cart.addItem?"), ("cart.get", "no cart yet"), ("market.getSummary", "no message"),
    ("checkout.complete checkoutId=chk_9", "has not been shown"), ("import", "Name one file"),
  ])
  func aMistakeSendsNothing(line: String, advice: String) async throws {
    #expect(try await shop.session().run(line: line) == .failed)
    #expect(shop.errors.contains(advice) && shop.requests.isEmpty)
  }

  @Test func aChangedTotalIsAdoptedOnceItIsShown() async throws {
    try shop.answer(Checkout.sample(total: 1000), changed, Checkout.sample(total: 1200))
    let session = try shop.session(interactive: true)
    _ = await session.run(line: "checkout.get checkoutId=chk_1")
    #expect(await session.run(line: "checkout.complete") == .failed)
    #expect(shop.output.contains("$12.00"))
    try shop.answer(Checkout.sample(total: 1200, orderId: "ord_1"), Order.sample)
    #expect(await session.run(line: "checkout.complete") == .succeeded)
    #expect(shop.requests.contains(#"POST /v1/checkouts/chk_1/complete {"expectedTotal":1200}"#))
    #expect(shop.output.contains("Order #1001"))
  }

  @Test func aChangedTotalThatWasNotShownIsNotAdopted() async throws {
    try shop.answer(Checkout.sample(total: 1000), changed, changed)
    let session = try shop.session(["--json"], interactive: true)
    for line in ["checkout.get checkoutId=chk_1", "checkout.complete", "checkout.complete"] {
      _ = await session.run(line: line)
    }
    #expect(shop.requests.last == #"POST /v1/checkouts/chk_1/complete {"expectedTotal":1000}"#)
  }

  @Test func aScriptStopsAtItsFirstErrorAndNamesTheLine() async throws {
    try shop.answer(Cart.sample(), Problem(.outOfStock, "None left."))
    try await withTemporaryFile { path in
      try "# it's a comment\r\n\r\ncart.create\r\ncart.addItem variant=X\r\ncart.get".write(
        toFile: path, atomically: false, encoding: .utf8)
      let script = Script(session: try shop.session(["--json"]))
      // A script blocks its thread, which must not be one of the few that run tasks.
      let outcome = await withCheckedContinuation { finished in
        Thread.detachNewThread { finished.resume(returning: FileHandle(forReadingAtPath: path).map(script.run)) }
      }
      #expect(outcome == .failed)
    }
    #expect(shop.errors == "shop: line 4: out_of_stock: None left.\n")
    #expect(
      try shop.output.split(separator: "\n").map { try JSON(parsing: String($0))["code"] } == [nil, "out_of_stock"])
  }

  @Test func watchPrintsEachCartUntilAProblem() async throws {
    let body = AsyncThrowingStream.makeStream(of: [UInt8].self)
    for title in ["First", "Second"] {
      body.continuation.yield(Array("data: \(try JSON(encoding: Cart.sample(title: title)))\n\n".utf8))
    }
    body.continuation.yield(Array("event: problem\ndata: \(try JSON(encoding: Problem(.notFound, "Gone.")))\n\n".utf8))
    shop.answer(ClientResponse(status: 200, stream: body.stream))
    #expect(try await shop.session().run(line: "watch cartId=cart_1") == .failed)
    #expect(shop.output.contains("First") && shop.output.contains("Second") && shop.errors.contains("Gone."))
  }

  @Test func anImportIsFollowedToItsEnd() async throws {
    var report = CatalogImport(
      id: "imp_1", status: .running, dryRun: false, currency: "EUR", progress: .init(done: 1, total: 25),
      products: .init(created: 25), variants: .init(created: 90, updated: 6),
      warnings: [.init(row: 3, column: "SKU", detail: "is repeated")], warningCount: 1,
      createdAt: Timestamp(milliseconds: 0))
    try shop.answer(report)
    report.status = .completed
    try shop.answer(report)
    try await withTemporaryFile { path in
      try "Handle".write(toFile: path, atomically: false, encoding: .utf8)
      #expect(
        try await shop.session(interactive: true).run(arguments: ["import", path, "--currency", "eur", "--stock"])
          == .succeeded)
    }
    #expect(shop.requests == ["POST /v1/admin/imports?currency=EUR&stock=true Handle", "GET /v1/admin/imports/imp_1"])
    #expect(
      shop.errors.contains("1 of 25") && shop.output.contains("96 variants")
        && shop.output.contains("row 3, SKU: is repeated"))
  }

  @Test func theGreetingOffersSomethingThatIsInStock() async throws {
    let variants = [("GONE", false), ("MUG L", true)].map {
      Product.Variant(
        id: "var_1", sku: $0, options: [], price: 1, regularPrice: 1, inStock: $1, weightGrams: 0, taxClass: "",
        requiresShipping: true)
    }
    let product = Product(
      id: "p", handle: "mug", title: "Mug", description: "", status: .active, tags: [], images: [], currency: "EUR",
      variants: variants, metadata: [:])
    let market = MarketSummary(id: .default, currency: "EUR", countries: ["DE"])
    try shop.answer(
      Shop(name: "Mugs", markets: [market], paymentProviders: [PaymentProvider(id: "test")]), Page(items: [product]))
    #expect(try await shop.session(interactive: true).greet() == .succeeded)
    #expect(
      shop.output.hasPrefix("Mugs") && shop.output.contains("variant=\"MUG L\"") && shop.output.contains("country=DE"))
  }

  @Test(arguments: Messages.shop.names) func everyMessageHasHelp(name: String) async throws {
    #expect(try await shop.session().run(line: "help \(name)") == .succeeded)
    for property in try Messages.shop.named(name).schema.properties { #expect(shop.output.contains(property.name)) }
  }
}
