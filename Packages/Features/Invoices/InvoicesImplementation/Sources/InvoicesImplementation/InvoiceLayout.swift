import Foundation
import InvoicesInterface
import Models

/// Lays a document out, with the buyer's address where an envelope has its window.
struct InvoiceLayout {
  private typealias Style = Sheets.Style

  private static let small: Style = Style(size: 7.5, isGrey: true)
  private static let figure: Style = Style(endsAtX: true)
  private static let sumsStart: Double = 300

  private let paper: Paper
  private var sheets: Sheets = Sheets()
  /// The right edges of the quantity, the price, the rate and the amount.
  private let edges: [Double]

  static func pages(of paper: Paper) -> [String] {
    var layout: InvoiceLayout = InvoiceLayout(paper)
    let footer: [String] = Sheets.lines(
      of: paper.settings.footer.map(translate) ?? "", within: Sheets.right - Sheets.left, small
    ).prefix(12).map(\.self)
    layout.sheets.bottom -= Double(footer.count) * 10
    layout.drawParties()
    layout.drawRows()
    layout.drawSums()
    layout.drawFooter(footer)
    return layout.sheets.svg
  }

  private init(_ paper: Paper) {
    self.paper = paper
    let widest: Double =
      paper.rows.map { Sheets.width(of: paper.invoice.currency.format($0.net + $0.discount), Self.figure) }.max() ?? 0
    let column: Double = max(widest + 14, 76)
    edges = [Sheets.right - 2 * column - 48, Sheets.right - column - 48, Sheets.right - column, Sheets.right]
  }

  private func money(_ amount: Money) -> String { paper.invoice.currency.format(amount) }

  /// With up to two more decimals, where the quantity would not otherwise give the line's amount.
  private func unitPrice(of row: InvoiceRow) -> String {
    let (hundredths, currency): (Int, Currency) = (
      (row.net + row.discount).scaled(by: 100, over: row.quantity).minorUnits, paper.invoice.currency
    )
    guard hundredths % 100 != 0 else { return money(Money(hundredths / 100)) }
    let locale: Locale = Locale(identifier: RenderContext.current.language.code)
    return (Decimal(hundredths) / pow(10, currency.decimals + 2)).formatted(
      Decimal.FormatStyle.Currency(code: currency.rawValue, locale: locale).precision(
        .fractionLength(currency.decimals + 2)))
  }

  private func percent(_ rate: Int) -> String { Percent(millionths: min(rate, Percent.whole))?.shown ?? "" }

  private func lines(of address: Address) -> [String] { address.postalLines + [address.country.shownName] }

  /// Returns where it ends.
  private mutating func block(_ texts: [String?], x: Double, y: Double, width: Double, _ style: Style = Style())
    -> Double
  {
    let lines: [String] = texts.compactMap(\.self).flatMap { Sheets.lines(of: $0, within: width, style) }
    for (index, line) in lines.enumerated() { sheets.write(line, x: x, y: y + Double(index) * style.size * 1.4, style) }
    return y + Double(lines.count) * style.size * 1.4
  }

  private mutating func drawParties() {
    let (seller, business): (Seller, Business?) = (paper.seller, paper.parties.business)
    let name: Double = block([seller.name], x: Sheets.left, y: 72, width: 270, Style(size: 15, isBold: true))
    let contact: [String?] =
      [seller.name, seller.address.name == seller.name ? nil : seller.address.name] + lines(of: seller.postalAddress)
      + [
        seller.email, seller.address.phone, seller.vatId.map { say("VAT ID: \($0)") },
        seller.taxNumber.map { say("Tax number: \($0)") },
      ]
    let ours: Double = block(contact, x: 365, y: 68, width: 180, Style(size: 8, isGrey: true))
    let person: String? =
      business == nil || paper.buyerAddress?.name == business?.company ? nil : paper.buyerAddress?.name
    let buyer: [String?] =
      [paper.buyerName, person] + (paper.buyerAddress.map(lines) ?? []) + [business?.vatId.map { say("VAT ID: \($0)") }]
    let theirs: Double = block(buyer, x: Sheets.left, y: max(170, name + 20), width: 260, Style(size: 10))
    let facts: [String?] = [
      say("Date: \(paper.invoice.issuedAt.shownDay)"), say("Date of supply: \(paper.suppliedAt.shownDay)"),
      say("Order #\(paper.invoice.orderNumber)"),
    ]
    let end: Double = block(facts, x: 365, y: max(190, ours + 20), width: 180)
    sheets.y = max(290, theirs + 30, end + 30)
    sheets.write("\(paper.title) \(paper.invoice.number)", x: Sheets.left, Style(size: 15, isBold: true))
    sheets.y += 20
    if let original = paper.corrected {
      sheets.paragraph(say("This corrects invoice \(original.number) of \(original.issuedAt.shownDay)."))
    }
    sheets.y += 10
  }

