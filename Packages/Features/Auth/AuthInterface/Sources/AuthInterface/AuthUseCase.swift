import CoreServicesInterface

/// What the daemon's front door asks of Auth.
public protocol AuthUseCase: Sendable {
  /// The caller behind a bearer credential.
  ///
  /// - Throws: ``AuthError/unknownCredential``.
  func caller(for credential: String, in workflow: any WorkflowContext) async throws -> Caller
}
