import InvoicesInterface
import Models
import PaymentsInterface

/// All that one document says, before it is written as XML or laid out.
struct Paper {
  /// What stays the same in an invoice's corrections.
  struct Parties: Codable, Equatable {
    var email: String
    var business: Business?
    var billTo: Address?
    var shipTo: Address?
    var language: String?
    /// The order's own words for where it was taxed, if it has no address.
    var country: Country
    var collector: String?
  }

  /// The rows that bear one rate, or none for one reason.
  struct Group {
    let category: Category
    let rate: Int
    var rows: [InvoiceRow]
  }

  /// EN 16931's codes.
  enum Category: String {
    case standard = "S"
    case exempt = "E"
    case export = "G"
    case intraCommunity = "K"
    case reverseCharge = "AE"
  }

  let invoice: Invoice
  let corrected: Invoice?
  let seller: Seller
  let settings: InvoiceSettings
  let parties: Parties
  /// A credit's are turned round, so that it reads as what is given back.
  let rows: [InvoiceRow]
  let suppliedAt: Timestamp
  let paid: Money
  let dueAt: Timestamp?
  let instructions: String?
  let account: GetTransfer.Account
  /// Whether it takes a whole invoice back, for another to replace it.
  let isCancellation: Bool

  var isCredit: Bool { invoice.kind == .correction && invoice.total < 0 }
  var title: String { invoice.kind == .invoice ? say("Invoice") : say("Invoice correction") }
  var due: Money { rows.gross - paid }
  var buyerAddress: Address? { parties.billTo ?? parties.shipTo }
  var buyerName: String {
    parties.business?.company ?? buyerAddress?.name ?? parties.collector ?? parties.email.nonEmpty ?? say("Customer")
  }

  var groups: [Group] {
    rows.reduce(into: []) { groups, row in
      let category: Category = category(of: row)
      if let index = groups.firstIndex(where: { ($0.category, $0.rate) == (category, row.rate) }) {
        groups[index].rows.append(row)
      } else {
        groups.append(Group(category: category, rate: row.rate, rows: [row]))
      }
    }
  }

  var terms: String {
    if isCancellation { return say("The invoice is cancelled, and a new one replaces it.") }
    if isCredit { return say("This amount is refunded, or taken off what you owe.") }
    if invoice.kind == .correction { return say("This amount is added to your order.") }
    guard due > 0 else { return say("Paid. Thank you.") }
    let deadline: String = dueAt.map { say("Please pay by \($0.shownDay).") } ?? say("Payment is due now.")
    return [deadline, account.iban.map { "\(account.accountHolder ?? ""), IBAN \($0)" }, instructions].compactMap(
      \.self
    ).joined(separator: "\n")
  }

  func category(of row: InvoiceRow) -> Category {
    if row.rate > 0 { return .standard }
    guard row.subject != .giftCards, seller.vatId != nil else { return .exempt }
    if parties.business?.isExempt == true {
      // The goods may have been sent elsewhere since.
      guard (parties.shipTo ?? parties.billTo)?.country == parties.business?.vatId.flatMap(VATID.country) else {
        return .exempt
      }
      return row.subject == .service || parties.shipTo == nil ? .reverseCharge : .intraCommunity
    }
    let union: [Country] = Array(Country.europeanUnion)
    let leaves: Bool =
      union.contains(seller.address.country) && parties.shipTo.map { !union.contains($0.country) } ?? false
    return leaves && row.subject != .service ? .export : .exempt
  }

  /// Why a group bears no tax.
  func reason(for group: Group) -> String? {
    switch group.category {
    case .standard: return nil
    case .export: return say("Export, exempt from VAT.")
    case .intraCommunity: return say("Intra-Community supply, exempt from VAT.")
    case .reverseCharge: return say("Reverse charge: the buyer owes the VAT.")
    case .exempt:
      let cards: Int = group.rows.count { $0.subject == .giftCards }
      let reasons: [String?] = [
        cards < group.rows.count ? settings.untaxedNote.map(translate) ?? say("No VAT is charged.") : nil,
        cards > 0 ? say("Gift cards bear no VAT until they are spent.") : nil,
      ]
      return reasons.compactMap(\.self).joined(separator: " ")
    }
  }

  func title(of row: InvoiceRow) -> String {
    switch row.subject {
    case .goods, .service: row.title
    case .shipping: say("Shipping")
    case .other: say("Adjustment")
    case .giftCards: say("Gift cards")
    }
  }
}

extension String {
  var nonEmpty: String? { trimmed.isEmpty ? nil : trimmed }
}

extension Seller {
  var postalAddress: Address {
    Address(
      name: name, line1: address.line1, line2: address.line2, city: address.city, region: address.region,
      postcode: address.postcode, country: address.country)
  }
}
