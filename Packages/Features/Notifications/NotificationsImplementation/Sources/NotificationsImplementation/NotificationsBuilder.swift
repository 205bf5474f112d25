import AuthInterface
import CheckoutInterface
import CoreServicesInterface
import GiftCardsInterface
import HealthInterface
import InvoicesInterface
import Models
import NotificationsInterface
import OrdersInterface
import StoreInterface

/// Puts webhooks and mail on the bus.
public struct NotificationsBuilder {
  /// Notifications' tables.
  public static let migrations: Migrations = .notifications

  private let events: OfferedEvents
  private let announcer: Announcer
  private let webhooks: WebhookService
  private let poster: WebhookPoster
  private let mail: MailService
  private let accountMailer: AccountMailer

  /// - Parameters:
  ///   - mailTransport: Without one, mail is kept.
  ///   - publicURL: Where shoppers reach the shop; links start with it.
  ///   - isEvidentlyPrivate: Whether `http` would refuse a URL as private, as far as the URL itself shows.
  ///   - contracts: The shop's. Webhooks can ask for each `WebhookEvent` that they list, beside those of Orders.
  ///   - store: Whose name, language and time zone the letters have. Without one, the name is `shop.get`'s.
  ///   - secrets: With `mailServer`, which reaches a server by its URL, it lets one be typed into the admin.
  public init(
    http: any HTTPClient, mailTransport: (any MailTransport)?, cryptography: any Cryptography, log: any Log,
    publicURL: String, allowsPrivateWebhooks: Bool, isEvidentlyPrivate: @escaping @Sendable (String) -> Bool,
    contracts: [Contract] = [], store: (any StoreUseCase)? = nil, secrets: (any SecretBox)? = nil,
    mailServer: (@Sendable (String) -> (any MailTransport)?)? = nil
  ) {
    events = OfferedEvents(contracts)
    let (site, courier) = (Site(publicURL: publicURL, transport: mailTransport), Courier(log: log))
    let server: MailServerService = MailServerService(fixed: mailTransport, secrets: secrets, connect: mailServer)
    mail = MailService(server: server, courier: courier, site: site, store: store ?? StoreOfShop())
    accountMailer = AccountMailer(mail: mail, log: log)
    announcer = Announcer(mail: mail, site: site)
    webhooks = WebhookService(
      offered: events.listed, allowsPrivateAddresses: allowsPrivateWebhooks, isEvidentlyPrivate: isEvidentlyPrivate)
    poster = WebhookPoster(
      http: http, cryptography: cryptography, courier: courier, allowsPrivateAddresses: allowsPrivateWebhooks)
  }

  /// Registers one handler for each message, and subscribes to each event that webhooks carry.
  public func build(on bus: any MessageBus) throws -> Feature<Void> {
    let (eraser, feed): (Eraser, FeedService) = (Eraser(), FeedService(events: events))
    var mail: MailService = mail
    mail.bus = bus.sender
    return try Feature(
      useCase: (),
      subscriptions: [
        bus.handle(PutWebhook.self, webhooks.put),
        bus.handle(GetWebhook.self, webhooks.get),
        bus.handle(ListWebhooks.self, webhooks.list),
        bus.handle(ListWebhookEvents.self, webhooks.listEvents),
        bus.handle(DeleteWebhook.self, webhooks.delete),
        bus.handle(RotateWebhookSecret.self, webhooks.rotateSecret),
        bus.handle(ListDeliveries.self, webhooks.listDeliveries),
        bus.handle(ReplayDelivery.self, webhooks.replay),
        bus.handle(SendDueWebhooks.self, poster.sendDue),
        bus.handle(ListEvents.self, feed.list),
        bus.intercept(ListEvents.self) { _ in .stepwise(feed.placeAndList) },
        bus.handle(PruneEvents.self) { try EventTable($1).prune() },
        bus.subscribe(to: OrderAnonymized.self, feed.orderAnonymized),
        bus.handle(GetMailSettings.self, mail.settings),
        bus.handle(UpdateMailSettings.self, mail.updateSettings),
        bus.handle(GetMailServer.self, mail.server.get),
        bus.handle(ConnectMailServer.self, mail.server.put),
        bus.handle(DisconnectMailServer.self, mail.server.delete),
        bus.handle(ListMail.self, mail.list),
        bus.handle(GetMail.self, mail.get),
        bus.handle(ResendMail.self, mail.resend),
        bus.handle(ResendAllMail.self, mail.resendAll),
        bus.handle(SendDueMail.self, mail.sendDue),
        bus.handle(CheckUpMail.self, MailCheckup(mail: mail).run),
        bus.handle(PruneDeliveries.self, Outbox.prune),
        bus.subscribe(to: AccountMailRequested.self, durablyAs: "notifications.accountMail", accountMailer.send),
        bus.subscribe(to: AlertOpened.self, durablyAs: "notifications.alertMail", AlertMailer(mail: mail).send),
        bus.subscribe(
          to: GiftCardMailRequested.self, durablyAs: "notifications.giftCardMail", GiftCardMailer(mail: mail).send),
        bus.subscribe(to: DraftOrderSent.self, durablyAs: "notifications.draftMail", DraftOrderMailer(mail: mail).send),
        bus.subscribe(to: StaffMailRequested.self, durablyAs: "notifications.staffMail", StaffMailer(mail: mail).send),
        bus.subscribe(to: InvoiceIssued.self, durablyAs: "notifications.invoiceMail", InvoiceMailer(mail: mail).write),
        bus.subscribe(to: DraftOrderErased.self, eraser.draftErased),
        bus.subscribe(to: OrderAnonymized.self, eraser.orderAnonymized),
        bus.subscribe(to: CustomerErased.self, eraser.customerErased),
      ] + events.types.flatMap { try subscribe(to: $0, feed, on: bus) }
        + events.changes.flatMap { try subscribe(to: $0, feed, on: bus) })
  }

  private func subscribe<E: WebhookEvent>(to type: E.Type, _ feed: FeedService, on bus: any MessageBus) throws
    -> [Subscription]
  {
    try [
      bus.subscribe(to: type, feed.record),
      bus.subscribe(
        to: type, durablyAs: "notifications.\(E.name)", atOnce: announcer.announceAtOnce, otherwise: announcer.announce),
    ]
  }

  private func subscribe<E: ChangeEvent>(to type: E.Type, _ feed: FeedService, on bus: any MessageBus) throws
    -> [Subscription]
  {
    try [
      bus.subscribe(to: type, feed.record),
      bus.subscribe(
        to: type, durablyAs: "notifications.\(E.name)", atOnce: ChangeAnnouncer.isUnwanted,
        otherwise: ChangeAnnouncer.announce),
    ]
  }
}
