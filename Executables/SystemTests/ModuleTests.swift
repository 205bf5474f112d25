import CatalogInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import OrdersInterface
import PaymentsInterface
import ShopComposition
import Testing

/// What a module can add to a shop, and which mistakes stop the start.
struct ModuleTests {
  private struct Custom: ShopModule {
    let contract: Contract
    let migrations: Migrations
    let body: @Sendable (inout ModuleContext) throws -> Void

    init(
      _ name: String, owner: String? = nil, _ body: @escaping @Sendable (inout ModuleContext) throws -> Void = { _ in }
    ) {
      contract = Contract(feature: name, requests: [])
      migrations = Migrations(owner: owner ?? "", steps: owner == nil ? [] : [.init("SELECT 1")])
      self.body = body
    }

    func build(in context: inout ModuleContext) throws { try body(&context) }
  }

  private func text(at target: String, of site: any HTTPResponder, headers: [String: String] = [:]) async -> String {
    let response = await site.respond(to: HTTPRequestHead(method: "GET", target: target, headers: headers), body: [])
    return if case .bytes(let bytes) = response.body { String(decoding: bytes, as: UTF8.self) } else { "" }
  }

  private func refusal(of modules: [any ShopModule], gateways: [any PaymentGateway] = []) async -> String? {
    await #expect(throws: (any Error).self) { try await TestShop(gateways: gateways, modules: modules) }.map { "\($0)" }
  }

  @Test func aModuleHasTablesMessagesPagesAndSamples() async throws {
    let shop = try await TestShop(modules: [Guestbook()])

    #expect(try await shop.send(Guestbook.Sign(name: "Ada")).count == 1)
    #expect(await text(at: "/openapi.json", of: shop.system.http).contains(#""operationId":"guestbook.sign""#))
    #expect(await text(at: "/guestbook", of: shop.system.http).contains("Sign here."))
    let gallery = try ModuleList(adding: [Guestbook()]).gallery
    #expect(await text(at: "/samples/guestbook", of: gallery).contains("Nobody has signed."))
  }

  @Test func aModuleIsWatchedAuditedAndTried() async throws {
    let shop = try await TestShop(modules: [Guestbook()])
    try await shop.send(Guestbook.Sign(name: "X"))
    shop.receivers.answer.arrange { _ in 200 }
    let key = try await shop.system.createAdminKey(named: "watcher")

    let metrics = await text(at: "/metrics", of: shop.system.http, headers: ["authorization": "Bearer \(key)"])

    #expect(metrics.contains("\nguestbook_pages 48"))
    #expect(try await shop.system.audit() == ["Guestbook: X is no name"])
    #expect(try await shop.system.runDoctor().contains(Diagnosis("Pen", .ok, "It writes.")))
  }

  @Test func aShopperPaysThroughAModulesGateway() async throws {
    let shop = try await TestShop(modules: [Barter()])
    try await shop.sell("A")

    let order = try await shop.buy(["A": 2], by: PaymentMethod(provider: "barter"))

    #expect(order.paymentStatus == .paid && order.paid == 2000)
    #expect(try await shop.payments().map(\.provider) == ["barter"])
  }

  @Test func aUseCaseReachesOnlyTheModulesAfterItsOwn() async throws {
    let giver = Custom("Giver") { try $0.offer(42) }
    let taker = Custom("Taker") { context in
      let number: Int = try context.useCase()
      #expect(number == 42)
    }

    _ = try await TestShop(modules: [giver, taker])
    #expect(await refusal(of: [taker, giver]) == "the module Taker needs Int, which no module before it offers")
  }

  @Test func aBuiltInUseCaseCannotBeOfferedAgain() async {
    let copier = Custom("Copier") { try $0.offer($0.useCase((any CatalogUseCase).self)) }
    #expect(await refusal(of: [copier]) == "the module Copier offers CatalogUseCase, which Catalog has offered already")
  }

  @Test func aNameOrAnOwnerThatIsTakenIsRefused() async {
    #expect(await refusal(of: [Custom("cart")]) == #"two modules are named "cart""#)
    #expect(await refusal(of: [Barter(), Barter()]) == #"two modules are named "Barter""#)
    for owner in ["cart", "core"] {
      #expect(
        await refusal(of: [Custom("Mine", owner: owner)]) == #"two modules have migrations with the owner "\#(owner)""#)
    }
  }

  @Test(arguments: ["barter", "manual", "test"])
  func aGatewaysIDThatIsTakenIsRefused(id: String) async {
    let module = Barter(provider: PaymentProvider(id: ProviderID(rawValue: id)))
    #expect(await refusal(of: [module], gateways: [Barter()]) == #"two payment gateways have the id "\#(id)""#)
  }
}
