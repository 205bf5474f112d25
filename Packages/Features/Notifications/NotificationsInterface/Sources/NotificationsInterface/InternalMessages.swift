import Models

/// The one job that sends mail.
public struct SendDueMail: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "mail.sendDue", "Sends some of the due mail, and schedules the rest.")

  public init() {}
}

/// Mail's part of `shopd doctor`.
public struct CheckUpMail: Checkup {
  public static let declaration: Declaration<[Diagnosis]> = .init(
    internal: "mail.checkUp", "Sends one test mail to the shop's own address.")

  public init() {}
}

/// The one job of each webhook.
public struct SendDueWebhooks: Workflow {
  public static let declaration: Declaration<Done> = .init(
    internal: "webhook.sendDue", "Posts some of a webhook's due deliveries, and schedules the rest.")

  public var webhookId: WebhookID

  public init(webhookId: WebhookID) {
    self.webhookId = webhookId
  }
}
