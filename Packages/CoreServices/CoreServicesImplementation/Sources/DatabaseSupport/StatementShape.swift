import CoreServicesInterface

/// A statement without its values, by which its prepared form is found. Literals count by their addresses, so
/// nothing is spelled or compared as text.
package struct StatementShape: Hashable {
  private var words: [UInt] = []
  private var digest: UInt = 0

  /// - Parameter typed: Whether a parameter's type makes another shape.
  package init(of statement: SQL, typed: Bool) {
    words.reserveCapacity(statement.parts.count)
    for part in statement.parts {
      switch part {
      case .literal(let literal) where literal.hasPointerRepresentation: add(UInt(bitPattern: literal.utf8Start))
      case .literal(let literal): add(text: literal.description, as: 0)
      case .identifier(let name): add(text: name, as: 1)
      case .value(.integer) where typed: add(2)
      case .value(.text) where typed: add(3)
      case .value: add(4)
      case .keyword(.forUpdate): add(5)
      case .keyword(.skipLocked): add(6)
      case .keyword(.serialKey): add(7)
      case .keyword(.sortableText): add(8)
      case .list(let list): add(list.isSpelledOut ? 9 + UInt(list.count) : 9)
      }
    }
  }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }

  private mutating func add(text: String, as kind: UInt) {
    add(kind)
    add(UInt(text.utf8.count))
    for byte in text.utf8 { add(UInt(byte)) }
  }

  private mutating func add(_ word: UInt) {
    words.append(word)
    digest = digest &* 1_000_003 &+ word
  }
}
