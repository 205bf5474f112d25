import AgentsImplementation
import AgentsInterface
import AgentsUI
import CoreServicesInterface
import Models
import UIScreens

/// Shoppers' agents by UCP, and the merchant's assistant by MCP.
struct AgentsModule: ShopModule {
  let contract: Contract = .agents
  let migrations: Migrations = AgentsBuilder.migrations
  var samples: [Sample] { AgentsUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let (drivers, settings): (Drivers, ShopSettings) = (context.drivers, context.settings)
    let builder: AgentsBuilder = AgentsBuilder(
      http: drivers.http, cryptography: drivers.cryptography, signer: drivers.signer, log: drivers.log,
      publicURL: settings.publicURL, hasStorefront: !settings.isHeadless, testPayments: settings.testPayments,
      allowsPrivateAddresses: settings.allowsPrivateWebhooks, contracts: context.contracts)
    for endpoint in try builder.build(on: context.bus).useCase { context.serve(endpoint) }
    try AgentsUIBuilder().build(on: &context.screens)
  }
}
