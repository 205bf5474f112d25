import AgentsInterface
import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import GiftCardsInterface
import HealthInterface
import InventoryInterface
import InvoicesInterface
import Models
import MovingInterface
import NotificationsInterface
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import StoreInterface
import Testing

/// What came with 0.2.0. It goes on from the first story, in a new fixture or in a shop that has been upgraded.
struct SecondStory {
  let shop: StoredShop
  let admin: Visitor
  private var guest: Visitor { shop.guest }

  /// Makes no order, and needs the jobs to run. It returns how many seconds it waited.
  func prepare() async throws -> Int {
    try await admin.send(UpdateStore(timeZone: .set("America/Los_Angeles"), languages: .set(["en", "de"])))
    try await admin.send(PutPage(handle: "about", title: "About us", body: "<p>By the harbour.</p>", isPublished: true))
    try await admin.send(PutRedirect(from: "/pages/team", to: "/pages/about"))
    let staff = try await admin.send(CreateStaff(email: "packer@example.com", name: "Packer", role: .packer))
    try await admin.send(CreateStaffLink(staffId: staff.id))
    try await admin.send(TickStep(step: .tax))
    try await admin.send(UpdateReturnPolicy(windowDays: .set(60)))
    try await admin.send(UpdateAgentSettings(enabled: true))
    try await admin.send(
      ImportTaxRates(file: upload("State,ZIP,Rate\nTX,79703,8.25\n"), taxClass: "boats", exemptBelow: 50_000))
    let seller = Seller(
      name: "Harbour Goods", vatId: "DE123456789",
      address: .init(line1: "Kai 2", city: "Hamburg", postcode: "20457", country: "DE"))
    try await admin.send(UpdateInvoiceSettings(enabled: true, seller: seller))

    try await move(
      "Name;VK;Bild\nOar;45,00;https://cdn.example/oar.svg\nBad;cheap;", ["Name=title", "VK=price", "Bild=image"])
    try await move("First Name,Email\nPast,past@example.com\nNobody,not an address")
    try await move("Name,Email,Total,Created at,Lineitem name\n#1,past@example.com,5.00,2024-05-01,Mug")
    try await shop.wait(seconds: 3)
    try await admin.send(
      PutProduct(handle: "rope", title: "Rope", variants: [.init(sku: "ROPE", prices: ["USD": 3000])]))
    try await admin.send(SetStock(variant: "ROPE", onHand: 20))
    try await admin.send(UpdateProduct(handle: "rope", privateMetadata: ["erp": "R-1"]))
    try await admin.send(UpdateVariants(items: [.init(variant: "ROPE", prices: ["USD": 3200])]))
    try await admin.send(PutCollection(handle: "deck", title: "On deck", products: ["rope", "oar"]))
    try await admin.send(PutLocation(locationId: "shed", name: "Shed", pickup: true, address: .portland))
    try await admin.send(TransferStock(from: .default, to: "shed", items: [.init(variant: "ROPE", quantity: 18)]))
    return 3
  }

  /// Runs no job, so that what the first story left waiting still waits.
  func trade() async throws {
    let session = try await guest.send(Register(email: "trade@example.com", password: StoredShop.password))
    let buyer = shop.visitor(session.token)
    try await admin.send(PutGroup(groupId: "trade", name: "Trade", daysToPay: 30))
    try await admin.send(PutCustomerTerms(customerId: session.customerId, group: "trade"))
    let card = try await admin.send(IssueGiftCard(currency: "USD", amount: 1000))
    let held = try await admin.send(IssueGiftCard(currency: "USD", amount: 500))

    let pickup = try await StartCheckout(
      cartId: guest.cart(["ROPE": 1]).id, email: "near@example.com", pickupLocation: "shed", pickupName: "A Neighbour")
    try await admin.send(MarkOrderReady(orderId: admin.order(of: guest.pay(guest.send(pickup))).id))

    var checkout = try await buyer.checkOut(buyer.cart(["ROPE": 3]), email: "trade@example.com")
    checkout = try await buyer.send(ApplyGiftCard(checkoutId: checkout.id, code: #require(card.code)))
    let order = try await buyer.order(of: buyer.pay(checkout))
    try await admin.send(UpdateOrder(orderId: order.id, privateMetadata: .set(["erp": "O-1"])))
    try await admin.send(EditOrder(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 2)]))
    try await admin.send(IssueInvoice(orderId: order.id))
    try await admin.send(FulfillOrder(orderId: order.id))
    let item = try await buyer.send(
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)]))
    try await admin.send(ApproveReturn(returnId: item.id))
    try await admin.send(ReceiveReturn(returnId: item.id, restock: true))
    try await admin.send(RefundReturn(returnId: item.id, to: .storeCredit))

    let draft = try await admin.send(
      CreateDraftOrder(
        items: [.init(variant: "ROPE", quantity: 1)], email: "phone@example.com", shippingAddress: .portland))
    try await admin.send(MarkDraftOrderPaid(draftId: draft.id))

    let own = try #require(try await guest.send(TakeOverFromAgent(sessionId: askAsAnAgent())).checkoutId)
    let waiting = try await guest.send(ApplyGiftCard(checkoutId: own, code: #require(held.code)))
    #expect(try await guest.pay(waiting, by: .test("action")).orderId == nil)
    try await guest.at("203.0.113.7").buy(["ROPE": 1], by: PaymentMethod(provider: "manual"))
    try await admin.send(
      StartImport(fileId: admin.send(UploadImportFile(file: upload("First Name,Email\nLate,late@example.com"))).id))
    try await admin.send(UploadImportFile(file: upload("Redirect from,Redirect to\n/a,/b")))
    try await StoredShop(on: shop.database, seed: 3, isGivenStripe: false).visitor(admin.credential)
      .send(ConnectStripe(secretKey: FakeStripe.secretKey, webhookSecret: FakeStripe.webhookSecret))
    let discovery = HTTPRequestHead(method: "GET", target: "/.well-known/ucp", headers: [:])
    #expect(await shop.system.http.respond(to: discovery, body: []).status == 200)
  }

  private func upload(_ text: String) -> Upload { Upload(bytes: Array(text.utf8)) }

  private func move(_ text: String, _ columns: [String]? = nil) async throws {
    let file = try await admin.send(UploadImportFile(file: upload(text)))
    try await admin.send(
      StartImport(fileId: file.id, skipBadRows: true, copyPictures: columns != nil, columns: columns))
    try await shop.wait(seconds: 0)
  }

  private func askAsAnAgent() async throws -> String {
    let address: JSON = [
      "last_name": "Quill", "street_address": "1 Main St", "address_locality": "Portland", "address_region": "OR",
      "postal_code": "97201", "address_country": "US",
    ]
    let body: JSON = [
      "line_items": [["item": ["id": "ROPE"], "quantity": 1]], "buyer": ["email": "agent@example.com"],
      "fulfillment": ["methods": [["type": "shipping", "destinations": [address]]]],
    ]
    let head = HTTPRequestHead(
      method: "POST", target: "/ucp/2026-08-25/checkout-sessions",
      headers: ["ucp-agent": "profile=\"\(StoredShop.agent)\"", "idempotency-key": "the-key-of-the-agent"])
    guard case .bytes(let bytes) = await shop.system.http.respond(to: head, body: body.serialized).body else {
      return ""
    }
    return try #require(JSON(parsing: bytes)["id"]?.string)
  }
}
