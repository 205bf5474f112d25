import CoreServicesInterface
import HTTPGateway
import Models
import OneTimeCodeDriver
import PaymentsImplementation
import PaymentsInterface
import PaymentsUI
import UIScreens

/// Attempts and refunds, through every gateway that the shop has.
struct PaymentsModule: ShopModule {
  let contract: Contract = .payments
  let migrations: Migrations = PaymentsBuilder.migrations
  var samples: [Sample] { PaymentsUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let (settings, drivers): (ShopSettings, Drivers) = (context.settings, context.drivers)
    let builder: PaymentsBuilder = PaymentsBuilder(
      gateways: context.contributions.paymentGateways, testPayments: settings.testPayments,
      returnSites: [settings.publicURL] + settings.edge.allowedOrigins, log: drivers.log, secrets: drivers.secrets,
      stripe: {
        StripeAccount(
          apiBase: settings.stripeAPIBase, secretKey: $0.secretKey, webhookSecret: $0.webhookSecret,
          publishableKey: $0.publishableKey
        ).gateway(over: drivers.http, drivers: drivers)
      }, qrCode: OneTimeCodeTools().qrCode)
    try context.offer(builder.build(on: context.bus).useCase)
    try PaymentsUIBuilder().build(on: &context.screens)
  }
}
