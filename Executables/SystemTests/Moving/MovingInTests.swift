import AuthInterface
import CatalogInterface
import GiftCardsInterface
import InventoryInterface
import Models
import MovingInterface
import NotificationsInterface
import NotificationsMocks
import OrdersInterface
import Testing

@testable import ShopComposition

struct MovingInTests {
  private let shop: AccountShop
  private var admin: Visitor { shop.admin }

  init() async throws { shop = try await AccountShop() }

  @Test func inventoryLoadsTheCountsThatTheProductsLacked() async throws {
    let products = try await shop.move(ShopifyFiles.products)
    #expect(products.notes.map(\.kind) == [.decision])
    let report = try await shop.move(ShopifyFiles.inventory)
    #expect(
      report.tally == [0, 3, 0] && report.notes.map(\.row) == [4, 1]
        && report.notes.map(\.kind) == [.leftOut, .decision])
    #expect(try await admin.send(ListLocations()).items.map(\.name) == ["Depot", "High Street"])
    #expect(try await admin.send(ListStock()).items.map { $0.level.locations?.map(\.onHand) } == [[5, 2], [0, 4]])
    let bytes = Array(ShopifyFiles.inventory.utf8)
    #expect(
      try await admin.refusal(of: ImportCatalog(file: Upload(bytes: bytes))).detail?.contains("inventory") == true)
  }

  @Test func aCountNeverLandsOnTheWrongStock() async throws {
    try await admin.sell("MUG", stock: 9)
    try await admin.sell("BOOK")
    try await shop.move("Handle,SKU,Location,On hand (new)\nMUG,MUG,Shop,4\nBOOK,BOOK,Shop,0\nother,MUG,Shop,77")
    try await shop.move("Handle,SKU,Location,On hand (new)\nMUG,MUG,Depot,5")
    #expect(try await admin.stock("MUG").locations?.map(\.onHand) == [4, 5])
    #expect(try await !admin.stock("BOOK").tracked)
    try await shop.move("Handle,SKU,COO,shop,Depot\nMUG,MUG,,not stocked,9")
    #expect(try await admin.stock("MUG").locations?.map(\.onHand) == [0, 9])
  }

  @Test func someoneWhoHasNotOrderedIsFoundByAPartOfTheirName() async throws {
    try await shop.move("First Name,Last Name,Email\nMara,Özel,m_1@example.com\nTom,McKay,mx1@example.com")
    for (query, names) in ["özel MARA": ["Mara Özel"], "m_1": ["Mara Özel"], "mckay": ["Tom McKay"], "%": []] {
      #expect(try await admin.send(ListCustomers(query: query)).items.map(\.name) == names)
    }
  }

  @Test func aLaterFileChangesOnlyWhatItSays() async throws {
    for file in [ShopifyFiles.customers, ShopifyFiles.giftCards] { try await shop.move(file) }
    try await shop.move("First Name,Last Name,Email,Accepts Email Marketing\nAda Mae,Quill,ada@example.com,no")
    let id = try #require(try await admin.send(ListCustomers(email: "ada@example.com")).items.first?.id)
    let past = try await admin.send(GetPastCustomer(customerId: id))
    #expect(past.acceptsEmailMarketing == false && past.note == "=likes blue")
    #expect(try await shop.move("Id,Last Characters,Current Balance\n11,ab12,0.00").notes.map(\.kind) == [.decision])
    for id in [1, 2, 1] { try await shop.move("Name,Total,Created at,Lineitem name,Id\n#1,5.00,2024-05-01,Mug,\(id)") }
    #expect(try await admin.send(ListPastOrders()).items.count == 2)
  }

  @Test(arguments: [
    "Id,Last Characters,Current Balance\n1,ab12,5.00\nTotal,,5.00",
    "Name,Total,Created at,Lineitem name\n#1,5.00,2024-05-01,Mug\n#1,5.00,2024-05-01,Mug",
  ])
  func aRowThatWouldCountTwiceIsRefused(file: String) async throws {
    await #expect(throws: Problem.self) { try await shop.move(file) }
  }

  @Test func oldOrdersAreOnlyHistory() async throws {
    try await shop.admin.sell("T-S", stock: 9)
    let report = try await shop.move(ShopifyFiles.orders)
    #expect(report.tally == [2, 0, 0] && report.notes.map(\.kind) == [.decision])
    for query in ["1001", "#1001", "ADA@example.com", "quill"] {
      let found = try await admin.send(ListPastOrders(query: query)).items
      #expect(found.map(\.totals.total) == [6981] && found.first?.lines.map(\.quantity) == [1, 2])
      #expect(found.first?.placedAt == Timestamp("2024-05-01T08:00:00Z"))
    }
    #expect(try await admin.orders() == [])
    #expect(try await admin.stock("T-S").available == 9)
    #expect(shop.mailServer.answer.calls.isEmpty)
    let stranger = try await shop.register("guest@example.com")
    #expect(try await stranger.send(ListOwnPastOrders()).items == [])
  }

  @Test func customersChooseAPasswordOnceTheyAreInvited() async throws {
    let report = try await shop.move(ShopifyFiles.customers)
    try await shop.move(ShopifyFiles.orders)
    #expect(report.tally == [2, 0, 0] && report.notes.first?.kind == .leftOut && report.notes.first?.row == 3)
    #expect(
      try await shop.guest.refusal(of: SignIn(email: "ada@example.com", password: "anything at all")).status == 401)
    #expect(shop.mailServer.answer.calls.isEmpty)
    for _ in 1...2 {
      try await admin.send(SendInvitations(customers: true))
      try await shop.wait(seconds: 10 * 86_400 / 1000)
    }
    #expect(shop.mailedTokens.count == 2)
    try await shop.wait(seconds: 10 * 86_400)
    var orders: [String] = []
    for token in shop.mailedTokens {
      let session = try await shop.guest.send(ResetPassword(token: token, password: AccountShop.password))
      orders += try await shop.visitor(session.token).send(ListOwnPastOrders()).items.map(\.name)
    }
    #expect(orders == ["#1001"])
    let address = try await shop.signIn().send(GetOwnCustomer()).addresses.first
    #expect(address?.postcode == "02101" && address?.line2 == "Quill Ltd" && address?.name == "Ada Mae Quill")
  }

  @Test func anErasedCustomerIsForgottenAndDoesNotComeBack() async throws {
    let card = "Id,Last Characters,Email,Current Balance\n1,ab12,ada@example.com,5.00"
    for file in [ShopifyFiles.customers, ShopifyFiles.orders, card] { try await shop.move(file) }
    let id = try #require(try await admin.send(ListCustomers(email: "ada@example.com")).items.first?.id)
    #expect(try await admin.send(ExportCustomer(customerId: id)).features?["Moving"]?.count == 2)
    try await admin.send(EraseCustomer(customerId: id))
    for file in [
      ShopifyFiles.customers, ShopifyFiles.orders.replacing("#1001", with: "#7"), card.replacing("\n1", with: "\n2"),
    ] {
      try await shop.move(file)
    }
    #expect(try await shop.tables(holding: ["ada@example", "Quill", "likes blue", "5550100"]) == [])
    #expect(try await admin.send(ListPastOrders()).items.count == 3)
  }

  @Test func giftCardsAreReissuedForWhatIsLeftAndMailedOnRequest() async throws {
    let report = try await shop.move(ShopifyFiles.giftCards)
    #expect(report.notes.prefix(2).map(\.kind) == [.decision, .remark])
    #expect(try await admin.send(ListGiftCards()).items.map(\.balance) == [2500, 3210])
    #expect(shop.mailServer.answer.calls.isEmpty)
    try await admin.send(SendInvitations(giftCards: true))
    try await shop.wait(seconds: 1)
    #expect(
      shop.mailServer.answer.calls.map { String(decoding: $0.message, as: UTF8.self).contains("bo@example.com") } == [
        true
      ])
    #expect(try await shop.system.audit() == [])
  }

  @Test func aDryRunChangesNothingAndNeitherDoesASecondImport() async throws {
    for file in ShopifyFiles.all {
      let before = try await everything(in: shop)
      let forecast = try await shop.move(file) { $0.dryRun = true }
      #expect(try await everything(in: shop) == before)
      let real = try await shop.move(file)
      if real.kind != .redirects { #expect(real.tally == forecast.tally) }
    }
    let (before, events) = (try await everything(in: shop), try await admin.send(ListEvents(limit: 250)).items.count)
    for file in ShopifyFiles.all { try await shop.move(file) }
    #expect(try await everything(in: shop) == before)
    #expect(try await admin.send(ListEvents(limit: 250)).items.count == events)
  }

  @Test func whatCameInCanLeaveForAnotherShopOrComeBack() async throws {
    for file in ShopifyFiles.all { try await shop.move(file) }
    let bought = try await shop.guest.buy(["T-S": 1])
    let (files, next) = (try await everything(in: shop), try await AccountShop())
    for content in ExportSheet.Content.known {
      try await next.move(files[content] ?? "")
      try await shop.move(files[content] ?? "")
    }
    #expect(try await everything(in: shop) == files)
    let moved = try await everything(in: next)
    for content: ExportSheet.Content in [.products, .discounts, .redirects] {
      #expect(moved[content] == files[content])
    }
    #expect(
      Set(moved[.customers]?.split(whereSeparator: \.isNewline) ?? [])
        == Set(files[.customers]?.split(whereSeparator: \.isNewline) ?? []))
    #expect(try await next.admin.send(ListPastOrders()).items.map(\.totals.total) == [bought.totals.total, 900, 6981])
    #expect(try await next.admin.send(ListGiftCards()).items.map(\.balance).sorted() == [2500, 3210])
    #expect(try await next.admin.stock("T-S").locations?.map(\.onHand) == [5, 2])
  }

  @Test func badRowsRefuseAFileUnlessTheyAreSkipped() async throws {
    let rows = (1...150).map { "A,B,not-an-address-\($0)" }.joined(separator: "\n")
    let file = "First Name,Last Name,Email\n\(rows)\nCy,D,cy@example.com"
    let refusal = try await #require(throws: Problem.self) { try await shop.move(file) }
    #expect(refusal.errors?.first?.field == #"row 2, column "Email""#)
    #expect(try await admin.send(ListCustomers()).items == [])
    let report = try await shop.move(file) { $0.skipBadRows = true }
    #expect(report.tally == [1, 0, 0] && report.notes.count == 100 && report.noteCount == 150)
    #expect(
      try await admin.send(ExportImportReport(importId: report.id)).csv.split(whereSeparator: \.isNewline).count == 151)
    try await shop.wait(seconds: 31 * 86_400)
    #expect(try await shop.tables(holding: ["not-an-address"]) == [])
  }

  @Test func aKeyMovesOnlyWhatItMayChange() async throws {
    let report = try await shop.move(ShopifyFiles.customers)
    let clerk = shop.visitor(try await admin.send(CreateAdminKey(name: "Clerk", scopes: ["catalog:write"])).key)
    #expect(
      try await clerk.refusal(of: UploadImportFile(file: Upload(bytes: Array(ShopifyFiles.giftCards.utf8)))).status
        == 403)
    #expect(try await clerk.refusal(of: ExportSheet(content: .customers)).status == 403)
    #expect(try await clerk.refusal(of: GetImportReport(importId: report.id)).status == 403)
    #expect(try await clerk.send(ListImportReports()).items == [])
  }

  private func everything(in shop: AccountShop) async throws -> [ExportSheet.Content: String] {
    var files: [ExportSheet.Content: String] = [:]
    for content in ExportSheet.Content.known { files[content] = try await shop.export(content) }
    return files
  }
}
