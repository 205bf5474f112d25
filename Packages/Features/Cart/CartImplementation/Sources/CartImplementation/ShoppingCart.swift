import CartInterface
import Models

/// A cart's own rules: one line for each variant, in the order added, within the limits.
struct ShoppingCart: Equatable {
  var basket: Basket
  var version: Int = 1
  /// What it took up when it was last read or stored, so that only its growth is charged.
  var storedBytes: Int = 0
  var storedExpiry: Timestamp?

  /// About what it takes up in the database.
  var bytes: Int {
    let lines = basket.lines.reduce(0) { $0 + 100 + ($1.source?.utf8.count ?? 0) }
    return 300 + lines + basket.metadata.reduce(0) { $0 + $1.key.utf8.count + $1.value.utf8.count }
  }

  func quantity(of variant: VariantID) -> Int { basket.lines.first { $0.variantId == variant }?.quantity ?? 0 }

  /// Creates, changes or, with 0, removes the variant's line.
  mutating func setQuantity(
    _ quantity: Int, of variant: VariantID, source: String?, at origin: FieldOrigin, newID: () -> LineID
  ) throws(CartError) {
    guard quantity <= Limits.lineQuantity else { throw .quantityTooLarge(field: origin.quantity) }
    if quantity == 0 {
      basket.lines.removeAll { $0.variantId == variant }
    } else if let index = basket.lines.firstIndex(where: { $0.variantId == variant }) {
      basket.lines[index].quantity = quantity
      basket.lines[index].source = source ?? basket.lines[index].source
    } else {
      guard basket.lines.count < Limits.cartLines else { throw .tooManyLines }
      basket.lines.append(Basket.Line(id: newID(), variantId: variant, quantity: quantity, source: source))
    }
  }

  mutating func addCode(_ code: String) throws(CartError) {
    guard !basket.codes.contains(code.normalizedCode) else { return }
    guard basket.codes.count < Limits.cartCodes else { throw .tooManyCodes }
    basket.codes.append(code.normalizedCode)
  }

  mutating func removeCode(_ code: String) { basket.codes.removeAll { $0 == code.normalizedCode } }

  /// The variants of which there are more than before.
  func raised(since before: ShoppingCart) -> [VariantID] {
    let earlier = Dictionary(before.basket.lines.map { ($0.variantId, $0.quantity) }, uniquingKeysWith: +)
    return basket.lines.filter { $0.quantity > earlier[$0.variantId] ?? 0 }.map(\.variantId)
  }

  /// Leaves nothing of the purchase, so that the cart can be used for the next.
  mutating func reset() {
    basket = Basket(cartId: basket.cartId, market: basket.market, lines: [], customerId: basket.customerId)
  }

  /// This cart with a guest's in it. The guest's choices are the newer, so they win. `nil` if a line would be lost.
  func merging(_ guest: Basket) -> ShoppingCart? {
    var merged = self
    for line in guest.lines {
      guard
        (try? merged.setQuantity(line.quantity, of: line.variantId, source: line.source, at: .request) { line.id })
          != nil
      else { return nil }
    }
    merged.basket.codes = Array(
      (guest.codes + basket.codes.filter { !guest.codes.contains($0) }).prefix(Limits.cartCodes))
    if !guest.metadata.isEmpty { merged.basket.metadata = guest.metadata }
    if !guest.lines.isEmpty { merged.basket.market = guest.market }
    return merged
  }
}

/// The place in a request that asked for a variant, so that a refusal can name it.
struct FieldOrigin {
  static let request: FieldOrigin = FieldOrigin(prefix: "")
  static func item(_ index: Int) -> FieldOrigin { FieldOrigin(prefix: "items[\(index)].") }

  private let prefix: String

  var variant: String { "\(prefix)variant" }
  var quantity: String { "\(prefix)quantity" }
}
