import CoreServicesInterface
import Models

extension Bus {
  /// From this length a credential cannot be guessed, so a right one works even for a client that sent wrong ones.
  private static let unguessableBytes: Int = 16

  /// Looks a credential up, and counts a wrong one against its client.
  ///
  /// - Throws: `rate_limited`, or what `lookUp` does.
  public func limitingWrongKeys(_ credential: String, from client: String?, _ lookUp: () async throws -> Caller)
    async throws -> Caller
  {
    func charge(_ part: Int) throws { try limiter.spend(part, of: 1, on: .wrongKeys, for: client, at: clock.now) }
    // A short one is charged first, so that past the limit a right guess looks like a wrong one.
    let isGuessable = credential.utf8.count < Self.unguessableBytes
    if isGuessable { try charge(1) }
    do {
      let caller = try await lookUp()
      if isGuessable { try charge(-1) }
      return caller
    } catch {
      if !isGuessable, Problem(reporting: error).code == .unauthorized { try charge(1) }
      throw error
    }
  }
}
