import CoreServicesInterface
import Models

extension Contract {
  /// Health's messages.
  public static let health: Contract = Contract(
    feature: "Health",
    requests: [
      ListAlerts.self, DismissAlert.self, RunDoctor.self, AnswerProbe.self, ListBackups.self, MakeBackup.self,
      GetBackupPart.self, MakeDueBackup.self, GetChecklist.self, TickStep.self,
    ],
    events: [AlertOpened.self])
}

/// Reads what needs the merchant.
public struct ListAlerts: Query {
  public static let declaration: Declaration<Page<OpenAlert>> = .init(
    "health.listAlerts", "Lists what is wrong that only the merchant can mend, newest first.",
    permission: .shop, route: Route(.get, "/v1/admin/alerts"))
  public static let fields: [Field] = [.cursor, .limit]

  public var cursor: String?
  public var limit: Int?

  public init(cursor: String? = nil, limit: Int? = nil) {
    self.cursor = cursor
    self.limit = limit
  }
}

/// Takes an alert away. It comes back if its trouble does.
public struct DismissAlert: Command {
  public static let declaration: Declaration<Done> = .init(
    "health.dismissAlert", "Takes an alert away, until its trouble happens again.", permission: .shop,
    route: Route(.delete, "/v1/admin/alerts/{alertId}"))
  public static let fields: [Field] = [Field("alertId", "The alert.", .length(1...255))]

  public var alertId: String

  public init(alertId: String) {
    self.alertId = alertId
  }
}

/// Tries the shop's set-up for real. It sends one mail and, with test keys, makes and refunds a payment.
public struct RunDoctor: Workflow {
  public static let declaration: Declaration<DoctorReport> = .init(
    "health.doctor", "Tries the database, the public URL, the mail server and the payment provider.",
    access: .admin(.settings), route: Route(.post, "/v1/admin/doctor"))

  public init() {}
}

/// What the doctor asks at the public URL, to learn whether that leads to this very shop.
public struct AnswerProbe: Query {
  public static let declaration: Declaration<ProbeAnswer> = .init(
    "health.answerProbe", "Says whether a token is one that health.doctor is waiting for.", access: .anyone,
    route: Route(.get, "/v1/probes/{token}"))
  public static let fields: [Field] = [Field("token", "What the doctor made up.", .length(1...64))]

  public var token: String

  public init(token: String) {
    self.token = token
  }
}

/// There is an alert that was not there before.
public struct AlertOpened: Event, Equatable {
  public static let name: String = "health.alertOpened"

  public var alert: Alert

  public init(alert: Alert) {
    self.alert = alert
  }
}
