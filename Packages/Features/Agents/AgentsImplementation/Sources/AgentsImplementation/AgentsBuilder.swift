import AgentsInterface
import CheckoutInterface
import CoreServicesInterface
import Models
import OrdersInterface

/// Puts Agents' messages on the bus, and makes the endpoints of its two protocols.
public struct AgentsBuilder {
  /// Agents' tables.
  public static let migrations: Migrations = .agents

  private let hasStorefront: Bool
  private let shoppers: UCPEndpoint
  private let merchant: MerchantTools
  private let webhooks: OrderWebhooks

  /// - Parameters:
  ///   - hasStorefront: Without one there is no page to pay on, so only the merchant's tools are served.
  ///   - testPayments: Whether an agent may itself pay, with the provider `test`.
  ///   - contracts: The shop's, whose admin messages become the merchant's tools.
  public init(
    http: any HTTPClient, cryptography: any Cryptography, signer: any Signer, log: any Log, publicURL: String,
    hasStorefront: Bool, testPayments: Bool, allowsPrivateAddresses: Bool, contracts: [Contract]
  ) {
    let (business, keys): (BusinessProfile, SigningKeys) = (
      BusinessProfile(publicURL: publicURL, hasTestHandler: testPayments),
      SigningKeys(signer: signer, cryptography: cryptography)
    )
    self.hasStorefront = hasStorefront
    shoppers = UCPEndpoint(
      business: business, keys: keys, profiles: AgentProfiles(http: http, allowsLoopback: allowsPrivateAddresses),
      replies: KeptReplies(cryptography: cryptography), log: log)
    merchant = MerchantTools(contracts: contracts, log: log)
    webhooks = OrderWebhooks(
      business: business, keys: keys, http: http, log: log, allowsPrivateAddresses: allowsPrivateAddresses)
  }

  /// Registers one handler for each message. Serve the endpoints that it returns.
  public func build(on bus: any MessageBus) throws -> Feature<[any ProtocolEndpoint]> {
    let admin: AdminService = AdminService()
    return try Feature(
      useCase: hasStorefront ? [shoppers, merchant] : [merchant],
      subscriptions: [
        bus.handle(GetAgentSettings.self, admin.settings),
        bus.handle(UpdateAgentSettings.self, admin.updateSettings),
        bus.handle(ListAgentOrders.self, admin.orders),
        bus.handle(TakeOverFromAgent.self, TakeOverService().takeOver),
        bus.handle(TellAgent.self, webhooks.send),
        bus.handle(PruneAgentSessions.self) { try $0.run(in: $1) },
        bus.subscribe(to: CheckoutCompleted.self, webhooks.orderPlaced),
        bus.subscribe(to: OrderPaid.self, webhooks.orderPaid),
        bus.subscribe(to: OrderFulfilled.self, webhooks.orderChanged),
        bus.subscribe(to: OrderTrackingChanged.self, webhooks.orderChanged),
        bus.subscribe(to: OrderFulfillmentCanceled.self, webhooks.orderChanged),
        bus.subscribe(to: OrderEdited.self, webhooks.orderChanged),
        bus.subscribe(to: OrderRefunded.self, webhooks.orderChanged),
        bus.subscribe(to: OrderRefundFailed.self, webhooks.orderChanged),
        bus.subscribe(to: OrderCanceled.self, webhooks.orderChanged),
        bus.subscribe(to: OrderAnonymized.self) { try SessionTable($1).forgetBuyer(of: $0.orderId) },
      ])
  }
}
