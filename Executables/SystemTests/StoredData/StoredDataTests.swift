import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import InventoryInterface
import InvoicesInterface
import Models
import MovingInterface
import OrdersInterface
import PaymentsInterface
import ShopComposition
import SodiumDriver
import Testing

/// Opens the shop that each released version left. If one of these fails, so would a user's upgrade: mend the code.
struct StoredDataTests {
  private struct Upgraded {
    let database: TemporaryDatabase
    let shop: StoredShop
    let notes: Fixture.Notes
    var admin: Visitor { shop.visitor(notes.names["adminKey"]) }

    init(from version: String) async throws {
      database = try await TemporaryDatabase()
      notes = try await Fixture(version: version, for: database).load()
      shop = try StoredShop(on: database, seed: 2)
      shop.clock.advance(seconds: notes.secondsOnTheClock)
      #expect(try await shop.system.open().newAdminKey == nil)
      #expect(try await shop.system.audit() == [])
    }

    func name(_ key: String) throws -> String { try #require(notes.names[key]) }
    func order(_ number: Int) async throws -> Order {
      try #require(await admin.send(ListOrders(number: number)).items.first)
    }
    func search(_ query: String) async throws -> [Product] {
      try await shop.guest.send(ListProducts(query: query)).items
    }
  }

  @Test func thisVersionHasAFixture() {
    #expect(Fixture.versions.contains(ShopSystem.version), "Run Scripts/make-fixture.")
  }

  @Test(arguments: Fixture.versions)
  func everyRequestGetsTheReplyThatItGotThen(version: String) async throws {
    let old = try await Upgraded(from: version)
    try #require(old.notes.exchanges.contains { $0.headers["idempotency-key"] != nil })

    for exchange in old.notes.exchanges {
      let head = HTTPRequestHead(method: exchange.method, target: exchange.target, headers: exchange.headers)
      let response = await old.shop.system.http.respond(to: head, body: Array((exchange.body ?? "").utf8))
      var reply = JSON.null
      if case .bytes(let bytes) = response.body { reply = try JSON(parsing: bytes) }

      #expect(response.status == exchange.status, "\(exchange.target)")
      let losses = try reply.losses(since: JSON(parsing: exchange.reply), at: exchange.target)
      #expect(losses == [])
    }
  }

  @Test(arguments: Fixture.versions)
  func ordersAndProductsAreAsTheyWere(version: String) async throws {
    let old = try await Upgraded(from: version)

    for (number, total) in zip(1001..., [4955, 1780, 2700, 1875, 4900, 1875]) {
      #expect(try await old.order(number).totals.total.minorUnits == total)
    }
    #expect(try await old.order(1001).refunded == 1980)
    #expect(try await old.order(1001).fulfillments.map(\.tracking?.number) == ["TRACK-1"])
    #expect(try await old.order(1003).refunds.map(\.status) == [.failed])
    #expect(try await old.order(1003).disputes.map(\.amount) == [2700])
    #expect(try await old.order(1004).status == .canceled)
    #expect(try await old.search("cafe enam").map(\.title) == ["Café Mug ☕"])

    // The product is found by its id in WooCommerce, and the search index follows its new name.
    let file = "ID,Type,Name,Regular price\n44,simple,Tweed Cap,18\n"
    try await old.admin.send(ImportCatalog(file: Upload(bytes: Array(file.utf8))))
    try await old.shop.wait(seconds: 1)
    #expect(try await old.search("tweed").map(\.handle) == ["wool-cap"])
  }

  @Test(arguments: Fixture.versions)
  func anExportFindsOldRefundsByTheirOwnDates(version: String) async throws {
    let old = try await Upgraded(from: version)
    let refund = try #require(await old.order(1001).refunds.first)
    // Without its time of ordering, only the refund's own leads to the order.
    _ = try await old.database.write { try $0.execute("UPDATE orders_orders SET placed_at = 0") }

    let page = try await old.admin.send(
      ExportSales(from: refund.createdAt, before: refund.createdAt.adding(seconds: 1)))

    #expect(page.csv.contains(refund.id.rawValue))
  }

