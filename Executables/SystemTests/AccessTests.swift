import AuthInterface
import CartInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import InvoicesInterface
import Models
import OrdersInterface
import ShopComposition
import Testing

/// Walks every declared message, so that a new one is covered as soon as it is in a contract.
struct AccessTests {
  /// These name what everyone may see.
  static let catalogIDs = ["variantId", "pictureId"]

  let shop: AccountShop
  /// The victim's, by the name of the field that takes them.
  let ids: [String: String]
  let neighbour: Caller

  init() async throws {
    shop = try await AccountShop()
    try await shop.admin.sell("MUG")
    let victim = try await shop.register()
    let order = try await victim.buy(["MUG": 1])
    let checkout = try await victim.checkOut(victim.cart(["MUG": 2]))
    try await shop.admin.send(FulfillOrder(orderId: order.id))
    let item = try await victim.send(
      RequestReturn(orderId: order.id, lines: [.init(lineId: order.lines[0].id, quantity: 1)]))
    let draft = try await shop.admin.send(CreateDraftOrder(customerId: order.customerId))
    let card = try await shop.admin.send(IssueGiftCard(currency: "USD", amount: 100, customerId: order.customerId))
    try await victim.send(ApplyStoreCredit(checkoutId: checkout.id))
    try await shop.admin.send(UpdateInvoiceSettings(enabled: true, seller: Roastery.seller))
    let invoice = try await shop.admin.send(IssueInvoice(orderId: order.id))
    ids = [
      "returnId": item.id.rawValue, "invoiceId": invoice.id.rawValue, "draftId": draft.id.rawValue,
      "giftCardId": card.id.rawValue,
      "cartId": checkout.cartId.rawValue, "checkoutId": checkout.id.rawValue, "orderId": order.id.rawValue,
      "customerId": try #require(order.customerId).rawValue, "paymentId": try #require(order.paymentId).rawValue,
      // An agent's session is never a customer's.
      "sessionId": "ucp_checkout_1",
    ]
    neighbour = .customer(try await shop.register("eve@example.com").send(GetOwnCustomer()).id, session: "")
  }

  @Test func noMessageLetsAStrangerSeeOrChangeWhatIsACustomers() async throws {
    let export = ExportCustomer(customerId: CustomerID(rawValue: try #require(ids["customerId"])))
    let before = try await shop.admin.send(export)

    for type in ShopSystem.contracts.flatMap(\.requests) { try await walk(type) }

    #expect([before.carts.count, before.checkouts.count, before.orders.count] == [2, 2, 1])
    #expect(try await shop.admin.send(export) == before)
  }

  private func walk<R: Request>(_ type: R.Type) async throws {
    var area = Access.Area.orders
    if case .admin(let own) = R.access { area = own }
    #expect((R.route?.template.hasPrefix("/v1/admin/") == true) == (R.access == .admin(area)), "\(R.name)")
    let scopes = Set(Scope.known).subtracting([Scope(area, writes: true), Scope(area, writes: R.kind.writes)])
    for caller in [.guest, neighbour, .admin(keyID: "limited", scopes: scopes)] {
      let place: Comment = "\(R.name) as \(caller)"
      guard R.access != .system else {
        #expect(R.route == nil, place)
        #expect(throws: Problem.self, place) { try caller.authorize(type) }
        continue
      }
      let outcome = try await send(type, naming: ids, as: caller)
      if R.access == .admin(area) || R.access == .customer && caller != neighbour {
        #expect(outcome.code == (caller == .guest ? .unauthorized : .forbidden), place)
        continue
      }
      #expect(outcome.code != .internal, place)
      #expect((Array(ids.values) + ["ada@example.com", "Main St"]).filter { outcome.text.contains($0) } == [], place)
      let named = try R.schema.properties.filter { $0.isRequired && $0.name.hasSuffix("Id") }.map(\.name)
        .filter { !Self.catalogIDs.contains($0) }
      guard !named.isEmpty else { continue }
      #expect(named.allSatisfy { ids[$0] != nil }, "Give the victim what \(R.name) names.")
      let unknown = try await send(type, naming: ids.mapValues { $0 + "0" }, as: caller)
      #expect(outcome.code != nil && outcome == unknown, place)
    }
  }

  private func send<R: Request>(_ type: R.Type, naming ids: [String: String], as caller: Caller) async throws -> (
    code: ProblemCode?, text: String
  ) {
    let request = try R(validating: Self.sample(of: R.schema, naming: ids))
    do throws(Problem) {
      return (nil, "\(try await shop.system.bus.send(request, Envelope(caller: caller)))")
    } catch {
      return (error.code, "\(error)")
    }
  }

  /// The least that the schema accepts, with these ids wherever a field takes one.
  static func sample(of schema: Schema, naming ids: [String: String]) -> JSON {
    switch schema {
    case .boolean: .bool(true)
    case .integer(let range), .money(let range): .integer(range.contains(1) ? 1 : range.lowerBound)
    case .text(let rule) where rule.format?.name == TextFormat.email.name: "someone@example.com"
    case .text(let rule):
      .string(
        rule.choices.first ?? rule.format?.example ?? String(repeating: "a", count: max(1, rule.length.lowerBound)))
    case .list(let element, let count):
      .array(Array(repeating: sample(of: element, naming: ids), count: count.lowerBound))
    case .map(let keys, let values, let count):
      .object(
        count.contains(0)
          ? [] : [JSON.Member(sample(of: .text(keys), naming: ids).string ?? "", sample(of: values, naming: ids))])
    case .document: [:]
    case .upload: .bytes([0x61])
    case .object(_, let properties):
      .object(
        properties.filter { $0.isRequired || ids[$0.name] != nil }.map {
          JSON.Member($0.name, ids[$0.name].map(JSON.string) ?? sample(of: $0.schema, naming: ids))
        })
    }
  }
}
