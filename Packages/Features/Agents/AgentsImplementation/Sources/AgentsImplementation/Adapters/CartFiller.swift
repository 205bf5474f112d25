import CartInterface
import Models

/// Makes a cart hold what an agent asked for. Of an item only its id and quantity are read, and never its price.
struct CartFiller {
  /// One line of a request.
  struct Item {
    let reference: String
    let quantity: Int
    let lineID: String?
  }

  private static let mostLines: Int = 100

  let guest: Guest

  static func items(in request: JSON) throws(UCPFailure) -> [Item] {
    guard request.given("line_items") != nil else { throw .invalid("line_items is required.") }
    return try request.list("line_items", upTo: mostLines).map { line throws(UCPFailure) in
      guard let reference = try line["item"]?.text("id"), let quantity = line["quantity"]?.integer,
        (1...Limits.lineQuantity).contains(quantity)
      else { throw .invalid("Each of line_items needs item.id, and a quantity from 1 to \(Limits.lineQuantity).") }
      guard (line["item"]?.given("quantity_unit") ?? line.given("quantity_unit")).map({ $0["unit"] == "C62" }) ?? true
      else {
        throw .invalid("Everything here is sold by the piece, so quantity_unit must be absent.")
      }
      return Item(reference: reference, quantity: quantity, lineID: try line.text("id"))
    }
  }

  /// Whatever the shop refuses is left out, and noted in the session.
  func fill(_ session: inout Session, from cart: Cart, with items: [Item]) async throws -> Cart {
    var cart: Cart = cart
    session.refusals = []
    if case let market = try await guest.market(for: session.wishes), market != cart.market {
      cart = try await guest.send(UpdateCart(cartId: cart.id, market: .set(market)))
    }
    if !cart.lines.isEmpty { cart = try await guest.send(ClearCart(cartId: cart.id)) }
    for item in items {
      switch try await guest.attempt(
        AddCartItem(cartId: cart.id, variant: VariantReference(rawValue: item.reference), quantity: item.quantity))
      {
      case .success(let fuller):
        if fuller.lines.count > cart.lines.count, let added = fuller.lines.last, let id = item.lineID,
          !session.wishes.lineIDs.values.contains(id)
        {
          session.wishes.lineIDs[added.variantId.rawValue] = id
        }
        cart = fuller
      case .failure(let problem):
        let code: String = problem.code == .outOfStock ? "out_of_stock" : "item_unavailable"
        let cause: String =
          problem.code == .outOfStock
          ? "The quantity \(problem.errors?.first?.detail ?? "is too large")."
          : "It is not the id or SKU of a variant that is for sale here."
        session.refusals.append(
          UCPMessage(code: code, content: "\(item.reference.quoted) was left out. \(cause)", path: "$.line_items"))
      }
    }
    return try await applyCodes(of: &session, to: cart)
  }

  private func applyCodes(of session: inout Session, to cart: Cart) async throws -> Cart {
    var cart: Cart = cart
    let wanted: [String] = session.wishes.codes.map(\.normalizedCode)
    for code in cart.codes where !wanted.contains(code.code.normalizedCode) {
      cart = try await guest.send(RemoveCode(cartId: cart.id, code: code.code))
    }
    for (index, code) in session.wishes.codes.enumerated()
    where !cart.codes.contains(where: { $0.code.normalizedCode == wanted[index] }) {
      switch try await guest.attempt(ApplyCode(cartId: cart.id, code: code)) {
      case .success(let changed): cart = changed
      case .failure(let problem):
        session.refusals.append(
          .warning(
            "discount_code_invalid", "\(code.quoted): \(problem.detail ?? problem.title)",
            at: "$.discounts.codes[\(index)]"))
      }
    }
    return cart
  }
}
