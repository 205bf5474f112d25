import Models
import PaymentsInterface

extension Charge {
  /// The parameters that say what an intent is for, each inside `parent` if it has one. Some ways of paying, and
  /// some countries' accounts, need the description and the address.
  func details(under parent: String? = nil) -> Call.Form {
    let address: Address? = shippingAddress
    let values: [[String]: String?] = [
      ["metadata", MetadataKey.payment]: id.rawValue, ["description"]: description,
      ["shipping", "name"]: address?.name,
      ["shipping", "address", "line1"]: address?.line1, ["shipping", "address", "line2"]: address?.line2,
      ["shipping", "address", "city"]: address?.city, ["shipping", "address", "state"]: address?.region,
      ["shipping", "address", "postal_code"]: address?.postcode,
      ["shipping", "address", "country"]: address?.country.rawValue,
    ]
    var form: Call.Form = [:]
    // To Stripe, an empty value is a request to unset.
    for case (let path, let value?) in values where !value.isEmpty {
      let parts: [String] = (parent.map { [$0] } ?? []) + path
      form[parts.enumerated().map { $0 == 0 ? $1 : "[\($1)]" }.joined()] = value
    }
    return form
  }
}

extension Refusal {
  /// What it means that Stripe would not create a payment. Its own words are for the merchant alone.
  func meaning(for charge: Charge, by method: PaymentMethod) -> any Error {
    let parameter: String = error["param"]?.string ?? ""
    if code == "email_invalid" || parameter == "customer_email" {
      return PaymentsError.unacceptable(field: "e-mail address", reason: "is not one that the payment provider takes.")
    }
    if code == "shipping_address_invalid" || parameter.contains("shipping") {
      return PaymentsError.unacceptable(field: "address", reason: "is not one that the payment provider takes.")
    }
    var cause: String = message
    for case let text? in [method.returnUrl, charge.email] where !text.isEmpty { cause.replace(text, with: "…") }
    let reasons: [String?: String] = [
      "amount_too_small": "The total is too small to be paid this way.",
      "amount_too_large": "The total is too large to be paid this way.",
    ]
    return GatewayError.chargeRefused(
      cause: "Stripe says: " + String(cause.unicodeScalars.prefix(500)),
      reason: reasons[code] ?? "The shop cannot take this payment at the moment.")
  }
}
