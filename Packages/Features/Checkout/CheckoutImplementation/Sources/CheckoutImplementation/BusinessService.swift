import CheckoutInterface
import CoreServicesInterface
import Models
import PricingInterface
import StoreInterface

/// Takes a company's details. No transaction is open while VIES is asked.
struct BusinessService {
  private static let timeoutSeconds: Int = 8

  let details: DetailsService
  let vies: (url: String, http: any HTTPClient)?

  func set(_ request: SetBusiness, in workflow: any WorkflowContext) async throws -> Checkout {
    let (company, id): (String?, String?) = (
      request.company?.trimmed.unlessBlank, request.vatId.map(VATID.normalized)?.unlessBlank
    )
    guard company != nil || id == nil else { throw Problem(.invalid, field: "company", say("is needed too")) }
    guard id.map({ VATID.country(of: $0) != nil }) ?? true else {
      throw Problem(.invalid, field: "vatId", VATID.expectation)
    }
    var check: Business.Check?
    if let id {
      let known: (matters: Bool, isValid: Bool) = try await workflow.write {
        try standing(of: id, on: request.checkoutId, in: $0)
      }
      if known.matters { check = known.isValid ? .valid : await ask(about: id) }
    }
    let business: Business? = company.map { Business(company: $0, vatId: id, vatCheck: check) }
    return try await workflow.begin { try details.setBusiness(business, of: request.checkoutId, in: $0) }
  }

  /// Whether the ID could lift the tax, and whether it has been checked already.
  private func standing(of id: String, on checkout: CheckoutID, in transaction: any Transaction) throws -> (
    matters: Bool, isValid: Bool
  ) {
    let session: CheckoutSession = try details.desk.reach(checkout, in: transaction).session
    try session.requireOpen()
    guard let home = try transaction.send(GetStore()).country, let country = VATID.country(of: id), home != country,
      [home, country].allSatisfy(Country.europeanUnion.contains)
    else { return (false, false) }
    let vouched: String? = try session.customerID.flatMap {
      try transaction.send(GetCustomerTerms(customerId: $0)).checkedVatId
    }
    let earlier: Business? = session.delivery.business
    if vouched == id || (earlier?.vatId == id && earlier?.vatCheck == .valid) { return (true, true) }
    try transaction.spend(1, of: 1, on: .vatChecks)
    return (true, false)
  }

  /// Whatever is no clear answer counts as none.
  private func ask(about id: String) async -> Business.Check {
    guard let vies else { return .unavailable }
    let question: JSON = ["countryCode": .string(String(id.prefix(2))), "vatNumber": .string(String(id.dropFirst(2)))]
    let request: OutgoingRequest = OutgoingRequest(
      method: .post, url: vies.url + "/check-vat-number", headers: ["Content-Type": "application/json"],
      body: question.serialized, timeoutSeconds: Self.timeoutSeconds, allowsPrivateAddresses: true)
    guard let response = try? await vies.http.send(request), response.status == 200,
      let answer = try? JSON(parsing: response.body),
      ["VALID", "INVALID"].contains(answer["userError"] ?? "VALID")
    else { return .unavailable }
    return answer["valid"] == true ? .valid : answer["valid"] == false ? .invalid : .unavailable
  }
}

extension RateLimit {
  /// VIES limits the whole shop.
  fileprivate static let vatChecks: RateLimit = RateLimit(
    name: "checks of VAT IDs", burst: 20, refillSeconds: 60, forgivesSuccess: false)
}
