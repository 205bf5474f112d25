import CoreServicesInterface
import HealthInterface
import Models

/// Tries the database and the public URL, and has every other feature try its own part, all at once.
struct Doctor {
  let database: any Database
  let probe: AddressProbe
  let contracts: [Contract]
  let bus: any MessageSender

  func run(_ request: RunDoctor, _ context: any WorkflowContext) async throws -> DoctorReport {
    let token: String
    do {
      try await database.requireWritable()
      _ = try await context.begin { _ in Done() }
      token = try await context.write(probe.makeToken)
    } catch {
      let advice = say("Free some space on its disk, and see that shopd may write to it. Nothing else could be tried.")
      return DoctorReport(checks: [
        Diagnosis("Database", .failed, say("It takes no changes: \(String(describing: error))"), advice: advice)
      ]
      )
    }
    let others = contracts.flatMap { contract in
      contract.requests.compactMap { $0 as? any Checkup.Type }.map { checkup in
        Task { await send(checkup, of: contract.feature) }
      }
    }
    var checks = [Diagnosis(say("Database"), .ok, say("It stores changes.")), await probe.diagnose(asking: token)]
    for other in others { checks += await other.value }
    return DoctorReport(checks: checks)
  }

  private func send<C: Checkup>(_ checkup: C.Type, of feature: String) async -> [Diagnosis] {
    do {
      return try await bus.send(C(), Envelope(caller: .system))
    } catch {
      let advice = say("Try again. If it fails again, look for \(C.name) in the daemon's log.")
      return [Diagnosis(feature, .failed, error.detail ?? error.title, advice: advice)]
    }
  }
}