  private mutating func drawHeader() {
    sheets.write(say("Description"), x: Sheets.left, Style(size: 8, isBold: true))
    for (title, edge) in zip([say("Quantity"), say("Net price"), say("VAT"), say("Net")], edges) {
      sheets.write(title, x: edge, Style(size: 8, isBold: true, endsAtX: true))
    }
    sheets.y += 6
    sheets.rule(isStrong: true)
    sheets.y += 15
  }

  private mutating func drawRows() {
    drawHeader()
    let width: Double = edges[0] - 44 - Sheets.left
    for row in paper.rows {
      let title: [String] = Sheets.lines(of: paper.title(of: row), within: width)
      let details: [String] = [row.sku, row.discount == 0 ? nil : say("Less a discount of \(money(row.discount))")]
        .compactMap(\.self).flatMap { Sheets.lines(of: $0, within: width, Self.small) }
      if sheets.makeRoom(for: Double(title.count + details.count) * Sheets.lineHeight) { drawHeader() }

      for (text, edge) in zip([String(row.quantity), unitPrice(of: row), percent(row.rate), money(row.net)], edges) {
        sheets.write(text, x: edge, Self.figure)
      }
      sheets.y = block(title, x: Sheets.left, y: sheets.y, width: width)
      sheets.y = block(details, x: Sheets.left, y: sheets.y - 1, width: width, Self.small) - 4
      sheets.rule()
      sheets.y += 15
    }
  }

  private mutating func drawSums() {
    let groups: [Paper.Group] = paper.groups
    var sums: [(label: String, amount: Money, isBold: Bool)] = [(say("Net"), paper.rows.net, false)]
    sums += groups.map { (say("VAT at \(percent($0.rate)) on \(money($0.rows.net))"), $0.rows.tax, false) }
    sums.append((paper.isCredit ? say("Credited") : say("Total"), paper.rows.gross, true))
    if paper.paid > 0, paper.due > 0 { sums += [(say("Paid"), paper.paid, false), (say("To pay"), paper.due, true)] }
    sheets.makeRoom(for: Double(sums.count + 1) * 16)
    sheets.y += 4
    for sum in sums {
      sheets.makeRoom(for: 16)
      sheets.write(sum.label, x: Self.sumsStart, Style(size: sum.isBold ? 10.5 : 9, isBold: sum.isBold))
      sheets.write(
        money(sum.amount), x: Sheets.right, Style(size: sum.isBold ? 10.5 : 9, isBold: sum.isBold, endsAtX: true))
      sheets.y += 16
    }
    sheets.y += 14
    for text in groups.compactMap(paper.reason) + [paper.terms] { sheets.paragraph(text) }
    if let place = paper.parties.shipTo, place != paper.buyerAddress {
      sheets.y += 6
      sheets.paragraph("\(say("Delivery address:")) \(([place.name] + lines(of: place)).joined(separator: ", "))")
    }
  }

  private mutating func drawFooter(_ lines: [String]) {
    for page in 0..<sheets.count {
      for (index, line) in lines.enumerated() {
        sheets.write(line, x: Sheets.left, y: sheets.bottom + 14 + Double(index) * 10, Self.small, onPage: page)
      }
      let place: String = "\(paper.title) \(paper.invoice.number) · \(page + 1) / \(sheets.count)"
      sheets.write(place, x: Sheets.right, y: 812, Style(size: 7.5, isGrey: true, endsAtX: true), onPage: page)
    }
  }
}
