import Models

/// Gives every variant of many products one tax class, all or none.
public struct SetTaxClass: Command {
  public static let declaration: Declaration<Done> = .init(
    "catalog.setTaxClass", "Gives all variants of several products one tax class.", access: .admin(.catalog),
    route: Route(.post, "/v1/admin/tax-class-changes"))
  public static let fields: [Field] = [
    Field("products", "Their handles.", .count(1...5000)),
    Field("taxClass", "Which tax rates apply to them.", .length(1...64)),
    Field("keepExempt", "Whether variants of the class exempt stay in it."),
  ]

  public var products: [String]
  public var taxClass: String

  public var keepExempt: Bool?

  public init(products: [String], taxClass: String, keepExempt: Bool? = nil) {
    self.products = products
    self.taxClass = taxClass
    self.keepExempt = keepExempt
  }
}
