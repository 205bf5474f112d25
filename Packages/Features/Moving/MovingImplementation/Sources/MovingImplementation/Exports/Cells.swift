import Models

/// One row of an export, by its columns' headers.
typealias Cells = [String: CSVWriter.Cell?]

extension Cells {
  mutating func add(_ address: Address?, under prefix: String, codes: String = "") {
    guard let address else { return }
    let texts: [String: String?] = [
      "Name": address.name, "Address1": address.line1, "Address2": address.line2, "City": address.city,
      "Province" + codes: address.region, "Country" + codes: address.country.rawValue,
    ]
    for (column, text) in texts { self["\(prefix) \(column)"] = text.map(CSVWriter.Cell.text) }
    (self["\(prefix) Zip"], self["\(prefix) Phone"]) = (
      address.postcode.map(CSVWriter.Cell.code), address.phone.map(CSVWriter.Cell.code)
    )
  }
}

extension CSVWriter.Cell {
  static func yesOrNo(_ isSet: Bool) -> Self { .text(isSet ? "yes" : "no") }

  /// As Shopify writes it.
  static func time(_ time: Timestamp) -> Self {
    .text(time.description.prefix(19).replacing("T", with: " ") + " +0000")
  }
}
