import Models
import Testing

@testable import UIScreens

struct PostedFormTests {
  private struct Put: Command {
    static let declaration: Declaration<Done> = .init(internal: "test.put", "A message with one of each kind of field.")

    struct Row: Codable, Equatable {
      var name: String
      var price: Money?
      var isOn: Bool?
    }

    var note: Patch<String>?
    var tags: [String]?
    var prices: [Currency: Money]?
    var rows: [Row]?
    var at: Timestamp?
    var file: Upload?
  }

  private func message(_ body: String) throws -> Put {
    try PostedForm(urlEncoded: body.utf8).message(Put.self, currency: "USD")
  }

  @Test func fieldsAreReadByTheMessagesSchema() throws {
    let put = try message(
      "note=&tags=a,+b,&prices.JPY=500&prices.KWD=1.5&prices.EUR=&at=2030-01-31T12:00"
        + "&rows.0.name=Tee&rows.0.price=19.9&rows.0.isOn=false&rows.0.isOn=true&rows.1.name=&rows.1.isOn=false")

    #expect(put.note != nil && put.note?.value == nil)
    #expect(put.tags == ["a", "b"])
    #expect(put.prices == ["JPY": 500, "KWD": 1500])
    #expect(put.rows == [Put.Row(name: "Tee", price: 1990, isOn: true)])
    #expect(put.at == Timestamp("2030-01-31T12:00:00Z"))
  }

  @Test(arguments: ["1,299", "1.999", "-1", "1e3", ".", "99999999999999999999"])
  func anAmountIsNeverGuessedAt(text: String) {
    #expect(throws: Problem(.invalid, field: "prices.USD", "must be an amount such as 19.99")) {
      try message("prices.USD=\(text)")
    }
  }

  @Test func aFormPastALimitIsRefusedByName() {
    let forms = [
      String(repeating: "a=1&", count: 20_001): "The form has more than 20000 fields.",
      String(repeating: "a", count: 256) + "=1": "The form has a field whose name is too long.",
      "note=" + String(repeating: "a", count: 1 << 20 + 1): #"The field "note" has more than 1 MiB of text."#,
      "note=a" + String(repeating: "%CC%81", count: 65): "note must not have more than 64 combining marks in a row",
    ]
    for (form, refusal) in forms {
      let problem = #expect(throws: Problem.self) { try message(form) }
      #expect(problem?.detail?.contains(refusal) == true, "\(problem?.detail ?? "")")
    }
  }

  @Test func aRowIsReadOnceHoweverItsNumberIsSpelt() throws {
    #expect(try message("rows.1.name=Tee&rows.01.name=Cap&rows.%2B1.name=Mug").rows == [Put.Row(name: "Tee")])
  }

  @Test func anErrorFindsItsRowPastABlankOne() throws {
    let form = try PostedForm(urlEncoded: "rows.0.name=&rows.0.isOn=true&rows.1.name=Tee&rows.2.price=1".utf8)
    let problem = try #require(throws: Problem.self) { try form.message(Put.self, currency: "USD") }

    #expect(form.locating(problem, inRowsOf: "rows").errors?.map(\.field) == ["rows[2].name"])
  }

  @Test(arguments: [
    ("US", " california", "CA"), ("US", "n.y.", "NY"), ("CA", "Québec", "QC"), ("DE", "Bayern", "Bayern"),
    ("US", "", nil), ("US", "Calif", nil),
  ])
  func aTypedRegionBecomesItsCodeOrIsRefused(country: String, typed: String, code: String?) {
    let address = Address(name: "A", line1: "1", city: "B", region: typed, country: Country(rawValue: country))
    #expect((try? address.withRegionCode(at: "address"))?.region == code)
  }

  @Test func aFileArrivesByteForByteAndACutBodyIsRefused() throws {
    let body = Array(
      ("--B\r\nContent-Disposition: form-data; name=\"tags\"\r\n\r\na\r\n"
        + "--B\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.csv\"\r\n\r\nx\r\n\r\n--y\r\n--B--\r\n")
        .utf8)
    let type = "multipart/form-data; boundary=B"

    let put = try PostedForm(body: body, contentType: type).message(Put.self)

    #expect(put.tags == ["a"])
    #expect(put.file?.bytes == Array("x\r\n\r\n--y".utf8))
    for length in 0..<body.count - 2 {
      #expect(throws: Problem.self) { try PostedForm(body: Array(body.prefix(length)), contentType: type) }
    }
  }
}
