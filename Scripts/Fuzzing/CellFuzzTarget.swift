import Models

/// Reads each input as every kind of cell, as a file's header, and as HTML. Any trap is a finding, and so is an amount
/// that changes when it is written again.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  examine(start, count, odds: 4096, with: read)
}

private func read(_ input: [UInt8]) {
  let text: String = String(decoding: input, as: UTF8.self)
  var notation: Notation = Notation()
  notation.observe(number: text)
  notation.observe(date: text)
  for mark in [nil] + Numeral.Mark.allCases {
    for currency: Currency in ["USD", "JPY", "KWD"] {
      notation.observe(amount: text, in: currency)
      guard let amount = try? CellValue.money(text, in: currency, mark: mark) else { continue }
      let again: Money? = try? CellValue.money(
        currency.plainText(amount), in: currency, mark: Numeral.Mark(rawValue: "."))
      precondition(again == amount, "An amount changed.")
    }
    _ = try? CellValue.wholeNumber(text, in: -1000...1_000_000_000, mark: mark)
    for unit in WeightUnit.known { _ = try? CellValue.grams(text, unit: unit, in: 0...1_000_000_000, mark: mark) }
  }
  for order in [nil] + SheetDate.Order.allCases {
    guard let date = try? CellValue.date(text, order: order) else { continue }
    precondition(date.start <= date.end, "A date ends before it starts.")
  }
  _ = (try? CellValue.flag(text), try? CellValue.intactCode(text), CellValue.list(text))
  _ = (SheetKind(ofFile: input), CSVReader.findAnyHeader(in: input), HTMLToken.all(in: text))
}
