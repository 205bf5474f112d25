import Models
import Testing

@Suite struct JSONParsingTests {
  @Test(arguments: [15, 16, 17, 40]) func aRepeatedKeyIsFoundInAnObjectOfAnySize(size: Int) throws {
    let members = (0..<size).map { #""k\#($0)":1"# }.joined(separator: ",")
    #expect(try JSON(parsing: "{\(members)}").members?.count == size)
    for repeated in [0, size - 1] {
      #expect(throws: Problem.self) { try JSON(parsing: #"{\#(members),"k\#(repeated)":2}"#) }
    }
  }

  @Test(arguments: [
    ("", "expected a value"), ("tru", "expected a value"), ("+1", "expected a value"), (".5", "expected a value"),
    ("NaN", "expected a value"), ("-", "expected a value"), ("[1,]", "expected a value"),
    ("\u{FEFF}1", "expected a value"), ("01", "more after"), ("{} {}", "more after"), ("1.", "expected a digit"),
    ("1e+", "expected a digit"), ("[1 2]", "closing bracket"), (#"{"a":1"#, "closing brace"),
    (#"{"a":1,}"#, "expected a key"), ("{'a':1}", "expected a key"), (#"{"a" 1}"#, "expected a colon"),
    (#"{"a":1,"a":1}"#, #""a" is repeated"#), (#"[{"a":1,"\u0061":2}]"#, #""a" is repeated"#),
    (#""open"#, "not closed"), (#""open\"#, "not closed"), ("\"a\nb\"", "control character"),
    ("\"\0\"", "control character"), (#""\x41""#, "unknown escape"), (#""\u12g4""#, "hex digit"),
    (#""\uD83D""#, "surrogate"), (#""\uDE00""#, "surrogate"), (#""\uD83D\u0041""#, "surrogate"),
    (#""\uDE00\uD83D""#, "surrogate"),
  ])
  func malformedTextIsRefusedWithItsCause(text: String, cause: String) throws {
    let problem = try #require(throws: Problem.self) { try JSON(parsing: text) }
    #expect(problem.code == .malformed)
    #expect(problem.detail?.contains(cause) == true, "\(problem)")
  }

  @Test func aRefusalSaysWhere() {
    #expect(throws: Problem(.malformed, "The JSON cannot be read at byte 6: expected a value.")) {
      try JSON(parsing: #"["é",?]"#)
    }
  }

  @Test(
    arguments: [[0xFF], [0x80], [0xC3], [0xC0, 0xAF], [0xED, 0xA0, 0x80], [0xF4, 0x90, 0x80, 0x80]] as [[UInt8]])
  func brokenUTF8IsRefused(bytes: [UInt8]) {
    let problem = #expect(throws: Problem.self) { try JSON(parsing: [0x22] + bytes + [0x22]) }
    #expect(problem?.detail?.contains("not UTF-8") == true)
  }

  @Test(arguments: [("[", "]"), (#"{"a":"#, "}")])
  func nestingStopsAtThirtyTwo(open: String, close: String) throws {
    func nested(_ depth: Int) -> String {
      String(repeating: open, count: depth) + "1" + String(repeating: close, count: depth)
    }
    #expect(try JSON(parsing: nested(32)).description == nested(32))
    for depth in [33, 100_000] {
      let problem = #expect(throws: Problem.self) { try JSON(parsing: nested(depth)) }
      #expect(problem?.detail?.contains("more than 32 deep") == true)
    }
  }

  @Test(arguments: ["1.0", "1e2", "1.0000000000000001", "-0.5E-7", "9223372036854775808", "1e999999"])
  func aNumberThatIsNotAnIntegerStaysAsWritten(text: String) throws {
    let json = try JSON(parsing: text)
    #expect(json == .numeral(text))
    #expect(json.description == text)
    #expect(throws: DecodingError.self) { try json.decoded(as: Int.self) }
  }

  @Test(arguments: [0, -1, Limits.amount + 2, Int.max, Int.min])
  func integersAreExact(value: Int) throws {
    #expect(try JSON(parsing: " \t\r\n\(value) ") == .integer(value))
  }

  @Test func escapesAreReadAndControlsAreWrittenEscaped() throws {
    let json = try JSON(parsing: #""\"\\\/\b\f\n\r\t\u0000\u007F\u00e9\uD83D\uDE00""#)
    #expect(json == .string("\"\\/\u{8}\u{C}\n\r\t\0\u{7F}é😀"))
    #expect(json.description == #""\"\\/\u0008\u000c\n\u000d\u0009\u0000\u007fé😀""#)
  }

  @Test(arguments: ["", "\"\u{301}", "\\\u{301}", "\r\n", "\u{FEFF}a", "e\u{301}", "\u{2028}", "\u{10FFFF}"])
  func textSurvivesByteForByte(text: String) throws {
    let read = try #require(try JSON(parsing: JSON.string(text).serialized).string)
    #expect(Array(read.utf8) == Array(text.utf8))
  }

  @Test func membersKeepTheirOrderThroughEdits() throws {
    var json = try JSON(parsing: #"{ "z": 1, "a": [true, null], "m": {} }"#)
    json["z"] = 2
    json["m"] = nil
    json["b"] = "new"
    #expect(json.description == #"{"z":2,"a":[true,null],"b":"new"}"#)
  }

  /// Whatever passes the schema must also decode: otherwise a caller's mistake would be answered with a 500.
  @Test(arguments: 1...4 as ClosedRange<UInt64>)
  func mutatedInputIsRefusedOrRoundTrips(seed: UInt64) throws {
    let original = Array(
      #"{"name":"é\uD83D\uDE00\"","items":[{"quantity":2}],"note":null,"prices":{"USD":499},"isGift":true,"due":"2028-02-29T23:59:59.5+01:00"}"#
        .utf8)
    let syntax = Array(#"{}[]",:\u-.eE0129 "#.utf8)
    var random = SeededGenerator(state: seed)
    var outcomes: Set<ProblemCode?> = []
    for _ in 0..<1500 {
      var bytes = original
      for _ in 0...random.int(below: 3) {
        let index = random.int(below: bytes.count)
        switch random.int(below: 5) {
        case 0: bytes[index] = UInt8(random.int(below: 256))
        case 1: bytes[index] = syntax[random.int(below: syntax.count)]
        case 2: bytes.insert(contentsOf: bytes[index...].prefix(random.int(below: 20)), at: index)
        case 3 where bytes.count > 1: bytes.remove(at: index)
        default: bytes = Array(bytes[...index])
        }
      }
      do {
        let json = try JSON(parsing: bytes)
        #expect(try JSON(parsing: json.serialized) == json)
        _ = try PutParcel(validating: json)
        outcomes.insert(nil)
      } catch let problem as Problem {
        outcomes.insert(problem.code)
      }
    }
    #expect(outcomes == [nil, .malformed, .invalid])
  }
}