  @Test(arguments: Fixture.versions)
  func oldSecretsOpenWhatTheyDid(version: String) async throws {
    let old = try await Upgraded(from: version)
    let (guest, warehouse) = (old.shop.guest, try old.shop.visitor(old.name("warehouseKey")))

    let session = try await guest.send(SignIn(email: "ada@example.com", password: StoredShop.password))
    #expect(try await old.shop.visitor(session.token).send(GetSavedCart()).lines.map(\.quantity) == [3])
    #expect(try await guest.refusal(of: SignIn(email: "ada@example.com", password: "another one")).status == 401)
    let reset = try await guest.send(ResetPassword(token: old.name("resetToken"), password: "another one"))
    #expect(reset.customerId == session.customerId)
    #expect(try await warehouse.send(ListOrders(number: 1001)).items.count == 1)
    #expect(try await warehouse.refusal(of: ListAllProducts()).status == 403)
    #expect(try await old.shop.visitor(old.name("revokedKey")).refusal(of: ListOrders()).status == 401)
  }

  @Test(arguments: Fixture.versions)
  func shoppersGoOnWhereTheyWere(version: String) async throws {
    let old = try await Upgraded(from: version)
    let guest = old.shop.guest
    let last = try #require(await old.admin.orders().first).number

    for (offset, (name, total)) in [("openCheckout", 2480), ("challengedCheckout", 1875)].enumerated() {
      let checkout = try await guest.send(GetCheckout(checkoutId: CheckoutID(rawValue: old.name(name))))
      let order = try await guest.order(of: guest.pay(checkout))
      #expect(order.number == last + 1 + offset)
      #expect(order.paid.minorUnits == total)
    }

    #expect(try await guest.send(GetCart(cartId: CartID(rawValue: old.name("cart")))).lines.isEmpty)
    #expect(try await old.admin.send(CancelOrder(orderId: old.order(1006).id)).refunded == 1875)
    #expect(try await old.shop.system.audit() == [])
  }

  @Test(arguments: Fixture.versions)
  func anOldOrderCanBeEditedPaidForAndReturned(version: String) async throws {
    let old = try await Upgraded(from: version)
    let (admin, before) = (old.admin, try await old.order(1006))
    #expect(before.balance == 0)
    #expect(before.tenders?.map(\.amount) == [1875])

    let edited = try await admin.send(
      EditOrder(
        orderId: before.id, lines: [.init(lineId: before.lines[0].id, quantity: 0)],
        add: [.init(variant: "TEE-M", quantity: 2)]))
    #expect(edited.totals.total == before.totals.total - before.lines[0].total + edited.lines[0].total)
    try await admin.send(RecordOrderPayment(orderId: before.id))
    try await admin.send(FulfillOrder(orderId: before.id))
    let item = try await admin.send(
      RequestReturn(orderId: before.id, lines: [.init(lineId: edited.lines[0].id, quantity: 2)]))
    try await admin.send(ApproveReturn(returnId: item.id))
    try await admin.send(ReceiveReturn(returnId: item.id, restock: true))
    try await admin.send(RefundReturn(returnId: item.id, shipping: true))

    let after = try await old.order(1006)
    #expect(after.refunded == after.paid)
    #expect(after.refunds.total(of: \.tax) == after.totals.tax)
    #expect(try await old.shop.system.audit() == [])
  }

  @Test func theFirstReleasesShopTakesWhatCameLater() async throws {
    let old = try await Upgraded(from: "0.1.0")
    let story = SecondStory(shop: old.shop, admin: old.admin)

    _ = try await story.prepare()
    try await story.trade()
    try await old.admin.send(IssueInvoice(orderId: old.order(1002).id))
    try await old.admin.send(TransferStock(from: .default, to: "shed", items: [.init(variant: "MUG", quantity: 1)]))
    try await old.shop.wait(seconds: 60)

    #expect(try await old.admin.send(ListInvoices(orderId: old.order(1002).id)).items.map(\.total) == [1780])
    #expect(try await old.admin.send(ListPastOrders()).items.count == 1)
    #expect(try await old.admin.stock("ROPE").onHand == 19)
    #expect(try await old.shop.system.audit() == [])
  }

