import CoreServicesInterface
import PaymentsInterface
import StripeGateway

/// What it takes to use a Stripe account.
package struct StripeAccount: Sendable {
  package var apiBase: String
  package var secretKey: String
  package var webhookSecret: String
  /// Shown to everyone, for Stripe's browser library.
  package var publishableKey: String?

  package init(apiBase: String, secretKey: String, webhookSecret: String, publishableKey: String? = nil) {
    self.apiBase = apiBase
    self.secretKey = secretKey
    self.webhookSecret = webhookSecret
    self.publishableKey = publishableKey
  }

  /// The gateway to add to the shop's ``Drivers``.
  package func gateway(over http: any HTTPClient, drivers: Drivers) -> any PaymentGateway {
    StripeGateway(
      base: apiBase, secretKey: secretKey, webhookSecret: webhookSecret, publishableKey: publishableKey, http: http,
      cryptography: drivers.cryptography, clock: drivers.clock)
  }
}
