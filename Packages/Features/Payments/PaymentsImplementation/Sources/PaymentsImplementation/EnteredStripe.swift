import CoreServicesInterface
import Models
import PaymentsInterface
import Synchronization

/// The Stripe account whose keys were typed into the admin.
final class EnteredStripe: Sendable {
  private static let stored: SingleCache<String?> = SingleCache(owner: "payments")

  private let keeper: SecretKeeper<ConnectStripe>
  private let connect: (@Sendable (ConnectStripe) -> any PaymentGateway)?
  private let publicURL: String
  private let latest: Mutex<(sealed: String?, gateway: (any PaymentGateway)?)> = Mutex((nil, nil))

  /// If Stripe is among the `fixed` gateways, that account is used instead.
  init(
    secrets: (any SecretBox)?, beside fixed: [any PaymentGateway], publicURL: String,
    connect: (@Sendable (ConnectStripe) -> any PaymentGateway)?
  ) {
    keeper = SecretKeeper(
      box: connect == nil ? nil : secrets, isOverridden: fixed.contains { $0.provider.id == .stripe })
    self.publicURL = publicURL
    self.connect = connect
  }

  /// As of the last ``refresh(in:)``, for callers that have no transaction.
  var gateway: (any PaymentGateway)? { latest.withLock(\.gateway) }
  var canBeEntered: Bool { keeper.status(of: nil).canBeEntered }

  /// Another daemon may have been given other keys.
  func refresh(in transaction: any Transaction) throws {
    guard canBeEntered else { return }
    let sealed: String? = try sealed(in: transaction)
    latest.withLock { if $0.sealed != sealed { $0 = (sealed, keeper.open(sealed).flatMap { connect?($0) }) } }
  }

  private func sealed(in transaction: any Transaction) throws -> String? {
    try Self.stored.value(on: transaction.database) {
      try transaction.database.row("SELECT sealed FROM payments_secrets WHERE provider = 'stripe'")?["sealed"]
    }
  }

  func get(_ request: GetStripe, in transaction: any Transaction) throws -> StripeConnection {
    let sealed: String? = try sealed(in: transaction)
    return StripeConnection(
      status: keeper.status(of: sealed), isTestMode: keeper.open(sealed).map { Self.isTest($0.secretKey) } ?? false,
      eventsUrl: "\(publicURL)/v1/payments/stripe/events")
  }

  func put(_ request: ConnectStripe, in transaction: any Transaction) throws -> StripeConnection {
    let keys: ConnectStripe = try ConnectStripe(
      secretKey: Self.key(request.secretKey, in: "secretKey", startingWith: ["sk_", "rk_"]),
      webhookSecret: Self.key(request.webhookSecret, in: "webhookSecret", startingWith: ["whsec_"]),
      publishableKey: request.publishableKey.map { try Self.key($0, in: "publishableKey", startingWith: ["pk_"]) })
    try transaction.database.perform(
      """
      INSERT INTO payments_secrets (provider, sealed) VALUES ('stripe', \(keeper.seal(keys)))
      ON CONFLICT (provider) DO UPDATE SET sealed = excluded.sealed
      """)
    return try get(GetStripe(), in: transaction)
  }

  func delete(_ request: DisconnectStripe, in transaction: any Transaction) throws -> StripeConnection {
    try transaction.database.perform("DELETE FROM payments_secrets WHERE provider = 'stripe'")
    return try get(GetStripe(), in: transaction)
  }

  private static func isTest(_ key: String) -> Bool { key.dropFirst(2).hasPrefix("_test_") }

  private static func key(_ text: String, in field: String, startingWith prefixes: [String]) throws(Problem) -> String {
    let key: String = text.trimmed
    guard prefixes.contains(where: key.hasPrefix),
      key.utf8.allSatisfy({ $0.isASCIILetter || $0.isASCIIDigit || "_-+/=".utf8.contains($0) })
    else {
      throw Problem(.invalid, field: field, say("must be one word that starts with \(prefixes[0])"))
    }
    return key
  }
}
