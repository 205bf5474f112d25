import Models
import Testing

struct WordsTests {
  private let german = RenderContext(
    language: Language(
      "de",
      words: [
        Word("Cart", "Warenkorb"),
        Word("{1} items were sent.", "{1} Artikel wurden verschickt.", one: "1 Artikel wurde verschickt."),
        Word("Buy {1}, get {2} free", "{2} gratis zu {1}"), Word("{1} off", "{1} Rabatt {9}{x}"),
      ]))

  private func sent(_ count: Int) -> String { say("\(count) items were sent.", one: "1 item was sent.") }

  @Test func withNoCatalogThePhraseIsItsOwnEnglish() {
    #expect([sent(0), sent(1)] == ["0 items were sent.", "1 item was sent."])
  }

  @Test func aLanguageRewordsAndReordersAndLeavesWhatItLacks() {
    let said = RenderContext.$current.withValue(german) {
      [say("Cart"), sent(1), sent(2), say("Buy \(3), get \(1) free"), say("Checkout"), say("\("{2}") off")]
    }
    #expect(
      said == [
        "Warenkorb", "1 Artikel wurde verschickt.", "2 Artikel wurden verschickt.", "1 gratis zu 3", "Checkout",
        "{2} Rabatt {x}",
      ])
  }

  @Test(arguments: [
    ("Cart", "Warenkorb"), ("Buy 3, get 1 free", "1 gratis zu 3"), ("Buy 3 free", "Buy 3 free"),
    ("Oh. Cart", "Oh. Warenkorb"), ("", ""),
    ("12 items were sent.", "12 Artikel wurden verschickt."),
  ])
  func aSentenceThatIsEnglishAlreadyIsRetold(english: String, retold: String) {
    #expect(german.language.retell(english) == retold)
  }

  @Test(arguments: [
    ("€1,212.90", "1.212,90\u{A0}€"), ("18.600 KWD", "18,600\u{A0}KWD"), ("12 MUG", "12 MUG"), ("$1,2", "$1,2"),
    ("10%", "10%"),
  ])
  func anAmountInARetoldSentenceIsWrittenInItsLanguage(english: String, retold: String) {
    #expect(
      RenderContext.$current.withValue(german) { retell("Buy 3, get \(english) free") } == "\(retold) gratis zu 3")
  }

  @Test(arguments: [
    ("Europe/Berlin", "2030-01-31T23:30:00Z", "Feb 1, 2030 at 12:30\u{202F}AM GMT+1"),
    ("Europe/Berlin", "2030-07-31T23:30:00Z", "Aug 1, 2030 at 1:30\u{202F}AM GMT+2"),
    ("America/St_Johns", "2030-01-31T02:00:00Z", "Jan 30, 2030 at 10:30\u{202F}PM GMT-3:30"),
    ("UTC", "2030-01-31T12:00:00Z", "Jan 31, 2030 at 12:00\u{202F}PM GMT"),
  ])
  func aTimeIsShownAndReadInItsZone(name: String, text: String, shown: String) throws {
    let (zone, time) = (TimeZoneID(rawValue: name), try #require(Timestamp(text)))
    #expect(RenderContext.$current.withValue(RenderContext(zone: zone)) { time.shownTime } == shown)
    #expect(zone.time(atWallClock: zone.wallClock(at: time)) == time)
  }

  @Test func theAdminWritesATimeAsItsLanguageDoes() throws {
    var context = german
    context.zone = TimeZoneID(rawValue: "Europe/Berlin")
    let time = try #require(Timestamp("2030-01-31T23:30:00Z"))
    #expect(RenderContext.$current.withValue(context) { time.shownTime } == "1. Feb. 2030, 0:30 MEZ")
  }

  @Test(arguments: ["0001-01-01T00:00", "9999-12-31T23:59"], ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
  func theEndsOfTimeDoNotTrap(text: String, name: String) throws {
    let zone = TimeZoneID(rawValue: name)
    #expect(zone.wallClock(at: try #require(Timestamp(text + ":00Z"))).count == 16)
    #expect(zone.time(atWallClock: text).map { Timestamp($0.description) == $0 } ?? true)
  }
}
