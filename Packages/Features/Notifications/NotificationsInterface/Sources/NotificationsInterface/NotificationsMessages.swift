import Models

extension Contract {
  /// Notifications' messages.
  public static let notifications: Contract = Contract(
    feature: "Notifications",
    requests: [
      PutWebhook.self, GetWebhook.self, ListWebhooks.self, DeleteWebhook.self, RotateWebhookSecret.self,
      ListDeliveries.self, ReplayDelivery.self, SendDueWebhooks.self, GetMailSettings.self, UpdateMailSettings.self,
      ListMail.self, GetMail.self, ResendMail.self, ResendAllMail.self, SendDueMail.self, CheckUpMail.self,
      ListWebhookEvents.self, GetMailServer.self, ConnectMailServer.self, DisconnectMailServer.self, ListEvents.self,
    ])
}

extension Field {
  static let webhookId: Field = Field("webhookId", "Your name for the webhook.")
  static let mailId: Field = Field("mailId", "The id of the mail's delivery.")
  static let deliveryStatus: Field = Field("status", "Only those that have got this far.")
}
