import Models
import Testing

struct PlainCodableTests {
  struct Sample: PlainCodable, Equatable {
    enum Shade: String, Codable { case light, dark }

    var flag = true
    var note: String?
    var count = 0
    var isKnown: Bool?
    var id: CartID = "cart_1"
    var price: Money?
    var at = Timestamp(milliseconds: 0)
    var shade: Shade? = .dark
    var prices: [Currency: Money] = [:]
    var metadata: [String: String] = [:]
    var gaps: [Int?] = []
    var children: [Sample] = []
  }

  struct Change: PlainCodable {
    var name: Patch<String>?
  }

  static let samples: [Sample] = [
    Sample(), Sample(flag: false, note: "", count: .min, isKnown: false, price: -1, shade: nil, gaps: [nil, .max]),
    Sample(note: "\"\\\n\u{0}\u{7F}é☕ and more than fifteen bytes", at: Timestamp(milliseconds: 1_700_000_000_007)),
    Sample(
      prices: ["USD": 1], metadata: ["b": "1", "a": "\""], children: [Sample(prices: ["USD": 1, "EUR": 2]), Sample()]),
  ]

  @Test(arguments: samples, [JSON.Absence.omitted, .null])
  func itIsTheGeneralCodersJSON(sample: Sample, absence: JSON.Absence) throws {
    let text = String(decoding: try JSON.serialize(sample, absence: absence), as: UTF8.self)
    #expect(text == (try JSON(encoding: sample, absence: absence).description))
    #expect(try JSON.deserialize(text) == sample)
  }

  @Test func anotherVersionsSpellingIsReadToo() throws {
    let sample = Self.samples[3]
    let members = try #require(JSON(encoding: sample).members)
    let spellings = [JSON.object(members.reversed()), .object(members + [.init("gone", 1)])].map(\.description)
    for text in spellings + [" " + JSON.object(members).description] { #expect(try JSON.deserialize(text) == sample) }
  }

  @Test func everyTextThatIsCutShortIsRefused() throws {
    let text = try JSON(encoding: Self.samples[3]).description
    for length in 0..<text.count {
      #expect(throws: (any Error).self) { try JSON.deserialize(String(text.prefix(length)), as: Sample.self) }
    }
    #expect(throws: (any Error).self) { try JSON.deserialize(text + "}", as: Sample.self) }
  }

  @Test func nullStillClearsAPatch() throws {
    #expect(try JSON.deserialize(#"{"name":null}"#, as: Change.self).name != nil)
    #expect(try JSON.deserialize("{}", as: Change.self).name == nil)
  }
}
