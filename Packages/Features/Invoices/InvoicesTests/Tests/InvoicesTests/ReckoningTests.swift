import Models
import OrdersInterface
import Testing

@testable import InvoicesImplementation

struct ReckoningTests {
  private func item(_ total: Money, tax: Money, at rates: [String]?, discount: Money = 0) -> GetOrderJournal.Entry.Item
  {
    .init(
      lineId: LineID(rawValue: "line_\(total)"), title: "A", isShipped: true, quantity: 1, total: total, tax: tax,
      discount: discount,
      rates: rates?.compactMap(Percent.init))
  }

  private func rows(_ items: [GetOrderJournal.Entry.Item], total: Money, taxes: KeyValuePairs<String, Money>)
    -> [String]
  {
    let entry = GetOrderJournal.Entry(
      id: "sale", group: "sale", items: items, hasShipping: true, total: total,
      taxes: taxes.compactMap { rate, tax in Percent(rate).map { Tax(name: "Tax", percent: $0, amount: tax) } },
      giftCardsSold: 0)
    return Reckoning(journal: [entry], pricesIncludeTax: true).rows(of: entry).map {
      "\($0.subject) \($0.net)+\($0.tax) at \($0.rate / 1000)" + ($0.discount == 0 ? "" : " less \($0.discount)")
    }
  }

  @Test func taxIsWhatWasChargedWhereNetTimesRateWouldDiffer() {
    #expect(
      rows([item(999, tax: 160, at: ["19"], discount: 119)], total: 999, taxes: ["19": 160]) == [
        "goods 839+160 at 190 less 100"
      ])
  }

  @Test func shippingIsSplitAsItsTaxWas() {
    let items = [item(1190, tax: 190, at: ["19"]), item(1070, tax: 70, at: ["7"])]
    #expect(
      rows(items, total: 2760, taxes: ["19": 232, "7": 85]).suffix(2) == [
        "shipping 221+42 at 190", "shipping 222+15 at 70",
      ])
  }

  @Test func shippingThatBoreNoTaxIsNotPutUnderARate() {
    #expect(rows([item(1190, tax: 190, at: ["19"])], total: 1680, taxes: ["19": 190]).last == "shipping 490+0 at 0")
  }

  @Test(arguments: [["6", "2"], nil])
  func ratesThatALineBearsTogetherAreOne(rates: [String]?) {
    #expect(
      rows([item(1080, tax: 80, at: rates)], total: 1620, taxes: ["6": 90, "2": 30]) == [
        "goods 1000+80 at 80", "shipping 500+40 at 80",
      ])
  }

  @Test func longWordsAndWideScriptsAreBrokenAndNothingIsLost() {
    for text in [
      String(repeating: "W", count: 300), String(repeating: "珈琲", count: 90), String(repeating: "to be ", count: 70),
    ] {
      let lines = Sheets.lines(of: text, within: 200)
      #expect(lines.joined() == text && lines.allSatisfy { Sheets.width(of: $0.trimmed, Sheets.Style()) <= 200 })
    }
  }
}
