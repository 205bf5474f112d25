import AuthInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import Testing

private let reviews = Permission(.catalog, "reviews", title: "Product reviews")

private struct ListReviews: Query {
  static let declaration = Declaration<Done>(
    "review.list", "", permission: reviews, route: Route(.get, "/v1/admin/reviews"))
}

private struct HideReview: Command {
  static let declaration = Declaration<Done>(
    "review.hide", "", permission: reviews, route: Route(.post, "/v1/admin/reviews"))
}

private struct ExportReviews: PersonalDataExport {
  static let declaration = Declaration<[Document]>(internal: "review.export", "")

  var customerId: CustomerID
  var verifiedEmail: String?
}

struct OtherFeatureTests {
  let shop: AuthBench

  init() async throws {
    shop = try await AuthBench(contracts: [
      .auth, Contract(feature: "Reviews", requests: [ListReviews.self, HideReview.self, ExportReviews.self]),
    ])
  }

  @Test(
    arguments: [
      (["catalog:write"], [], [true, true]), (["catalog:read"], [], [true, false]),
      (["orders:write"], [], [false, false]), ([], ["catalog.reviews:write"], [true, true]),
      ([], ["catalog.reviews:read"], [true, false]),
    ] as [([Scope], [String], [Bool])])
  func aKeyHasAPermissionItselfOrThroughItsArea(scopes: [Scope], permissions: [String], allowed: [Bool]) async throws {
    let made = try await shop.bench.send(CreateAdminKey(name: "a", scopes: scopes, permissions: permissions))
    let caller = try await shop.caller(try #require(made.key))

    let requests: [any Request.Type] = [ListReviews.self, HideReview.self]
    #expect(requests.map { (try? caller.authorize($0)) != nil } == allowed)
    let listed = try #require(try await shop.bench.send(ListAdminKeys()).items.first)
    #expect(listed.scopes == scopes && listed.permissions ?? [] == permissions)
  }

  @Test func aKeyHandsOnOnlyWhatItHolds() async throws {
    let reader = Caller.admin(keyID: "reader", scopes: ["settings:write", "catalog.reviews:read"])
    let writing = CreateAdminKey(name: "a", scopes: [], permissions: ["catalog.reviews:write"])
    let writer = try await shop.bench.send(writing)

    try await shop.bench.send(CreateAdminKey(name: "a", scopes: [], permissions: ["catalog.reviews:read"]), as: reader)
    for request in [writing, CreateAdminKey(name: "a", scopes: ["catalog:read"])] {
      #expect(try await shop.bench.refusal(of: request, as: reader).code == .forbidden)
    }
    #expect(try await shop.bench.refusal(of: RevokeAdminKey(keyId: writer.id), as: reader).code == .forbidden)
  }

  @Test func onlyDeclaredPermissionsAreOfferedAndAccepted() async throws {
    let offered = try await shop.bench.send(ListPermissions()).items
    #expect(
      offered.map { [$0.name, $0.area, $0.title] } == [
        ["catalog.reviews", "catalog", "Product reviews"], ["orders.customers", "orders", "Customers"],
      ])
    for name in ["catalog.other:read", "catalog.reviews", "catalog:write", "orders.reviews:read"] {
      let problem = try await shop.bench.refusal(of: CreateAdminKey(name: "a", scopes: [], permissions: [name]))
      #expect(problem.errors?.map(\.field) == ["permissions[0]"])
    }
    #expect(try await shop.bench.refusal(of: CreateAdminKey(name: "a", scopes: [])).errors?.first?.field == "scopes")
  }

  @Test func anExportHasEachFeaturesPart() async throws {
    let bus = shop.bench.bus
    _ = try bus.handle(ExportCustomerCarts.self) { _, _ in [] }
    _ = try bus.handle(ExportCustomerCheckouts.self) { _, _ in [] }
    _ = try bus.handle(ExportCustomerOrders.self) { _, _ in [] }
    _ = try bus.handle(ExportReviews.self) { request, _ in [Document(json: .string(request.customerId.rawValue))] }
    let id = try await shop.register().customerId

    let export = try await shop.bench.send(ExportCustomer(customerId: id))

    #expect(export.features == ["Reviews": [Document(json: .string(id.rawValue))]])
  }
}
