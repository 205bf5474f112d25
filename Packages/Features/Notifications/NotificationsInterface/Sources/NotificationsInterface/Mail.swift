import Models

/// What a mail says, and to whom.
public struct Letter: Codable, Equatable, Sendable {
  /// One address.
  public var to: String
  public var subject: String
  /// Plain text.
  public var text: String
  /// The same in the shop's look, as `mail.get` gives it.
  public var html: String?

  public init(to: String, subject: String, text: String, html: String? = nil) {
    self.to = to
    self.subject = subject
    self.text = text
    self.html = html
  }
}

/// A letter that the shop has written, and what became of it.
public struct Mail: Codable, Equatable, Sendable {
  /// The same as its delivery's.
  public var id: DeliveryID
  public var letter: Letter
  public var delivery: Delivery

  public init(letter: Letter, delivery: Delivery) {
    id = delivery.id
    self.letter = letter
    self.delivery = delivery
  }
}

/// What came of sending all mail again.
public struct ResentMail: Codable, Equatable, Sendable {
  /// How many are now on their way.
  public var count: Int

  public init(count: Int) {
    self.count = count
  }
}

/// The shop's own addresses.
public struct MailSettings: Codable, Equatable, Sendable {
  /// The sender of every mail.
  public var from: String
  /// Who is told of each new order, and of each alert.
  public var merchant: String?

  public init(from: String, merchant: String? = nil) {
    self.from = from
    self.merchant = merchant
  }
}
