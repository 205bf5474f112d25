import CoreServicesInterface
import Models
import Synchronization

/// The pages about the daemon itself, which are no messages.
final class ServicePages: Sendable {
  private let contracts: [Contract]
  private let version: String
  private let database: any Database
  private let metricSources: [any MetricSource]
  /// Written when it is first asked for: in most daemons it never is.
  private let openAPI: Mutex<HTTPResponse?> = Mutex(nil)

  init(contracts: [Contract], version: String, database: any Database, metrics: [any MetricSource]) {
    (self.contracts, self.version, self.database, metricSources) = (contracts, version, database, metrics)
  }

  func page(named name: String, caller: () async throws -> Caller) async throws -> HTTPResponse? {
    switch name {
    case "healthz": return HTTPResponse(status: 200, json: ["status": "ok"])
    case "readyz":
      try await database.requireWritable()
      return HTTPResponse(status: 200, json: ["status": "ok"])
    case "openapi.json": return try document()
    case "metrics": return try await metrics(for: caller())
    default: return nil
    }
  }

  private func document() throws -> HTTPResponse {
    try openAPI.withLock { written in
      let response: HTTPResponse =
        try written ?? HTTPResponse(status: 200, json: OpenAPI.document(for: contracts, version: version))
      written = response
      return response
    }
  }

  /// Any key will do, so that a scraper can hold one that may do little else.
  private func metrics(for caller: Caller) async throws -> HTTPResponse {
    guard case .admin = caller else {
      throw Problem(
        caller == .guest ? .unauthorized : .forbidden, "/metrics needs an admin key, sent as Authorization: Bearer.")
    }
    var metrics: [Metric] = []
    for source in metricSources { metrics += await source.metrics() }
    return HTTPResponse(metrics: metrics)
  }
}
