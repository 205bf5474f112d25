import Models

/// Reads the shop's own addresses.
public struct GetMailSettings: Query {
  public static let declaration: Declaration<MailSettings> = .init(
    "mail.getSettings", "Shows who mail comes from, and who is told of orders.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/mail-settings"))

  public init() {}
}

/// Changes the shop's own addresses.
public struct UpdateMailSettings: Command {
  public static let declaration: Declaration<MailSettings> = .init(
    "mail.updateSettings", "Sets who mail comes from, and who is told of orders.", access: .admin(.settings),
    route: Route(.patch, "/v1/admin/mail-settings"))
  public static let fields: [Field] = [
    Field("from", "The sender; if unset, shop@ the public URL's host.", .length(3...254), .format(.email)),
    Field("merchant", "Who is told of new orders and alerts; if unset, nobody.", .length(3...254), .format(.email)),
  ]

  public var from: Patch<String>?
  public var merchant: Patch<String>?

  public init(from: Patch<String>? = nil, merchant: Patch<String>? = nil) {
    self.from = from
    self.merchant = merchant
  }
}

/// Reads the mail that the shop has written.
public struct ListMail: Query {
  public static let declaration: Declaration<Page<Mail>> = .init(
    "mail.list", "Lists the shop's mail, newest first.", access: .admin(.orders), route: Route(.get, "/v1/admin/mail"))
  public static let fields: [Field] = [.deliveryStatus, .cursor, .limit]

  public var status: Delivery.Status?
  public var cursor: String?
  public var limit: Int?

  public init(status: Delivery.Status? = nil, cursor: String? = nil, limit: Int? = nil) {
    self.status = status
    self.cursor = cursor
    self.limit = limit
  }
}

/// Reads one mail.
public struct GetMail: Query {
  public static let declaration: Declaration<Mail> = .init(
    "mail.get", "Shows a mail.", access: .admin(.orders), route: Route(.get, "/v1/admin/mail/{mailId}"))
  public static let fields: [Field] = [.mailId]

  public var mailId: DeliveryID

  public init(mailId: DeliveryID) {
    self.mailId = mailId
  }
}

/// Starts a mail's delivery afresh, whatever became of it.
public struct ResendMail: Command {
  public static let declaration: Declaration<Mail> = .init(
    "mail.resend", "Sends a mail again, or one that was kept.", access: .admin(.orders),
    route: Route(.post, "/v1/admin/mail/{mailId}/resend"))
  public static let fields: [Field] = [.mailId]

  public var mailId: DeliveryID

  public init(mailId: DeliveryID) {
    self.mailId = mailId
  }
}

/// Starts afresh the delivery of every mail that has failed or is waiting.
public struct ResendAllMail: Command {
  public static let declaration: Declaration<ResentMail> = .init(
    "mail.resendAll", "Sends now every mail that has failed, or is waiting for a retry.", access: .admin(.orders),
    route: Route(.post, "/v1/admin/mail/resend-all"))
  public static let fields: [Field] = [
    Field("includeKept", "Whether to also send what was kept while the shop had no mail server.")
  ]

  public var includeKept: Bool?

  public init(includeKept: Bool? = nil) {
    self.includeKept = includeKept
  }
}
