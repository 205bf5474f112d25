import Models
import UIScreens

/// The rows of a form that asks how many of each line. Those left at zero are no part of the message.
struct QuantityRows {
  private let rows: [(position: Int, units: JSON)]

  init(_ form: PostedForm) {
    rows = (0..<Limits.cartLines).compactMap { position in
      guard let line = form["lines.\(position).lineId"], let text = form["lines.\(position).quantity"]?.trimmed,
        Int(text) != 0
      else { return nil }
      return (position, ["lineId": .string(line), "quantity": Int.schema.value(fromText: text)])
    }
  }

  var isEmpty: Bool { rows.isEmpty }

  /// A refusal names rows by their place in the message, so it is turned back to their place in the form.
  func submit(_ type: (some Request).Type, for order: OrderID, _ visit: Visit) async throws {
    do {
      try await visit.submit(type, fixed: ["orderId": .string(order.rawValue), "lines": .array(rows.map(\.units))])
    } catch var problem as Problem {
      problem.errors = problem.errors?.map { error in
        guard let index = error.index(in: "lines"), rows.indices.contains(index), error.field.hasSuffix("].quantity")
        else { return error }
        return Problem.FieldError(field: "lines[\(rows[index].position)].quantity", detail: error.detail)
      }
      throw problem
    }
  }
}