  @Test(arguments: Fixture.versions.dropFirst())
  func keysThatWereTypedIntoTheAdminStillOpen(version: String) async throws {
    let old = try await Upgraded(from: version)
    let admin = try StoredShop(on: old.database, seed: 4, isGivenStripe: false).visitor(old.admin.credential)
    #expect(try await admin.send(GetStripe()).isTestMode)
  }

  @Test(arguments: Fixture.versions)
  func waitingJobsAreDone(version: String) async throws {
    let old = try await Upgraded(from: version)
    #expect(try await old.search("lantern").isEmpty)

    try await old.shop.wait(seconds: 60)

    #expect(try await old.search("lantern").map(\.variants.first?.price) == [3900])
    let hooks = old.shop.receivers.answer.calls
    #expect(try Set(hooks.map { try JSON(parsing: $0.body)["data"]?["number"]?.integer }).isSuperset(of: [1005, 1006]))
    let secret = try #require(Data(base64Encoded: String(old.name("webhookSecret").dropFirst("whsec_".count))))
    for hook in hooks {
      let signed = "\(hook.headers["webhook-id"] ?? "").\(hook.headers["webhook-timestamp"] ?? "").".utf8 + hook.body
      let signature = Data(try Sodium().hmacSHA256(signed, key: Array(secret))).base64EncodedString()
      #expect(hook.headers["webhook-signature"]?.contains(signature) == true)
    }
    let mail = old.shop.mailServer.answer.calls.map { String(decoding: $0.message, as: UTF8.self) }.joined()
    #expect(mail.contains("Pay by transfer."))

    try await old.shop.wait(seconds: 8 * 86_400)

    #expect(try await old.order(1005).status == .canceled)
    #expect(try await old.admin.stock("TEE-M").reserved == 0)
    #expect(try await old.shop.guest.send(ListProducts(maxPrice: 900)).items.map(\.handle) == ["wool-cap"])
    #expect(try await old.shop.system.audit() == [])
  }

  /// An edit to a released migration reaches new shops and not old ones.
  @Test(arguments: Fixture.versions)
  func theSchemaBecomesThatOfANewShop(version: String) async throws {
    let (old, new) = try await (schema(of: Upgraded(from: version).database), schema(of: TestShop().database))
    #expect(old.count > 30)
    #expect(old.symmetricDifference(new).sorted() == [])
  }

  private func schema(of database: TemporaryDatabase) async throws -> Set<String> {
    try await database.read { connection in
      let listing: SQL =
        connection.dialect == .sqlite
        ? """
        SELECT sql AS part FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite%'
        AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow')
        """
        : """
        SELECT concat_ws(' ', table_name, column_name, data_type, collation_name, is_nullable, column_default) AS part
        FROM information_schema.columns WHERE table_schema = current_schema()
        UNION SELECT replace(indexdef, current_schema(), '') FROM pg_indexes WHERE schemaname = current_schema()
        """
      let parts: [String] = try connection.rows(listing).map { try $0["part"] }
      return Set(parts.map { $0.split(whereSeparator: \.isWhitespace).joined(separator: " ") })
    }
  }
}

extension JSON {
  /// Where this lacks something of an earlier reply. New fields are no loss.
  fileprivate func losses(since old: JSON, at path: String) -> [String] {
    if let members = old.members, self.members != nil {
      return members.flatMap { member in
        self[member.key]?.losses(since: member.value, at: "\(path).\(member.key)") ?? ["\(path).\(member.key) is gone"]
      }
    }
    if let before = old.elements, let now = elements, before.count == now.count {
      return now.indices.flatMap { now[$0].losses(since: before[$0], at: "\(path)[\($0)]") }
    }
    return self == old ? [] : ["\(path) was \(old), and is \(self)"]
  }
}
