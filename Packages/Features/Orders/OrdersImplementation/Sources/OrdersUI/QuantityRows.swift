import CatalogInterface
import Models
import OrdersInterface
import UIScreens

/// The rows of a form that asks how many of each line. Those left at zero are no part of the message.
struct QuantityRows {
  private let rows: [(position: Int, units: JSON)]

  init(_ form: PostedForm, keepingZero: Bool = false) {
    rows = (0..<Limits.cartLines).compactMap { position in
      guard let line = form["lines.\(position).lineId"], let text = form["lines.\(position).quantity"]?.trimmed,
        keepingZero || Int(text) != 0
      else { return nil }
      var units: JSON = ["lineId": .string(line), "quantity": Int.schema.value(fromText: text)]
      units["reason"] = form["lines.\(position).reason"].map(JSON.string)
      return (position, units)
    }
  }

  var isEmpty: Bool { rows.isEmpty }

  /// A refusal names rows by their place in the message, so it is turned back to their place in the form.
  @discardableResult
  func submit<R: Request>(_ type: R.Type, fixed: JSON, currency: Currency? = nil, _ visit: Visit) async throws
    -> R.Reply
  {
    var fixed: JSON = fixed
    fixed["lines"] = .array(rows.map(\.units))
    do {
      return try await visit.submit(type, fixed: fixed, currency: currency)
    } catch var problem as Problem {
      problem.errors = problem.errors?.map { error in
        guard let index = error.index(in: "lines"), rows.indices.contains(index), error.field.hasSuffix("].quantity")
        else { return error }
        return Problem.FieldError(field: "lines[\(rows[index].position)].quantity", detail: error.detail)
      }
      throw problem
    }
  }

  @discardableResult
  func requestReturn(of order: OrderID, _ visit: Visit) async throws -> Return {
    guard !isEmpty else { throw Problem(.invalid, say("Enter how many of at least one item you want to return.")) }
    return try await submit(RequestReturn.self, fixed: order.field, visit)
  }
}

extension OrderID {
  var field: JSON { ["orderId": .string(rawValue)] }
}

extension Visit {
  /// A message's fixed fields, with `preview` until the form has been confirmed.
  func previewing(_ fixed: JSON) -> JSON {
    var fixed: JSON = fixed
    fixed["preview"] = .bool(!isConfirmed)
    return fixed
  }

  /// For a form's rows of variants.
  func variantChoices() async throws -> [(value: String, label: String)]? {
    may(ListAllProducts.self)
      ? try await send(ListAllProducts(query: posted["find"], status: .active)).variantChoices : nil
  }
}
