import AuthInterface
import CoreServicesInterface
import Foundation
import Models
import OrdersInterface
import SodiumDriver
import Testing

@testable import ShopComposition

struct StaffTests {
  static let password = "correct horse battery"

  let shop: AccountShop

  init() async throws { shop = try await AccountShop() }

  @discardableResult
  private func hire(_ role: StaffMember.Role, as name: String? = nil) async throws -> (
    member: StaffMember, visitor: Visitor
  ) {
    let name = name ?? role.rawValue
    let member = try await shop.admin.send(
      CreateStaff(email: "\(name)@example.com", name: name, role: role, password: Self.password))
    return (
      member, shop.visitor(try await shop.guest.send(StaffSignIn(email: member.email, password: Self.password)).token)
    )
  }

  private static let everyone = """
    catalog.export catalog.getAnyProduct catalog.getImport catalog.listAllProducts collection.getAny collection.listAll draft.list
    group.list inventory.get inventory.list inventory.listLow inventory.listMovements inventory.listReservations location.get location.list
    order.list priceList.get priceList.list priceList.listPrices promotion.get promotion.list return.list taxClass.list
    agent.listOrders catalog.getPictureCopy import.exportReport import.get import.getFile import.list pastOrder.get pastOrder.list sheet.export
    """
  private static let sending =
    "order.cancelFulfillment order.fulfill order.markReady order.updateFulfillment return.receive"
  private static let books =
    "giftCard.get giftCard.ledger giftCard.list payment.list invoice.getPdf invoice.getXml invoice.list"
  private static let rights: [StaffMember.Role: [String]] = [
    .packer: [everyone, sending, "inventory.adjust inventory.count inventory.set inventory.transfer"],
    .accountant: [everyone, books, "giftCard.report order.export order.report order.sales"],
    .support: [
      everyone, sending, books,
      """
      import.getInvitations pastCustomer.get
      group.getTerms invoice.issue customer.get customer.list draft.cancel draft.create draft.markPaid draft.send draft.update giftCard.adjust giftCard.issue
      giftCard.resetCode giftCard.send giftCard.update order.cancel order.edit order.listBuyers order.markPaid order.recordPayment
      order.refund order.requestPayment order.update order.waiveBalance payment.giveUp return.approve return.decline return.refund
      """,
    ],
  ]

  @Test(arguments: StaffMember.Role.known)
  func aRoleMaySendItsMessagesAndTheBusRefusesAllOthers(role: StaffMember.Role) async throws {
    let (member, _) = try await hire(role)
    let caller = Caller.admin(keyID: member.id.rawValue, name: member.name, scopes: role.scopes)
    var allowed: [String] = []
    func walk<R: Request>(_ type: R.Type) async throws {
      guard case .admin = R.access else { return }
      let request = try R(validating: AccessTests.sample(of: R.schema, naming: [:]))
      do throws(Problem) { _ = try await shop.system.bus.send(request, Envelope(caller: caller)) } catch {
        if error.code == .forbidden { return }
      }
      allowed.append(R.name)
    }
    for type in ShopSystem.contracts.flatMap(\.requests) { try await walk(type) }
    let all = ShopSystem.contracts.flatMap(\.requests).filter { $0.scope != nil }.map { $0.name }
    let owners =
      /(staff|adminKey|webhook|backup)\..*|mail\.\w+Se(ttings|rver)|payment\.(\w+(Manual|Stripe)|checkUp)|health\.(doctor|getChecklist|tickStep)/
    let expected =
      Self.rights[role]?.flatMap { $0.split(whereSeparator: \.isWhitespace).map(String.init) }
      ?? all.filter { role == .owner || $0.wholeMatch(of: owners) == nil }
    #expect(Set(allowed).symmetricDifference(expected).sorted() == [])
  }

  @Test func aRemovedMemberIsOutAtOnceAndANewRoleHoldsFromTheNextRequest() async throws {
    let (member, packer) = try await hire(.packer)
    #expect(try await packer.refusal(of: GetSales()).code == .forbidden)
    try await shop.admin.send(UpdateStaff(staffId: member.id, role: .accountant))
    #expect(try await packer.send(GetSales()).sales == [])
    try await shop.admin.send(DeleteStaff(staffId: member.id))
    #expect(try await packer.refusal(of: GetSales()).code == .unauthorized)
  }

