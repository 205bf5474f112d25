import CoreServicesInterface
import Models

/// A card has been sold, issued or given as store credit.
public struct GiftCardIssued: WebhookEvent {
  public static let name: String = "giftCard.issued"

  public var giftCard: GiftCard

  public init(giftCard: GiftCard) {
    self.giftCard = giftCard
  }

  /// It leaves out who gets the card and what they are told, so that an erasure has nothing to chase.
  public var data: GiftCard {
    var card: GiftCard = giftCard
    (card.email, card.message) = (nil, nil)
    return card
  }
  public var subjectId: String { giftCard.id.rawValue }
  public var dataOwner: DataOwner? { nil }
}

/// A card's code is to be mailed.
public struct GiftCardMailRequested: Event, Equatable {
  public static let name: String = "giftCard.mailRequested"

  public var giftCardId: GiftCardID

  public init(giftCardId: GiftCardID) {
    self.giftCardId = giftCardId
  }
}

extension GiftCard {
  /// The kind of the alert that its code has reached nobody. Its subject is the card's id.
  public static let unmailedAlert: String = "giftCard"

  /// That alert.
  public var unmailed: Alert {
    Alert(
      kind: Self.unmailedAlert, subject: id.rawValue,
      summary: say("The gift card \(lastCharacters), of \(currency.format(amount)), could not be mailed."),
      advice: say("Mend the mail server or the address and send it again, or make a new code and pass it on yourself."),
      link: AdminGiftCardScreen(giftCardId: id).url)
  }
}
