import CoreServicesInterface
import GiftCardsInterface
import Models
import MovingInterface
import TextReading

/// Makes a new card for what is left on each old one, since the file has only the ends of their codes.
struct GiftCardImporter: Importer {
  struct Record: Codable, Sendable {
    let row: Int
    /// What tells it from the file's other cards, at this import and the next.
    let name: String
    let card: IssueGiftCard
  }

  static let columns: [String] = [
    "Id", "Last Characters", "Email", "Recipient Email", "Date Issued", "Expires On", "Initial Balance",
    "Current Balance",
    "Currency", "Expired?", "Enabled?", "Message",
  ]
  static let numberColumns: [String] = ["Current Balance", "Date Issued", "Expires On"]

  let keys: SourceKeys

  /// A rounded id is refused: under another name, the card would be issued a second time.
  func group(of row: Line, _ reading: inout Reading) throws(Finding) -> String {
    guard let id = try row.code("Id") else { throw row.finding("Id", say("is empty")) }
    // A row of totals has a word and sums, and no card.
    guard row.has("Last Characters") || !row.header.has("Last Characters") else {
      throw row.finding("Last Characters", say("is empty"))
    }
    return id
  }

  func record(from rows: [Line], _ reading: inout Reading) throws(Finding) -> Record? {
    let row: Line = reading.only(of: rows)
    let currency: Currency = try reading.currency(in: row)
    guard let balance = try reading.money("Current Balance", in: row, currency) else {
      throw row.finding("Current Balance", say("is empty"))
    }
    let isOver: Bool = try [reading.flag("Enabled?", in: row) == false, reading.flag("Expired?", in: row) == true]
      .contains(true)
    let card: IssueGiftCard = try IssueGiftCard(
      currency: currency, amount: isOver ? 0 : balance,
      email: reading.email(row.has("Recipient Email") ? "Recipient Email" : "Email", in: row),
      expiresAt: reading.date("Expires On", in: row)?.end,
      message: reading.text("Message", in: row, TextRule(length: 0...500, isMultiline: true)),
      reason: say(
        "In place of the earlier shop's card \(try reading.code("Last Characters", in: row, length: 64) ?? "")"))
    return Record(row: row.number, name: try reading.code("Id", in: row) ?? "", card: card)
  }

  func apply(_ records: [Record], _ outcome: inout Outcome, in transaction: any Transaction) throws {
    let known: [String: SourceKeys.Source] = try keys.sources(.giftCards, named: records.map(\.name), in: transaction)
    let erased: Set<String?> = try keys.erased(among: records.map(\.card.email), in: transaction)
    for record in records {
      var card: IssueGiftCard = record.card
      let amount: String = card.currency.format(card.amount)
      if try known[record.name] != nil
        || transaction.find(GetGiftCard(giftCardId: GiftCardID(rawValue: record.name))) != nil
      {
        outcome.count.unchanged += 1
        if let earlier = known[record.name]?.details, earlier != amount {
          let detail: String = say(
            "has \(amount), but was imported with \(earlier); adjust the new card if that should count")
          outcome.findings.append(Finding(row: record.row, detail: detail).needingDecision)
        }
        continue
      }
      if erased.contains(card.email?.lowercased()) { (card.email, card.message) = (nil, nil) }
      guard card.amount > 0, card.expiresAt.map({ $0 > transaction.now }) ?? true else {
        outcome.findings.append(Finding(row: record.row, detail: say("is spent, expired or disabled")))
        continue
      }
      do {
        let checked: IssueGiftCard = try IssueGiftCard(validating: JSON(encoding: card))
        try reissue(checked, for: record, &outcome, in: transaction)
      } catch let error as any ProblemConvertible {
        outcome.leaveOut(record.row, for: error)
      }
    }
  }

  private func reissue(
    _ card: IssueGiftCard, for record: Record, _ outcome: inout Outcome, in transaction: any Transaction
  ) throws {
    var end: String = "…"
    if !outcome.isDryRun {
      let id: GiftCardID = try transaction.send(ReissueGiftCard(card: card))
      let source: SourceKeys.Source = SourceKeys.Source(target: id.rawValue, details: card.currency.format(card.amount))
      try keys.save(source, .giftCards, named: record.name, awaitsMail: card.email != nil, in: transaction)
      if card.email == nil { end = try transaction.send(GetGiftCard(giftCardId: id)).lastCharacters }
    }
    outcome.count.created += 1
    guard card.email == nil else { return }
    let detail: String = say("has no e-mail address; when its holder comes, make a code for the new card \(end)")
    outcome.findings.append(Finding(row: record.row, detail: detail).needingDecision)
  }

  static func cells(of card: GiftCard) -> Cells {
    [
      "Id": .text(card.id.rawValue), "Last Characters": .code(card.lastCharacters),
      "Email": card.email.map(CSVWriter.Cell.text),
      "Date Issued": .time(card.createdAt), "Expires On": card.expiresAt.map(CSVWriter.Cell.time),
      "Initial Balance": .amount(card.amount, in: card.currency),
      "Current Balance": .amount(card.balance, in: card.currency),
      "Currency": .text(card.currency.rawValue), "Expired?": .yesOrNo(card.status == .expired),
      "Enabled?": .yesOrNo(card.status != .disabled),
      "Message": card.message.map(CSVWriter.Cell.text),
    ]
  }
}