  @Test func theLastOwnerStays() async throws {
    let (owner, visitor) = try await hire(.owner)
    try await visitor.send(CreateStaff(email: "invited@example.com", name: "Invited", role: .owner))
    #expect(try await visitor.refusal(of: DeleteStaff(staffId: owner.id)).code == .invalidState)
    #expect(try await visitor.refusal(of: UpdateStaff(staffId: owner.id, role: .manager)).code == .invalidState)
    try await hire(.owner, as: "second")
    try await visitor.send(DeleteStaff(staffId: owner.id))
    #expect(try await shop.admin.send(ListStaff()).items.map(\.name).sorted() == ["Invited", "second"])
  }

  @Test func aKeyCannotHireAboveItself() async throws {
    let key = shop.visitor(try await shop.admin.send(CreateAdminKey(name: "settings", scopes: ["settings:write"])).key)
    #expect(try await key.refusal(of: CreateStaff(email: "a@example.com", name: "A", role: .owner)).code == .forbidden)
  }

  @Test func anInvitationIsMailedWorksOnceAndIsStoredNowhere() async throws {
    try await shop.admin.send(CreateStaff(email: "new@example.com", name: "New", role: .support))
    try await shop.wait()
    let mail = String(decoding: try #require(shop.mailServer.answer.calls.first).message, as: UTF8.self)
      .replacingOccurrences(of: "=\r\n", with: "")
    let token = String(try #require(mail.firstMatch(of: /shop[a-z]+_[0-9a-f]{64}/)).output)
    #expect(try await shop.tables(holding: [token]) == [])
    #expect(try await !shop.guest.send(ChooseStaffPassword(token: token, password: Self.password)).isInvited)
    #expect(
      try await shop.guest.refusal(of: ChooseStaffPassword(token: token, password: "another password")).status < 500)
    let session = try await shop.guest.send(StaffSignIn(email: "NEW@example.com", password: Self.password))
    #expect(try await shop.visitor(session.token).send(GetOwnStaff()).role == .support)
    #expect(try await shop.tables(holding: [session.token, Self.password]) == [])
  }

  /// The secret and the codes are RFC 6238's, for the times 2000000000 and 20000000000.
  @Test func aOneTimeCodeIsNeededAndWorksOnceAsDoesARecoveryCode() async throws {
    shop.clock.advance(seconds: 2_000_000_000 - shop.clock.now.milliseconds / 1000)
    let (member, visitor) = try await hire(.owner)
    let secret = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"
    func signIn(_ code: String?) -> StaffSignIn {
      StaffSignIn(email: member.email, password: Self.password, code: code)
    }
    #expect(
      try await visitor.refusal(of: SetTwoSteps(password: Self.password, secret: secret, code: "279038")).code
        == .invalid)
    let recovery = try await visitor.send(SetTwoSteps(password: Self.password, secret: secret, code: "279 037"))
      .recoveryCodes
    for code in [nil, "279037"] {
      #expect(try await shop.guest.refusal(of: signIn(code)).errors?.first?.field == "code")
    }
    shop.clock.advance(seconds: 18_000_000_000)
    for code in ["353130", recovery[3].lowercased()] {
      try await shop.guest.send(signIn(code))
      #expect(try await shop.guest.refusal(of: signIn(code)).code == .unauthorized)
    }
  }

  @Test func theTimelineAndTheLogNameWhoDidItAndTheBuyerIsNotTold() async throws {
    try await shop.admin.sell("MUG")
    let order = try await shop.guest.buy(["MUG": 1])
    let sent = try await hire(.packer, as: "Pat").visitor.send(FulfillOrder(orderId: order.id))
    #expect(sent.timeline.last?.by == "Pat")
    #expect(try await "\(shop.admin.send(ListAdminChanges()).items[0])".contains("Pat"))
    #expect(try await shop.guest.send(GetOrder(orderId: order.id)).timeline.compactMap(\.by) == [])
  }

  @Test func theCookieHoldsASessionThatEndsWithItsKey() async throws {
    let key = try await shop.admin.send(CreateAdminKey(name: "desk", scopes: ["orders:read"]))
    let secret = try #require(key.key)
    let reply = await shop.system.http.respond(
      to: HTTPRequestHead(method: "POST", target: "/admin/sign-in", headers: [:]),
      body: Array("_form=signIn&key=\(secret)".utf8))
    let session = String(try #require(reply.cookies.joined().firstMatch(of: /shop_admin=(\w+)/)).1)
    #expect(session != secret)
    #expect(try await shop.visitor(session).orders() == [])
    try await shop.admin.send(RevokeAdminKey(keyId: key.id))
    #expect(try await shop.visitor(session).refusal(of: ListOrders()).code == .unauthorized)
  }
}
