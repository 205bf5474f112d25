import HealthInterface
import Models
import UIMarkup
import UIScreens

/// Turns the health page's forms into their messages.
struct HealthPage {
  func show(_ screen: AdminHealthScreen, _ visit: Visit) async throws -> ScreenReply {
    var view = HealthView(forms: visit.forms, mayAct: visit.may(RunDoctor.self))
    if visit.may(ListBackups.self) { view.backups = try await visit.send(ListBackups()) }
    return .page(title: say("Health"), view.html(try await visit.send(ListAlerts(cursor: screen.cursor))))
  }

  func card(_ visit: Visit) async throws -> HTML? { HealthView.card(try await visit.send(ListAlerts(limit: 8)).items) }

  func dismiss(_ screen: AdminHealthScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(DismissAlert.self)
    return visit.done(say("The alert is dismissed. It comes back if its trouble does."), show: AdminHealthScreen())
  }

  /// The report is the reply itself. A reload sends the same nonce, and so runs nothing twice.
  func check(_ screen: AdminHealthScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Set-up"), HealthView.report(try await visit.send(RunDoctor())))
  }
}
