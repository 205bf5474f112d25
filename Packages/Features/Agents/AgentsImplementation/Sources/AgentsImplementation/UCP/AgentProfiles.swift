import CoreServicesInterface
import Foundation
import Models
import Synchronization

/// What matters of an agent's profile. Anyone can name any profile, so it says only how to answer.
struct AgentProfile: Codable, Sendable {
  let url: String
  let version: String
  /// Those that the shop has too, without extensions of what the agent lacks.
  let capabilities: [Capability]
  let webhookURL: String?

  init(_ document: JSON, at url: String) throws(UCPFailure) {
    guard let version = document["ucp"]?["version"]?.string, case let offered = document["ucp"]?["capabilities"] ?? [:],
      offered.members != nil
    else {
      throw UCPFailure(
        status: 422, code: "profile_malformed",
        content: "The profile needs ucp.version, and ucp.capabilities as an object.")
    }
    guard BusinessProfile.versions.contains(version) else { throw .unsupported(version) }
    func entry(_ capability: Capability) -> JSON? {
      offered[capability.name]?.elements?.first { $0["version"]?.string == version }
    }
    (self.url, self.version) = (url, version)
    capabilities = Capability.allCases.filter {
      entry($0) != nil && ($0.parents.isEmpty || $0.parents.contains { entry($0) != nil })
    }
    webhookURL = entry(.order)?["config"]?["webhook_url"]?.string.flatMap {
      $0.utf8.count <= 2048 && TextFormat.webAddress.accepts($0) ? $0 : nil
    }
  }
}

extension UCPFailure {
  static func unsupported(_ version: String) -> UCPFailure {
    UCPFailure(
      status: 422, code: "version_unsupported",
      content: "This shop speaks \(BusinessProfile.versions.joined(separator: " and ")), not \(version.quoted).")
  }
}

/// Fetches agents' profiles. A stranger chooses the address, so each thing that it could cost has a bound.
final class AgentProfiles: Sendable {
  private typealias Fetch = Task<Result<AgentProfile, UCPFailure>, Never>

  private struct State {
    var known: [String: (fetch: Fetch, until: Timestamp)] = [:]
    /// When each of the last minute's fetches began.
    var recent: [Timestamp] = []
  }

  private static let perClient: RateLimit = RateLimit(
    name: "agents' profiles", burst: 10, refillSeconds: 10, forgivesSuccess: false)
  private static let fetchesInAMinute: Int = 120
  private static let capacity: Int = 1000
  private static let keptSeconds: Int = 300
  private static let failureSeconds: Int = 30

  private let http: any HTTPClient
  private let allowsLoopback: Bool
  private let state: Mutex<State> = Mutex(State())

  init(http: any HTTPClient, allowsLoopback: Bool) { (self.http, self.allowsLoopback) = (http, allowsLoopback) }

  func profile(at url: String?, now: Timestamp, in workflow: any WorkflowContext) async throws -> AgentProfile {
    guard let url, url.utf8.count <= 1024, TextFormat.webAddress.accepts(url), let parts = URLComponents(string: url),
      parts.user == nil,
      parts.scheme == "https" || allowsLoopback && ["127.0.0.1", "localhost"].contains(parts.host)
    else {
      throw UCPFailure(
        status: 400, code: "invalid_profile_url",
        content: #"Name your profile by its https address: UCP-Agent: profile="…"."#)
    }
    if let kept = state.withLock({ $0.known[url] }), kept.until > now { return try await kept.fetch.value.get() }
    try await workflow.read { try $0.spend(1, of: 1, on: Self.perClient) }
    let result: Result<AgentProfile, UCPFailure> = try await begin(url, now: now).value
    if case .failure = result { state.withLock { $0.known[url]?.until = now.adding(seconds: Self.failureSeconds) } }
    return try result.get()
  }

  /// Requests that come together share one fetch.
  private func begin(_ url: String, now: Timestamp) throws -> Fetch {
    try state.withLock { state in
      if let kept = state.known[url], kept.until > now { return kept.fetch }
      state.recent.removeAll { $0.adding(seconds: 60) <= now }
      guard state.recent.count < Self.fetchesInAMinute else {
        throw UCPFailure(status: 503, code: "unavailable", content: "Too many new agents at once.", retryAfter: 10)
      }
      // At that rate fewer than the capacity can be current.
      if state.known.count >= Self.capacity { state.known = state.known.filter { $0.value.until > now } }
      let fetch: Fetch = Task { await self.fetch(url) }
      state.recent.append(now)
      state.known[url] = (fetch, now.adding(seconds: Self.keptSeconds))
      return fetch
    }
  }

  private func fetch(_ url: String) async -> Result<AgentProfile, UCPFailure> {
    var request: OutgoingRequest = OutgoingRequest(
      method: .get, url: url, headers: ["Accept": "application/json"], timeoutSeconds: 5,
      allowsPrivateAddresses: allowsLoopback)
    request.longestAnswerBytes = 256 << 10
    // The cause is not told, or the shop would probe other servers for whoever asks.
    guard let response = try? await http.send(request), response.status == 200 else {
      return .failure(
        UCPFailure(
          status: 424, code: "profile_unreachable",
          content: "The profile must be at a public address, with no redirect, and under 256 KiB."))
    }
    return Result { () throws(UCPFailure) in try AgentProfile((try? JSON(parsing: response.body)) ?? .null, at: url) }
  }
}
