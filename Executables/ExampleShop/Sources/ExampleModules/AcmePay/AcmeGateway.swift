import CoreServicesInterface
import Models
import PaymentsInterface

/// Sends the shopper to Acme's page to pay.
///
/// Any call may be made twice. Acme keeps a payment or a refund under the shop's id for it, so a second PUT finds the
/// first; and opening or cancelling a payment that has moved on changes nothing.
struct AcmeGateway: PaymentGateway {
  /// A payment or a refund, as Acme shows it.
  private struct Record: Decodable {
    let id: String
    let status: String
    let payUrl: String?
  }

  let provider: PaymentProvider = PaymentProvider(id: "acme", title: "Acme Pay")
  let signatureHeader: String = "Acme-Signature"
  let api: AcmeAPI
  let eventSecret: String
  let cryptography: any Cryptography

  func accept(_ charge: Charge, by method: PaymentMethod) throws -> String? {
    guard method.returnUrl != nil else {
      throw PaymentsError.unacceptable(field: "payment.returnUrl", reason: "is needed for Acme Pay")
    }
    return nil
  }

  /// A draft cannot be paid, so no money moves before the shop has stored its name.
  func prepare(_ charge: Charge, by method: PaymentMethod) async throws -> String {
    let terms: JSON = ["amount": .integer(charge.amount.minorUnits), "currency": try JSON(encoding: charge.currency)]
    let draft: Record = try await api.call(.put, path(of: charge.id.rawValue), terms)
    return draft.id
  }

  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) async throws -> ChargeOutcome {
    let body: JSON = try JSON(encoding: ["returnUrl": method.returnUrl])
    return try await outcome(of: api.call(.post, path(of: reference) + "/open", body))
  }

  /// That the shopper is back proves nothing: only Acme's answer counts.
  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) async throws -> ChargeOutcome {
    try await outcome(of: api.call(.get, path(of: reference)))
  }

  /// The shopper may have paid a moment ago, and then this says so.
  func cancel(_ charge: Charge, reference: String) async throws -> ChargeOutcome {
    try await outcome(of: api.call(.post, path(of: reference) + "/cancel", [:]))
  }

  /// Acme settles a refund at once. A provider that answers `pending` needs `aftermath(of:reference:)` too.
  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) async throws -> RefundOutcome {
    let terms: JSON = ["amount": .integer(amount.minorUnits)]
    let refund: Record = try await api.call(.put, path(of: reference) + "/refunds/\(id)", terms)
    switch refund.status {
    case "refunded": return RefundOutcome(reference: refund.id, status: .succeeded)
    case "refused": return RefundOutcome(reference: refund.id, status: .failed, failureReason: "Acme Pay refused it.")
    default: throw AcmeAPI.UnexpectedAnswer(status: refund.status)
    }
  }

  /// An event only makes the shop inspect a payment, so one that is late or replayed does no harm.
  func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) throws -> PaymentID? {
    let expected: String = cryptography.hmacSHA256(body, key: Array(eventSecret.utf8)).hex
    guard let signature, cryptography.equal(Array(signature.utf8), Array(expected.utf8)) else {
      throw PaymentsError.unverifiedEvent(reason: "its signature is wrong")
    }
    return (try? JSON(parsing: body))?["payment"]?.string.map(PaymentID.init(rawValue:))
  }

  private func path(of payment: String) -> String { "/payments/\(payment.percentEncoded)" }

  private func outcome(of payment: Record) throws -> ChargeOutcome {
    switch (payment.status, payment.payUrl) {
    case ("draft", _): .unconfirmed
    case ("open", let url?): .requiresAction(NextAction(type: .redirect, url: url))
    case ("paid", _): .succeeded
    case ("declined", _): .declined(reason: "Acme Pay declined the payment.")
    case ("canceled", _): .canceled
    // A guess could give goods away, or drop a payment that was made.
    default: throw AcmeAPI.UnexpectedAnswer(status: payment.status)
    }
  }
}
