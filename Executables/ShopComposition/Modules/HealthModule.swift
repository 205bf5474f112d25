import CoreServicesInterface
import HealthImplementation
import HealthInterface
import HealthUI
import Models
import UIScreens

/// Alerts for the merchant, and the doctor.
struct HealthModule: ShopModule {
  let contract: Contract = .health
  let migrations: Migrations = HealthBuilder.migrations
  var samples: [Sample] { HealthUIBuilder().samples }

  func build(in context: inout ModuleContext) throws {
    let builder: HealthBuilder = HealthBuilder(
      database: context.drivers.database, http: context.drivers.http, publicURL: context.settings.publicURL,
      contracts: context.contracts, standingAlerts: context.settings.alerts, backups: context.drivers.backups)
    try context.addMetrics(builder.build(on: context.bus).useCase)
    try HealthUIBuilder().build(on: &context.screens)
  }
}
