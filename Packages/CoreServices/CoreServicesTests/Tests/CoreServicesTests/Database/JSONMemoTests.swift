import CoreServicesInterface
import Testing

struct JSONMemoTests {
  let memo = JSONMemo<[String]?>()

  private func value(_ stored: SQLValue) throws -> [String]? {
    try memo.value(of: "rule", in: Row(columns: ["rule"], values: [stored]))
  }

  @Test func eachTextHasItsOwnValue() throws {
    for number in Array(0..<3000) + [0, 2999] { #expect(try value(.text("[\"\(number)\"]")) == ["\(number)"]) }
    #expect(try value(.null) == nil)
    #expect(throws: DatabaseError.self) { try value(.text("[1]")) }
  }

  @Test func twoSpellingsOfALetterStayApart() throws {
    for name in ["caf\u{E9}", "cafe\u{301}"] {
      #expect(try value(.text("[\"\(name)\"]"))?.first?.utf8.elementsEqual(name.utf8) == true)
    }
  }
}
