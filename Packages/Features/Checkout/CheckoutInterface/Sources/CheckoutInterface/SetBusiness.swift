import Models

/// Says that a checkout is a company's, and has its VAT ID checked where that could lift the tax.
public struct SetBusiness: Workflow {
  public static let declaration: Declaration<Checkout> = .init(
    "checkout.setBusiness", "Gives a checkout a company and a VAT ID, which is checked with VIES.", access: .anyone,
    route: Route(.put, "/v1/checkouts/{checkoutId}/business"))
  public static let fields: [Field] = [
    Field("checkoutId", "The checkout."), Field("company", "If absent, the buyer is no company.", .length(1...255)),
    Field("vatId", "With its country's letters.", .length(1...32)),
  ]

  public var checkoutId: CheckoutID
  public var company: String?
  public var vatId: String?

  public init(checkoutId: CheckoutID, company: String? = nil, vatId: String? = nil) {
    self.checkoutId = checkoutId
    self.company = company
    self.vatId = vatId
  }
}
