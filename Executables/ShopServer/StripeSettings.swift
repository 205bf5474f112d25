import CommandOptions
import Models
import ShopComposition

/// Reads the Stripe variables. An error names a variable and never its value, which may be a secret in the wrong place.
enum StripeSettings {
  private static let secretKey: String = "SHOP_STRIPE_SECRET_KEY"
  private static let webhookSecret: String = "SHOP_STRIPE_WEBHOOK_SECRET"
  private static let publishableKey: String = "SHOP_STRIPE_PUBLISHABLE_KEY"
  private static let apiBase: String = "SHOP_STRIPE_API_BASE"

  static let variables: [(name: String, summary: String)] = [
    (secretKey, "With the webhook secret, offers the provider stripe."),
    (webhookSecret, "The signing secret of Stripe's endpoint for /v1/payments/stripe/events."),
    (publishableKey, "Shown by shop.get, for a page that uses Stripe.js."),
    (apiBase, "Stands in for Stripe's address, in tests."),
  ]

  /// Returns `nil` if the shop does not use Stripe.
  static func account(from options: OptionValues) throws -> StripeAccount? {
    // Keys that are typed into the admin can use another base too.
    let names: [String] = variables.map(\.name).filter { $0 != apiBase || options.variable("SHOP_SECRETS_KEY") == nil }
    guard let given = names.first(where: { options.variable($0) != nil }) else { return nil }
    func secret(_ name: String) throws -> String {
      guard let value = options.variable(name) else { throw UsageError("\(given) is set, so \(name) must be too") }
      guard value.utf8.allSatisfy({ (0x21...0x7E).contains($0) }), !value.hasPrefix("pk_") else {
        throw UsageError("\(name) must be one word of ASCII, and not the publishable key")
      }
      return value
    }
    let account = try StripeAccount(
      apiBase: base(from: options), secretKey: secret(secretKey),
      webhookSecret: secret(webhookSecret), publishableKey: options.variable(publishableKey))
    guard account.publishableKey?.hasPrefix("pk_") ?? true else {
      throw UsageError("\(publishableKey) is shown to everyone, so it must be the key that starts with pk_")
    }
    return account
  }

  static func base(from options: OptionValues) throws -> String {
    let base: String = options.variable(apiBase) ?? ShopSettings().stripeAPIBase
    guard TextFormat.webAddress.accepts(base), !base.contains(where: "?#@".contains) else {
      throw UsageError("\(apiBase) must be an http or https URL with no query")
    }
    return base
  }
}
