import TextReading

/// A row's Type, such as `simple, downloadable, virtual`.
struct WooCommerceType {
  enum Kind: Equatable {
    case simple, variable, variation
    /// The row does not say, and has no parent.
    case unstated
    case unsupported(String)
  }

  let kind: Kind
  let requiresShipping: Bool?

  init(of row: ProductRow) throws(Finding) {
    let words = CellValue.list(try row.text(.kind)?.lowercased() ?? "")
    requiresShipping = words.isEmpty ? nil : !words.contains("virtual")
    switch words.first(where: { $0 != "virtual" && $0 != "downloadable" }) {
    case nil: kind = row.has(.parent) ? .variation : .unstated
    case "simple": kind = .simple
    case "variable": kind = .variable
    case "variation": kind = .variation
    case let other?: kind = .unsupported(other)
    }
  }
}
