import CoreServicesInterface
import HealthInterface
import Models

/// Assembles Health and puts it on the bus.
public struct HealthBuilder {
  /// The steps that build Health's tables.
  public static let migrations: Migrations = .health

  private let database: any Database
  private let http: any HTTPClient
  private let publicURL: String
  private let contracts: [Contract]
  private let alerts: AlertService
  private let backups: BackupService

  /// The doctor sends every `Checkup` in `contracts`. `standingAlerts` are about how this daemon was started.
  public init(
    database: any Database, http: any HTTPClient, publicURL: String, contracts: [Contract], standingAlerts: [Alert],
    backups: (any BackupStore)? = nil
  ) {
    self.backups = BackupService(store: backups)
    self.database = database
    self.http = http
    self.publicURL = publicURL
    self.contracts = contracts
    alerts = AlertService(standing: standingAlerts)
  }

  /// Registers a handler for each of Health's messages. Its use case counts the alerts.
  public func build(on bus: any MessageBus) throws -> Feature<any MetricSource> {
    let probe = AddressProbe(http: http, publicURL: publicURL)
    let doctor = Doctor(database: database, probe: probe, contracts: contracts, bus: bus.sender)
    return try Feature(
      useCase: AlertMetrics(database: database, standing: alerts.standing),
      subscriptions: [
        bus.subscribe(to: AlertRaised.self, alerts.raised),
        bus.subscribe(to: AlertCleared.self, alerts.cleared),
        bus.handle(ListAlerts.self, alerts.list),
        bus.handle(DismissAlert.self, alerts.dismiss),
        bus.handle(RunDoctor.self, doctor.run),
        bus.handle(AnswerProbe.self, probe.answer),
        bus.handle(GetChecklist.self, ChecklistService().get),
        bus.handle(TickStep.self, ChecklistService().tick),
        bus.handle(ListBackups.self) { [backups] _, _ in try backups.list() },
        bus.handle(MakeBackup.self, backups.make),
        bus.handle(GetBackupPart.self, backups.part),
        bus.handle(MakeDueBackup.self, backups.makeDue),
        bus.handle(PlanBackup.self, backups.plan),
        bus.handle(WatchSecrets.self) { try $0.run(in: $1) },
      ])
  }
}
