import Models
import PaymentsInterface

/// A payment on Stripe's own page, as a Checkout Session. Nobody can pay it before its address is handed out.
struct Sessions: Payable {
  static let path: String = "/v1/checkout/sessions"
  /// The shortest life that Stripe itself allows a session.
  static let leastSeconds: Int = 1800

  private let call: Call
  private let charge: Charge

  init(_ call: Call, _ charge: Charge) { (self.call, self.charge) = (call, charge) }

  /// The total goes as one line, so that Stripe has nothing to add up, and a cart of any length fits.
  func create(returnURL: String) async throws -> String {
    let currency = StripeCurrency(charge.currency)
    var form: Call.Form = [
      "mode": "payment", "success_url": returnURL, "cancel_url": returnURL, "customer_email": charge.email,
      "adaptive_pricing[enabled]": "false",
      // Where it is the account's default, Stripe would be the seller, add its own tax, and refuse this session.
      "managed_payments[enabled]": "false",
      "line_items[0][quantity]": "1",
      "line_items[0][price_data][currency]": currency.code,
      "line_items[0][price_data][unit_amount]": String(try currency.units(charge.amount)),
      "line_items[0][price_data][product_data][name]": "Your order",
      "metadata[\(MetadataKey.payment)]": charge.id.rawValue,
    ]
    form.merge(charge.details(under: "payment_intent_data")) { $1 }
    form["line_items[0][price_data][product_data][description]"] = form["payment_intent_data[description]"]
    let session = try await call.post(Self.path, form, key: "\(charge.id)-create")
    try charge.requireSameAmount(as: session, at: "amount_total")
    return try session.text("id")
  }

  func inspect(_ id: String) async throws -> ChargeOutcome { try await outcome(of: read(id)) }

  /// Only an open session can be expired; a refusal means that it has ended, one way or the other.
  func cancel(_ id: String) async throws -> ChargeOutcome {
    do {
      return try await outcome(of: call.post(path(id) + "/expire", [:], key: nil))
    } catch is Refusal {
      return try await inspect(id)
    }
  }

  func intent(of id: String) async throws -> String {
    let session = try await read(id)
    try charge.requireSameAmount(as: session, at: "amount_total")
    guard let intent = session["payment_intent"]?["id"]?.string else {
      throw UnknownOutcome("\(session.name) has no payment")
    }
    return intent
  }

  private func path(_ id: String) -> String { "\(Self.path)/\(id.percentEncoded)" }
  private func read(_ id: String) async throws -> JSON { try await call.get(path(id), ["expand[]": "payment_intent"]) }

  private func outcome(of session: JSON) throws -> ChargeOutcome {
    try charge.requireSameAmount(as: session, at: "amount_total")
    switch try session.text("status") {
    case "open": return .requiresAction(NextAction(type: .redirect, url: try session.text("url")))
    case "expired": return .canceled
    case "complete":
      if session["payment_status"] == "paid" { return .succeeded }
      // A debit that bounces leaves the session complete and unpaid; only its intent tells. Stripe does not let that
      // intent be cancelled, and its page is closed.
      let intent = session["payment_intent"]
      let hasFailed = ["requires_payment_method", "canceled"].contains(intent?["status"]?.string)
      return hasFailed ? .declined(reason: Intents.declineReason(intent?["last_payment_error"])) : .pending
    case let status: throw UnknownOutcome("\(session.name) has the unknown status \(status.quoted)")
    }
  }
}
