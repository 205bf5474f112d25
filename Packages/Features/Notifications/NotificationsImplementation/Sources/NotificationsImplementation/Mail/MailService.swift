import AuthInterface
import CoreServicesInterface
import InvoicesInterface
import Models
import NotificationsInterface
import StoreInterface

/// Stores and sends letters. It knows nothing of what they say.
struct MailService {
  private struct StoredLetter: PlainCodable {
    let to: String
    let subject: String
    /// One that 0.1.0 wrote has a text, and no parts.
    var text: String?
    /// Of the Message-ID, which must not change if the shop moves.
    let domain: String

    var parts: [Draft.Part]?
    var language: String?
    var invoice: InvoiceID?

    var draft: Draft { Draft(to: to, subject: subject, parts: parts ?? [.paragraph(text)], language: language ?? "en") }
  }

  let server: MailServerService
  let courier: Courier
  let site: Site
  let store: any StoreUseCase
  /// For the files of a letter.
  var bus: (any MessageSender)?

  /// Writes in one of the shop's languages and its time zone, and under its name.
  func compose<Text>(in transaction: any Transaction, language: String? = nil, _ write: (_ shop: String) throws -> Text)
    throws -> Text
  {
    try RenderContext.$current.withValue(store.renderContext(for: language, in: transaction)) {
      try write(store.store(in: transaction).name)
    }
  }

  func add(_ letter: Draft, type: String, cause: String, about subject: String, in transaction: any Transaction) throws
  {
    let stored = StoredLetter(
      to: letter.to, subject: letter.subject, domain: site.domain, parts: letter.parts, language: letter.language,
      invoice: letter.invoice)
    try Outbox(of: .mailServer, transaction)
      .add(
        String(decoding: JSON.serialize(stored), as: UTF8.self), type: type, cause: cause, about: subject,
        status: server.transport(in: transaction) == nil ? .kept : .pending)
  }

  func sendDue(_ job: SendDueMail, in workflow: any WorkflowContext) async throws -> Done {
    guard let transport = try await workflow.read(server.transport) else {
      try await workflow.write { transaction in
        try transaction.lockNotifications()
        try Outbox(of: .mailServer, transaction).keepPending()
      }
      return Done()
    }
    // The sender is read now, so that correcting it mends the mail that is waiting.
    let letterhead = try await workflow.read { try self.letterhead(in: $0) }
    try await courier.deliverDue(to: .mailServer, in: workflow) { parcel in
      let (stored, delivery) = (try Self.stored(in: parcel), parcel.delivery)
      var files: [Attachment] = []
      if let invoice = stored.invoice, let bus { files = try await InvoiceMailer.attachments(of: invoice, from: bus) }
      try await transport.send(
        letterhead.mail(
          stored.draft, with: files, messageID: "\(delivery.id)@\(stored.domain)", date: delivery.createdAt))
      return .delivered
    }
    return Done()
  }

  /// Sends a letter that is not stored. What it shows of the mail server counts as any other's does.
  func sendAtOnce(
    _ letter: Draft, over transport: any MailTransport, timeoutSeconds: Int? = nil, in workflow: any WorkflowContext
  ) async -> Attempt {
    let attempt = await Attempt.of {
      let (letterhead, id, now) = try await workflow.read {
        (try self.letterhead(in: $0), $0.newID(DeliveryID.self), $0.now)
      }
      var mail = try letterhead.mail(letter, messageID: "\(id)@\(site.domain)", date: now)
      mail.timeoutSeconds = timeoutSeconds
      try await transport.send(mail)
      return .delivered
    }
    // To fail here would have a mail that has gone sent again.
    try? await workflow.write { transaction in
      try transaction.lockNotifications()
      try OutageBook(of: .mailServer, transaction).record([attempt])
    }
    return attempt
  }

  func settings(_ request: GetMailSettings, in transaction: any Transaction) throws -> MailSettings {
    shown(try MailSettingsTable(transaction).read())
  }

  func updateSettings(_ request: UpdateMailSettings, in transaction: any Transaction) throws -> MailSettings {
    try transaction.lockNotifications()
    let table = MailSettingsTable(transaction)
    var addresses = try table.read()
    if let from = request.from, from.value != addresses.sender {
      addresses.sender = from.value
      try Outbox(of: .mailServer, transaction).hurry()
    }
    if let merchant = request.merchant { addresses.merchant = merchant.value }
    try table.write(addresses)
    return shown(addresses)
  }

  func list(_ request: ListMail, in transaction: any Transaction) throws -> Page<Mail> {
    try Outbox(of: .mailServer, transaction)
      .page(status: request.status, cursor: request.cursor, limit: request.limit, item: Self.shown)
  }

  func get(_ request: GetMail, in transaction: any Transaction) throws -> Mail {
    let parcel: Parcel? = try Outbox(of: .mailServer, transaction).find(request.mailId)
    var mail: Mail = try Self.shown(parcel)
    mail.letter.html = try parcel.flatMap { try letterhead(in: transaction).look?.html(of: Self.stored(in: $0).draft) }
    return mail
  }

  func resend(_ request: ResendMail, in transaction: any Transaction) throws -> Mail {
    try transaction.lockNotifications()
    let mail = try Self.shown(Outbox(of: .mailServer, transaction).restart(request.mailId))
    guard try server.transport(in: transaction) != nil else { throw NotificationsError.noMailServer }
    return mail
  }

  func resendAll(_ request: ResendAllMail, in transaction: any Transaction) throws -> ResentMail {
    guard try server.transport(in: transaction) != nil else { throw NotificationsError.noMailServer }
    try transaction.lockNotifications()
    let statuses: [Delivery.Status] = [.failed, .pending] + (request.includeKept == true ? [.kept] : [])
    // What is kept of an account's mail is a note to the admin.
    return ResentMail(
      count: try Outbox(of: .mailServer, transaction).restartAll(statuses, exceptOfType: AccountMailRequested.name))
  }

  func letterhead(in transaction: any Transaction) throws -> Letterhead {
    let shop: Store = try store.store(in: transaction)
    return try Letterhead(
      name: shop.name, address: shown(MailSettingsTable(transaction).read()).from,
      clientName: site.clientName, transport: server.transport(in: transaction),
      look: LetterLook(store: shop, site: site))
  }

  private func shown(_ addresses: MailSettingsTable.Addresses) -> MailSettings {
    MailSettings(from: addresses.sender ?? "shop@\(site.domain)", merchant: addresses.merchant)
  }

  private static func shown(_ parcel: Parcel?) throws -> Mail {
    guard let parcel else { throw NotificationsError.mailNotFound }
    return Mail(letter: try stored(in: parcel).draft.letter, delivery: parcel.delivery)
  }

  private static func stored(in parcel: Parcel) throws -> StoredLetter { try JSON.deserialize(parcel.payload) }
}
