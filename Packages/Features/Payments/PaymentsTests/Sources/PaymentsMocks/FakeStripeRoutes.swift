import CoreServicesInterface
import Models

/// What the API does with a request, and what it refuses.
extension FakeStripeAccount {
  private typealias Form = [String: String]

  mutating func respond(to request: FakeStripe.Received) -> HTTPResponse {
    do { return HTTPResponse(status: 200, json: try route(request)) } catch { return error.response }
  }

  private mutating func route(_ request: FakeStripe.Received) throws(FakeStripeError) -> JSON {
    let parts = request.line.split(separator: "/").map(String.init)
    let id = parts.first { ["pi_", "cs_", "re_", "du_"].contains($0.prefix(3)) } ?? ""
    if let otherMode, let named = id.isEmpty ? request.form["payment_intent"] : id {
      let message =
        "No such object: '\(named)'; a similar object exists in \(otherMode) mode, but another key was used."
      throw FakeStripeError(id.isEmpty ? 400 : 404, message, code: "resource_missing")
    }
    guard id.isEmpty || (self[id] != .null && !isOutOfReach) else {
      throw FakeStripeError(404, "No such object.", code: "resource_missing")
    }
    let form = request.form
    if let name = form.first(where: \.value.isEmpty)?.key {
      throw FakeStripeError(400, "You passed an empty string.", code: "parameter_invalid_empty", param: name)
    }
    switch parts.map({ $0 == id ? "ID" : $0 }).joined(separator: "/") {
    case "POST /v1/payment_intents": return try createIntent(form)
    case "POST /v1/payment_intents/ID/confirm": try confirm(id, form)
    case "POST /v1/payment_intents/ID/cancel":
      try require(id, isIn: ["requires_payment_method", "requires_action"])
      let reason = form["cancellation_reason"].map(JSON.string) ?? .null
      update(
        id, ["status": "canceled", "cancellation_reason": reason, "last_payment_error": .null],
        event: "payment_intent.canceled")
    case "POST /v1/checkout/sessions": return try createSession(form)
    case "POST /v1/checkout/sessions/ID/expire":
      try require(id, isIn: ["open"])
      update(id, ["status": "expired", "url": .null], event: "checkout.session.expired")
    case "GET /v1/payment_intents/ID", "GET /v1/checkout/sessions/ID", "GET /v1/refunds/ID", "GET /v1/disputes/ID":
      break
    case "GET /v1/payment_intents": return page(of: "payment_intent", form)
    case "POST /v1/refunds": return try createRefund(form)
    case "GET /v1/refunds": return page(of: "refund", form)
    case "GET /v1/disputes": return page(of: "dispute", form)
    default: throw FakeStripeError(404, "Unrecognized request URL.")
    }
    var object = self[id]
    if let key = form["expand[]"], let other = object[key]?.string { object[key] = self[other] }
    return object
  }

  private mutating func createIntent(_ form: Form) throws(FakeStripeError) -> JSON {
    let members: JSON = [
      "status": "requires_payment_method", "amount": .integer(try amount(form["amount"])), "amount_received": 0,
      "currency": try required("currency", in: form), "metadata": metadata(in: form), "last_payment_error": .null,
      "allows_redirects": .bool(form["automatic_payment_methods[allow_redirects]"] != "never"),
      "excluded": .array(form.filter { $0.key.hasPrefix("excluded_payment_method_types[") }.map { .string($0.value) }),
    ]
    let id = add("payment_intent", prefix: "pi", members)
    update(id, ["client_secret": "\(id)_secret_fake"], event: "payment_intent.created")
    return self[id]
  }

  private mutating func confirm(_ id: String, _ form: Form) throws(FakeStripeError) {
    try require(id, isIn: ["requires_payment_method", "requires_action"])
    if self[id]["allows_redirects"] == true { _ = try required("return_url", in: form) }
    let token = form["payment_method"] ?? form["confirmation_token"] ?? ""
    let type = ["sepa": "sepa_debit", "ach": "us_bank_account", "oxxo": "oxxo"].first { token.hasSuffix($0.key) }?.value
    if let type, self[id]["excluded"]?.elements?.contains(.string(type)) == true {
      throw FakeStripeError(
        400, "The PaymentMethod provided (\(type)) is not allowed.", code: "payment_intent_incompatible_payment_method")
    }
    switch token {
    case "pm_sepa", "pm_ach": throw FakeStripeError(400, "mandate_data is required.", code: "parameter_missing")
    case "ctoken_ach", "pm_oxxo", "ctoken_oxxo":
      let action: JSON = ["type": type == "oxxo" ? "oxxo_display_details" : "verify_with_microdeposits"]
      update(id, ["status": "requires_action", "next_action": action], event: "payment_intent.requires_action")
    case "pm_card_visa", "ctoken_visa": finish(id)
    case "pm_debit", "ctoken_sepa": update(id, ["status": "processing"], event: "payment_intent.processing")
    case "pm_declined":
      finish(id, succeeds: false)
      throw Self.cardError
    case "pm_challenge":
      let url: JSON = "https://bank.example/\(id)?payment_intent_client_secret=\(id)_secret_fake"
      let redirect: JSON = ["type": "redirect_to_url", "redirect_to_url": ["url": url]]
      let action: JSON = form["return_url"] == nil ? ["type": "use_stripe_sdk"] : redirect
      update(id, ["status": "requires_action", "next_action": action], event: "payment_intent.requires_action")
    default: throw FakeStripeError(400, "No such PaymentMethod: '\(token)'", code: "resource_missing")
    }
  }

