import Models
import Testing
import TextReading

struct CellValueTests {
  @Test(
    arguments: [
      ("19.99", "USD", 1999), ("1.1", "USD", 110), (".5", "USD", 50), ("19,99", "EUR", 1999), ("4.3500", "USD", 435),
      ("1,299.00", "USD", 129_900), ("1.299,00 €", "EUR", 129_900), ("$19.99", "USD", 1999), ("$.5", "USD", 50),
      ("1\u{202F}299,5 kr.", "SEK", 129_950), ("CHF 1’299.00", "CHF", 129_900), ("₹1,29,999", "INR", 12_999_900),
      ("19.989999999999998", "USD", 1999), ("5 usd", "USD", 500), ("1.29950E+03", "USD", 129_950),
      ("7.5E-01", "USD", 75),
      ("1000.00", "JPY", 1000), ("18.600", "KWD", 18600), ("90071992547409.91", "USD", 9_007_199_254_740_991),
    ] as [(String, Currency, Money)])
  func amountsAreReadExactly(text: String, currency: Currency, expected: Money) throws {
    #expect(try CellValue.money(text, in: currency) == expected)
  }

  @Test(
    arguments: [
      ("1.000", "USD"), ("1,000", "JPY"), ("1,299", "KWD"), ("0.001", "USD"), ("10.5", "JPY"), ("1e3", "USD"),
      (".", "USD"),
      ("-", "USD"), ("1.2.3", "USD"), ("12,34.00", "USD"), ("€5", "USD"), ("5 EUR", "USD"), ("5 kg", "USD"),
      ("$", "USD"), ("(5)", "USD"), ("1.23E+02", "USD"), ("1.23E+12", "JPY"), ("１２", "USD"),
      ("90071992547409.92", "USD"),
    ] as [(String, Currency)])
  func aDoubtfulAmountIsRefused(text: String, currency: Currency) {
    #expect(throws: CellValue.Complaint.self) { try CellValue.money(text, in: currency) }
  }

  @Test(
    arguments: [
      ("2030-02-01", "2030-02-01T00:00:00Z"), ("2030-02-01 9:30:00", "2030-02-01T09:30:00Z"),
      ("1.2.2030", "2030-02-01T00:00:00Z"),
      ("1/31/30 12:05 AM", "2030-01-31T00:05:00Z"), ("31/01/2030 23:59", "2030-01-31T23:59:00Z"),
      ("2030-02-01T00:00:00+01:00", "2030-01-31T23:00:00Z"), ("1/2/2030", nil), ("2030-02-30", nil), ("47484", nil),
    ] as [(String, String?)])
  func aDateIsReadOnlyIfItHasOneMeaning(text: String, expected: String?) {
    #expect((try? CellValue.date(text, order: nil))?.start.description == expected)
  }
}
