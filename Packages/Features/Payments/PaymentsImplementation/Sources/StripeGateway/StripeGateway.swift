import CoreServicesInterface
import Models
import PaymentsInterface

/// Takes payments through Stripe: with a token as a PaymentIntent, and without one on Stripe's own page.
public struct StripeGateway: PaymentGateway {
  public let provider: PaymentProvider
  /// A third of the 25 requests a second that Stripe allows at its strictest.
  public let readsPerSecond: Int? = 8
  public let signatureHeader: String = "Stripe-Signature"
  private let api: API
  private let signatures: SignatureCheck

  /// `base` is where Stripe's API is, and `pause` waits between tries.
  public init(
    base: String, secretKey: String, webhookSecret: String, publishableKey: String? = nil, http: any HTTPClient,
    cryptography: any Cryptography, clock: any WallClock,
    pause: @escaping @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }
  ) {
    provider = PaymentProvider(id: "stripe", publicKey: publishableKey)
    api = API(
      base: base.hasSuffix("/") ? String(base.dropLast()) : base, secretKey: secretKey, http: http, clock: clock,
      pause: pause)
    signatures = SignatureCheck(secret: Array(webhookSecret.utf8), cryptography: cryptography)
  }

  public func secondsToPay(by method: PaymentMethod) -> Int? { method.token == nil ? Sessions.leastSeconds : nil }

  public func accept(_ charge: Charge, by method: PaymentMethod) throws -> String? {
    _ = try Flow(method)
    try StripeCurrency(charge.currency).requireChargeable(charge.amount)
    return nil
  }

  public func prepare(_ charge: Charge, by method: PaymentMethod) async throws -> String {
    do {
      return switch try Flow(method) {
      case .intent(let token, let returnURL):
        try await Intents(api.call(), charge).create(for: token, allowsRedirects: returnURL != nil)
      case .hosted(let returnURL): try await Sessions(api.call(), charge).create(returnURL: returnURL)
      }
    } catch let refusal as Refusal {
      throw refusal.meaning(for: charge, by: method)
    }
  }

  public func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) async throws -> ChargeOutcome {
    switch try Flow(method) {
    case .intent(let token, let returnURL):
      try await Intents(api.call(), charge).confirm(reference, with: token, returnURL: returnURL)
    case .hosted: try await Sessions(api.call(), charge).inspect(reference)
    }
  }

  public func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) async throws -> ChargeOutcome {
    try await ending(reference, as: .declined(reason: "The payment provider no longer knows this payment.")) {
      try await payable(charge, reference, api.call()).inspect(reference)
    }
  }

  public func cancel(_ charge: Charge, reference: String) async throws -> ChargeOutcome {
    try await ending(reference, as: .canceled) { try await payable(charge, reference, api.call()).cancel(reference) }
  }

  public func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) async throws
    -> RefundOutcome
  {
    do {
      return try await paid(charge, reference).refund(amount, as: id)
    } catch let refusal as Refusal where refusal.isMissing {
      let reason: String = "Stripe does not know this payment. It was made with the keys of another account or mode."
      return RefundOutcome(status: .failed, failureReason: reason)
    }
  }

  public func aftermath(of charge: Charge, reference: String) async throws -> Aftermath {
    let paid = try await paid(charge, reference)
    return try await Aftermath(refunds: paid.refunds(), disputes: paid.disputes())
  }

  public func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) async throws -> PaymentID? {
    try signatures.verify(body, header: signature, at: now)
    return try await EventSubject(body).payment(asking: api.call())
  }

  public func rehearse(as id: PaymentID, returnURL: String) async -> Rehearsal {
    await Trial(gateway: self, api: api, id: id, returnURL: returnURL).run()
  }

  /// A test payment that Stripe does not know ends with `outcome`. Any other may be taking real money in another account.
  private func ending(_ reference: String, as outcome: ChargeOutcome, _ ask: () async throws -> ChargeOutcome)
    async throws -> ChargeOutcome
  {
    do {
      return try await ask()
    } catch let refusal as Refusal where refusal.isMissing {
      if reference.hasPrefix("cs_test_") || refusal.message.contains("exists in test mode") { return outcome }
      throw GatewayError.paymentMissing(cause: "Stripe has no \(reference) in the account of the shop's key.")
    }
  }

  private func payable(_ charge: Charge, _ reference: String, _ call: Call) -> any Payable {
    reference.hasPrefix("cs_") ? Sessions(call, charge) : Intents(call, charge)
  }

  private func paid(_ charge: Charge, _ reference: String) async throws -> PaidIntent {
    let call = api.call()
    return PaidIntent(call: call, charge: charge, id: try await payable(charge, reference, call).intent(of: reference))
  }
}
