import Models

/// What the merchant is told about a provider's events. Only for Stripe is it known where the settings are.
extension ProviderID {
  static let stripe: ProviderID = "stripe"

  var displayName: String { self == .stripe ? "Stripe" : rawValue }

  var adviceOnBadSignatures: String {
    let secret: String =
      self == .stripe
      ? say(
        "Enter the signing secret of this shop's endpoint, in the same mode as the key, under Shop settings or in SHOP_STRIPE_WEBHOOK_SECRET."
      )
      : say("Give the shop the secret with which \(self) signs its events.")
    return say("\(secret) Check that the machine's clock is right, and that no proxy changes the body.")
  }

  func adviceOnMissingEvents(publicURL: String) -> String {
    let url: String = "\(publicURL)/v1/payments/\(self)/events"
    let step: String =
      self == .stripe
      ? say(
        "In Stripe's dashboard, in test mode, add an endpoint for \(url) with the events that docs/stripe.md lists.")
      : say("Have \(self) send its events to \(url).")
    return say("\(step) The daemon must be running, and within \(displayName)'s reach.")
  }
}
