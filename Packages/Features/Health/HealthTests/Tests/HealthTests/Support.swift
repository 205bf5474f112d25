import CoreServicesInterface
import CoreServicesMocks
import HealthImplementation
import HealthInterface
import Models
import Synchronization

/// Whatever is at the shop's public URL.
final class Site: HTTPClient {
  typealias Answer = @Sendable (OutgoingRequest) async throws -> OutgoingResponse

  private let answer = Mutex<Answer>({ _ in throw DeliveryError(description: "Connection refused") })

  func answer(_ answer: @escaping Answer) { self.answer.withLock { $0 = answer } }

  func send(_ request: OutgoingRequest) async throws -> OutgoingResponse { try await answer.withLock { $0 }(request) }
}

struct CheckOven: Checkup {
  static let declaration: Declaration<[Diagnosis]> = .init(internal: "oven.checkUp", "Tries the oven.")
}

struct Shop {
  let bench: TestBench
  let site = Site()
  let metrics: any MetricSource

  init(
    publicURL: String = "https://shop.example", standing: [Alert] = [], checksOven: Bool = false,
    backups: (any BackupStore)? = nil
  ) async throws {
    bench = try await TestBench(migrations: [HealthBuilder.migrations])
    metrics = try HealthBuilder(
      database: bench.database, http: site, publicURL: publicURL,
      contracts: checksOven ? [Contract(feature: "Oven", requests: [CheckOven.self], events: [])] : [],
      standingAlerts: standing, backups: backups
    ).build(on: bench.bus).useCase
  }

  /// Has another's public URL, or its own, lead to this shop.
  func answer(at site: Site) {
    site.answer { [bench] request in
      let token = String(request.url.split(separator: "/").last ?? "")
      let answer = try await bench.send(AnswerProbe(token: token), as: .guest)
      return OutgoingResponse(status: 200, body: try JSON(encoding: answer).serialized)
    }
  }

  func alerts() async throws -> [OpenAlert] { try await bench.send(ListAlerts()).items }
}
