import CoreServicesInterface
import GiftCardsInterface
import Models

/// Makes codes and knows them again by their hashes. A code is 80 random bits, and then four characters that name its card.
struct CodeBook {
  /// Without the letters that are mistaken for digits.
  private static let alphabet: [Character] = Array("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

  let cryptography: any Cryptography

  static func group(from random: any RandomSource) -> String {
    String(random.bytes(4).map { alphabet[Int($0) % alphabet.count] })
  }

  /// As it was meant, however it was typed.
  static func normalized(_ typed: String) -> String {
    String(
      typed.uppercased().filter { $0.isLetter || $0.isNumber }.map {
        $0 == "O" ? "0" : $0 == "I" || $0 == "L" ? "1" : $0
      })
  }

  /// The card, with a further code.
  func addCode(to card: GiftCard, in transaction: any Transaction) throws -> GiftCard {
    let code: String = ((0..<4).map { _ in Self.group(from: transaction.random) } + [card.lastCharacters]).joined(
      separator: "-")
    try transaction.database.perform(
      "INSERT INTO giftcards_codes (hash, card_id) VALUES (\(hash(of: code)), \(card.id))")
    var card: GiftCard = card
    card.code = code
    return card
  }

  func card(withCode code: String, in transaction: any Transaction) throws -> GiftCard {
    guard let row = try transaction.database.row("SELECT card_id FROM giftcards_codes WHERE hash = \(hash(of: code))")
    else {
      throw Problem(.codeRejected, say("There is no gift card with this code."))
    }
    return try CardTable(transaction).get(row["card_id"])
  }

  func remove(_ code: String, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM giftcards_codes WHERE hash = \(hash(of: code))")
  }

  func removeAll(of card: GiftCardID, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM giftcards_codes WHERE card_id = \(card)")
  }

  private func hash(of code: String) -> String { cryptography.sha256(Array(Self.normalized(code).utf8)).hex }
}
