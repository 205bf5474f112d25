import Models

/// Products have been made, changed, renamed or archived. Their stock is no part of it.
public struct ProductsUpdated: ChangeEvent, Equatable {
  public typealias Lookup = LookUpProducts

  public static let name: String = "product.updated"

  public var productIds: [ProductID]

  public init(productIds: [ProductID]) {
    self.productIds = productIds
  }

  public var subjectIds: [String] { productIds.map(\.rawValue) }
}

/// Reads the products that an event names.
public struct LookUpProducts: SubjectLookup {
  public typealias Subject = AdminProduct

  public static let declaration: Declaration<[String: AdminProduct]> = .init(
    internal: "catalog.lookUpProducts", "Products by their ids.")

  public var ids: [String]

  public init(ids: [String]) {
    self.ids = ids
  }
}
