import Models

/// Why Inventory refused.
public enum InventoryError: ProblemConvertible, Equatable {
  case unknownVariant(VariantReference)
  case outOfStock(VariantID, available: Int)
  case adjustmentOutOfRange(onHand: Int)

  public var problem: Problem {
    switch self {
    case .unknownVariant(let variant):
      Problem(.notFound, say("No variant has the id or SKU \(variant.rawValue.quoted)."))
    case .outOfStock(let variant, let available): Problem(.outOfStock, say("\(variant) has \(available) left."))
    case .adjustmentOutOfRange(let onHand):
      Problem(
        .invalid, field: "by",
        say("would leave \(onHand) on hand, which is not from 0 to \(StockLevel.onHandRange.upperBound)"))
    }
  }
}