  private mutating func createSession(_ form: Form) throws(FakeStripeError) -> JSON {
    for name in ["mode", "success_url", "line_items[0][quantity]", "line_items[0][price_data][product_data][name]"] {
      _ = try required(name, in: form)
    }
    if managesPaymentsByDefault, form["managed_payments[enabled]"] != "false" {
      throw FakeStripeError(400, "Managed Payments is enabled by default on your account, and needs a tax code.")
    }
    let members: JSON = [
      "status": "open", "payment_status": "unpaid", "payment_intent": .null,
      "amount_total": .integer(try amount(form["line_items[0][price_data][unit_amount]"])),
      "currency": try required("line_items[0][price_data][currency]", in: form), "metadata": metadata(in: form),
      "intent_metadata": metadata(in: form, under: "payment_intent_data[metadata]"),
    ]
    let id = add("checkout.session", prefix: "cs", members)
    self[id]["url"] = "https://checkout.example/\(id)"
    return self[id]
  }

  private mutating func createRefund(_ form: Form) throws(FakeStripeError) -> JSON {
    let (intent, amount) = (form["payment_intent"] ?? "", try amount(form["amount"]))
    guard self[intent]["status"] == "succeeded" else { throw FakeStripeError(400, "There is no charge to refund.") }
    guard !all("dispute").contains(where: { $0["payment_intent"]?.string == intent && $0["status"] != "won" }) else {
      throw FakeStripeError(400, "The charge is disputed.", code: "charge_disputed")
    }
    let earlier = refunds.filter { $0["payment_intent"]?.string == intent && $0["status"] != "failed" }
    guard earlier.compactMap({ $0["amount"]?.integer }).reduce(amount, +) <= self[intent]["amount"]?.integer ?? 0 else {
      throw FakeStripeError(400, "The refund is greater than the unrefunded amount.")
    }
    let id = refund(amount, of: intent, metadata: metadata(in: form))
    return self[id]
  }

  private func page(of kind: String, _ form: Form) -> JSON {
    var items = all(kind).filter { $0["payment_intent"]?.string == form["payment_intent"] }.reversed()[...]
    if let last = form["starting_after"] { items = items.drop { $0["id"]?.string != last }.dropFirst() }
    let limit = max(1, min(form["limit"].flatMap(Int.init) ?? 10, 100))
    return ["object": "list", "data": .array(Array(items.prefix(limit))), "has_more": .bool(items.count > limit)]
  }

  /// The intent of a session can be neither confirmed nor cancelled through the API.
  private func require(_ id: String, isIn statuses: [String?]) throws(FakeStripeError) {
    guard statuses.contains(self[id]["status"]?.string), self[id]["is_hosted"] == nil else {
      throw FakeStripeError(400, "Its status does not allow that.", code: "payment_intent_unexpected_state")
    }
  }

  private func required(_ name: String, in form: Form) throws(FakeStripeError) -> JSON {
    guard let value = form[name] else { throw FakeStripeError(400, "Missing \(name).", code: "parameter_missing") }
    return .string(value)
  }

  private func amount(_ text: String?) throws(FakeStripeError) -> Int {
    guard let amount = text.flatMap(Int.init), (1...99_999_999).contains(amount) else {
      throw FakeStripeError(400, "The amount is out of range.", code: "amount_too_large")
    }
    return amount
  }

  private func metadata(in form: Form, under name: String = "metadata") -> JSON {
    .object(
      form.filter { $0.key.hasPrefix(name + "[") }.sorted { $0.key < $1.key }.map {
        JSON.Member(String($0.key.dropFirst(name.count + 1).dropLast()), .string($0.value))
      })
  }
}
