import Models

/// Asked by Notifications for each attempt to mail a card, so that no code is ever stored.
public struct MakeGiftCardCode: Command {
  public static let declaration: Declaration<GiftCard> = .init(
    internal: "giftCard.makeCode", "Gives a card a further code.")

  public var giftCardId: GiftCardID

  public init(giftCardId: GiftCardID) {
    self.giftCardId = giftCardId
  }
}

/// Sent when such an attempt has failed.
public struct WithdrawGiftCardCode: Command {
  public static let declaration: Declaration<Done> = .init(
    internal: "giftCard.withdrawCode", "Ends a code that was never delivered.")

  public var code: String

  public init(code: String) {
    self.code = code
  }
}

/// GiftCards' part of `shopd check`.
public struct AuditGiftCards: Audit {
  public static let declaration: Declaration<[String]> = .init(
    internal: "giftCard.audit", "Checks each card against its ledger and its holds.")

  public init() {}
}

/// GiftCards' part of `customer.export`.
public struct ExportCustomerGiftCards: PersonalDataExport {
  public static let declaration: Declaration<[Document]> = .init(
    internal: "giftCard.exportCustomer", "A customer's gift cards.")

  public var customerId: CustomerID
  public var verifiedEmail: String?

  public init(customerId: CustomerID, verifiedEmail: String? = nil) {
    self.customerId = customerId
    self.verifiedEmail = verifiedEmail
  }
}

/// Makes a card in place of one from an earlier shop. It has no code until it is sent, or given a new one.
public struct ReissueGiftCard: Command {
  public static let declaration: Declaration<GiftCardID> = .init(
    internal: "giftCard.reissue", "Makes a card, and mails nobody.")

  public var card: IssueGiftCard

  public init(card: IssueGiftCard) {
    self.card = card
  }
}
