import AuthImplementation
import AuthInterface
import CoreServicesInterface
import CoreServicesMocks
import Models
import SodiumDriver

/// Auth on the real bus and database. Cart's part is answered by a handler that adopts whatever it is offered.
struct AuthBench {
  static let password = "correct horse"

  let bench: TestBench
  private let auth: any AuthUseCase

  init(contracts: [Contract] = []) async throws {
    bench = try await TestBench(migrations: [AuthBuilder.migrations])
    auth = try AuthBuilder(
      operatorKey: nil, publicURL: "https://tea.example", cryptography: Sodium(), passwords: Argon2id(memoryKiB: 8),
      contracts: contracts
    ).build(on: bench.bus).useCase
    _ = try bench.bus.handle(AdoptCart.self) { request, _ in AdoptCart.Outcome(savedCartId: request.guestCartId) }
  }

  @discardableResult
  func register(_ email: String = "ada@example.com") async throws -> Session {
    try await bench.send(Register(email: email, password: Self.password), as: .guest)
  }

  @discardableResult
  func signIn(_ password: String = password) async throws -> Session {
    try await bench.send(SignIn(email: "ADA@example.com", password: password), as: .guest)
  }

  func caller(_ credential: String) async throws -> Caller {
    try await auth.caller(for: credential, in: bench.bus.context(for: .guest))
  }

  func works(_ credential: String) async -> Bool { (try? await caller(credential)) != nil }

  func link(_ purpose: AccountLink.Purpose, for email: String = "ada@example.com") async throws -> AccountLink? {
    try await bench.send(IssueAccountToken(purpose: purpose, email: email), as: .system).link
  }
}
