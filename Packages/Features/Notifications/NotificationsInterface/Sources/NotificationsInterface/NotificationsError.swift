import Models

/// Why Notifications refused.
public enum NotificationsError: ProblemConvertible, Equatable {
  case webhookNotFound(WebhookID)
  case deliveryNotFound
  case mailNotFound
  case unknownEvent(String, index: Int, known: [String])
  case privateAddress
  case tooManyWebhooks(limit: Int)
  case noMailServer

  public var problem: Problem {
    switch self {
    case .webhookNotFound(let id): Problem(.notFound, say("There is no webhook \(id.rawValue.quoted)."))
    case .deliveryNotFound: Problem(.notFound, say("The webhook has no such delivery."))
    case .mailNotFound: Problem(.notFound, say("There is no such mail."))
    case .unknownEvent(let name, let index, let known):
      Problem(
        .invalid, field: "events[\(index)]", say("must be one of \(known.joined(separator: ", ")), not \(name.quoted)"))
    case .privateAddress:
      Problem(.invalid, field: "url", say("is a private address, which shopd calls only with --allow-private-webhooks"))
    case .tooManyWebhooks(let limit): Problem(.conflict, say("A shop may have \(limit) webhooks. Delete one first."))
    case .noMailServer:
      Problem(
        .invalidState, say("The shop has no mail server. Enter one under Mail, or start shopd with SHOP_SMTP_URL."))
    }
  }
}
