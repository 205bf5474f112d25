import Models
import PaymentsInterface

/// A payment by token, as a PaymentIntent.
struct Intents: Payable {
  static let path: String = "/v1/payment_intents"
  /// Marks an intent that was cancelled because it had failed, for whoever reads it next: cancelling clears the error.
  private static let afterFailure: String = "abandoned"
  private static let incompatible: String = "payment_intent_incompatible_payment_method"

  private let call: Call
  private let charge: Charge

  init(_ call: Call, _ charge: Charge) { (self.call, self.charge) = (call, charge) }

  /// Only a card error is worded for shoppers; any other may quote what was sent.
  static func declineReason(_ error: JSON?) -> String {
    if error?["type"] == "card_error", let message = error?["message"]?.string { return message }
    if error?["code"]?.string == Self.incompatible { return say("That way of paying cannot be used here.") }
    return error?["code"]?.string.map { say("The payment failed (\($0.abridged)).") } ?? say("The payment failed.")
  }

  func create(for token: Token, allowsRedirects: Bool) async throws -> String {
    let currency = StripeCurrency(charge.currency)
    var form: Call.Form = [
      "amount": String(try currency.units(charge.amount)), "currency": currency.code,
      "automatic_payment_methods[enabled]": "true",
      // Stripe demands a return URL unless redirects are ruled out.
      "automatic_payment_methods[allow_redirects]": allowsRedirects ? "always" : "never",
    ]
    form.merge(charge.details()) { $1 }
    for (index, type) in token.excludedTypes.enumerated() { form["excluded_payment_method_types[\(index)]"] = type }
    let intent = try await call.post(Self.path, form, key: "\(charge.id)-create")
    try charge.requireSameAmount(as: intent)
    return try intent.text("id")
  }

  func confirm(_ id: String, with token: Token, returnURL: String?) async throws -> ChargeOutcome {
    var form: Call.Form = [token.parameter: token.text]
    if let returnURL { form["return_url"] = returnURL } else { form["use_stripe_sdk"] = "true" }
    let intent: JSON
    do {
      intent = try await call.post(path(id) + "/confirm", form, key: "\(charge.id)-confirm")
    } catch let refusal as Refusal {
      return try await settle(call.get(path(id)), refusedWith: refusal.error)
    }
    return try await settle(intent)
  }

  func inspect(_ id: String) async throws -> ChargeOutcome { try await settle(call.get(path(id))) }
  func cancel(_ id: String) async throws -> ChargeOutcome { try await settle(stop(id, [:])) }
  func intent(of id: String) -> String { id }

  private func path(_ id: String) -> String { "\(Self.path)/\(id.percentEncoded)" }

  /// Returns the intent as it then stands. There is no key, so that a stored 500 cannot block cancelling for a day.
  private func stop(_ id: String, _ form: Call.Form) async throws -> JSON {
    do {
      return try await call.post(path(id) + "/cancel", form, key: nil)
    } catch is Refusal {
      return try await call.get(path(id))
    }
  }

  /// Whoever has its client secret can still pay a failed intent, so it is declined only once it is cancelled.
  private func settle(_ intent: JSON, refusedWith refusal: JSON? = nil) async throws -> ChargeOutcome {
    let outcome = try outcome(of: intent)
    // Verifying an account by small deposits takes days, and would be cut short with the hold.
    let isTooSlow: Bool =
      intent["status"] == "requires_action" && intent["next_action"]?["type"] == "verify_with_microdeposits"
    let failure: JSON? = isTooSlow ? ["code": .string(Self.incompatible)] : refusal ?? intent["last_payment_error"]
    guard let error = failure, error != .null else { return outcome }
    let declined = ChargeOutcome.declined(reason: Self.declineReason(error))
    let isPayable = outcome == .unconfirmed || isTooSlow
    let stopped = isPayable ? try await stop(intent.text("id"), ["cancellation_reason": Self.afterFailure]) : intent
    let final = try self.outcome(of: stopped)
    guard final != .unconfirmed else { throw UnknownOutcome(say("\(intent.name) failed, and could not be cancelled")) }
    return stopped["status"] == "canceled" ? declined : final
  }

  private func outcome(of intent: JSON) throws -> ChargeOutcome {
    try charge.requireSameAmount(as: intent)
    switch try intent.text("status") {
    case "requires_payment_method", "requires_confirmation": return .unconfirmed
    case "requires_action":
      if let url = intent["next_action"]?["redirect_to_url"]?["url"]?.string {
        return .requiresAction(NextAction(type: .redirect, url: url))
      }
      return .requiresAction(NextAction(type: .confirm, clientSecret: try intent.text("client_secret")))
    case "processing", "requires_capture": return .pending
    case "succeeded":
      try charge.requireSameAmount(as: intent, at: "amount_received")
      return .succeeded
    case "canceled":
      let hadFailed = intent["cancellation_reason"]?.string == Self.afterFailure
      return hadFailed ? .declined(reason: Self.declineReason(nil)) : .canceled
    case let status: throw UnknownOutcome(say("\(intent.name) has the unknown status \(status.quoted)"))
    }
  }
}
