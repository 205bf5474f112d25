/// What libFuzzer calls with each input. Any trap is a finding, and so is a record that changes when it is written again.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt { examine(start, count, with: read) }

private func read(_ input: [UInt8]) {
  let bytes = TextEncoding(of: input).decode(input)
  for delimiter in ",;\t".utf8 {
    var reader = CSVReader(bytes, delimiter: delimiter)
    var offset = -1
    while let cells = try? reader.next() {
      precondition(reader.position.offset > offset, "The reader stands still.")
      offset = reader.position.offset
      let texts = cells.compactMap { try? Array($0.text().utf8) }
      guard texts.count == cells.count else { continue }
      var again = CSVReader(Array(texts.map(quoted).joined(separator: [delimiter])), delimiter: delimiter)
      precondition((try? again.next())?.compactMap { try? Array($0.text().utf8) } == texts, "A record changed.")
    }
  }
}

private func quoted(_ text: [UInt8]) -> [UInt8] {
  let quote = UInt8(ascii: "\"")
  return [quote] + text.flatMap { $0 == quote ? [quote, quote] : [$0] } + [quote]
}
