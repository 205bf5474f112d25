import Models

/// Reads RFC 4180 records from bytes, with any line ends.
public struct CSVReader: Sendable {
  /// Where a record starts.
  public struct Position: Sendable {
    public fileprivate(set) var offset: Int
    /// As a spreadsheet numbers rows, from 1.
    public fileprivate(set) var row: Int
  }

  /// Why a record cannot be read.
  public struct Failure: Error, Equatable {
    public let row: Int
    public let cell: Int
    public let detail: String
  }

  /// One cell, not yet copied out of the file.
  public struct Cell: Sendable {
    /// Why a cell is not text, as the rest of a sentence about it.
    public struct Unreadable: Error {
      public let detail: String
    }

    fileprivate let raw: ArraySlice<UInt8>
    fileprivate var hasDoubledQuotes: Bool = false

    public var isBlank: Bool { raw.allSatisfy { $0 == .space || (.tab ... .carriageReturn).contains($0) } }

    /// It is measured before it is copied, and its marks are counted before anything compares or splits it.
    public func text() throws(Unreadable) -> String {
      guard raw.count <= maximumCellBytes else {
        throw .init(detail: say("has more than \(maximumCellBytes >> 20) MiB"))
      }
      guard let text = unquoted else { throw .init(detail: say("is not UTF-8; save the file as CSV UTF-8")) }
      guard !text.hasTooManyMarks else { throw .init(detail: String.marksComplaint) }
      return text
    }

    private var unquoted: String? {
      guard hasDoubledQuotes else {
        return raw.allSatisfy { $0 < 0x80 }
          ? String(decoding: raw, as: UTF8.self) : String(validating: raw, as: UTF8.self)
      }
      var isSecondQuote = true
      let bytes = raw.filter { byte in
        if byte == .quote { isSecondQuote.toggle() }
        return byte != .quote || isSecondQuote
      }
      return String(validating: bytes, as: UTF8.self)
    }
  }

  /// The most columns that a spreadsheet has.
  private static let maximumCells: Int = 16_384
  /// More than the longest description takes.
  private static let maximumCellBytes: Int = 1 << 20

  private let bytes: [UInt8]
  private let delimiter: UInt8
  public var position: Position

  public init(_ bytes: [UInt8], delimiter: UInt8 = UInt8(ascii: ",")) {
    self.bytes = bytes
    self.delimiter = delimiter
    position = Position(offset: bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0, row: 1)
  }

  /// Whether the record just read ran into the end of the file, rather than a line end.
  public var endedMidLine: Bool { current == nil && bytes.last != .lineFeed && bytes.last != .carriageReturn }

  private var current: UInt8? { position.offset < bytes.count ? bytes[position.offset] : nil }
  private var isAtCellEnd: Bool { current.map { $0 == delimiter || $0 == .lineFeed || $0 == .carriageReturn } ?? true }

  /// The next record, or `nil` after the last.
  public mutating func next() throws(Failure) -> [Cell]? {
    guard current != nil else { return nil }
    var cells: [Cell] = []
    repeat {
      guard cells.count < Self.maximumCells else {
        throw failure(cells.count, say("is beyond the \(Self.maximumCells) columns that a row may have"))
      }
      cells.append(try cell(cells.count))
    } while take(delimiter)
    _ = take(.carriageReturn)
    _ = take(.lineFeed)
    position.row += 1
    return cells
  }

  private mutating func cell(_ index: Int) throws(Failure) -> Cell {
    let start = position.offset
    while take(.space) {}
    if take(.quote) { return try quotedCell(index) }
    while !isAtCellEnd { position.offset += 1 }
    return Cell(raw: bytes[start..<position.offset])
  }

  private mutating func quotedCell(_ index: Int) throws(Failure) -> Cell {
    let start = position.offset
    var hasDoubledQuotes = false
    while let end = bytes[position.offset...].firstIndex(of: .quote) {
      position.offset = end + 1
      if take(.quote) {
        hasDoubledQuotes = true
        continue
      }
      while take(.space) {}
      guard isAtCellEnd else {
        throw failure(index, say("has text after its closing quote; write a quote inside a cell twice"))
      }
      return Cell(raw: bytes[start..<end], hasDoubledQuotes: hasDoubledQuotes)
    }
    throw failure(index, say("opens a quote that is never closed; is the file cut off?"))
  }

  private mutating func take(_ byte: UInt8) -> Bool {
    guard current == byte else { return false }
    position.offset += 1
    return true
  }

  private func failure(_ cell: Int, _ detail: String) -> Failure {
    Failure(row: position.row, cell: cell, detail: detail)
  }
}

extension UInt8 {
  fileprivate static var tab: UInt8 { 0x09 }
  fileprivate static var lineFeed: UInt8 { 0x0A }
  fileprivate static var carriageReturn: UInt8 { 0x0D }
  fileprivate static var space: UInt8 { 0x20 }
  fileprivate static var quote: UInt8 { 0x22 }
}
