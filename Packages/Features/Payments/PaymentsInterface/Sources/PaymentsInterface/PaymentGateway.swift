import Models

/// A provider that moves money. A call that throws has an unknown outcome, and will be made again.
public protocol PaymentGateway: Sendable {
  var provider: PaymentProvider { get }

  /// How many reads a second the jobs that follow payments and refunds may make between them; `nil` is any number.
  var readsPerSecond: Int? { get }

  /// The header whose value is an event's `signature`; `Signature` unless the gateway names another.
  var signatureHeader: String { get }

  /// How long a shopper must be given to pay this way, if the usual few minutes are too few.
  func secondsToPay(by method: PaymentMethod) -> Int?

  /// Refuses a charge that the provider cannot take, before anything is recorded.
  ///
  /// - Returns: The provider's name for the payment, if that needs no call.
  func accept(_ charge: Charge, by method: PaymentMethod) throws -> String?

  /// Creates the payment at the provider in a state where it cannot yet be paid, and returns its name there.
  /// That name is committed before `confirm`, so money never moves under a name that the shop has lost.
  func prepare(_ charge: Charge, by method: PaymentMethod) async throws -> String

  /// Moves the money, or starts to.
  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) async throws -> ChargeOutcome

  /// Reads how the payment stands. `shopperIsBack` is true when the shopper says that their step is done.
  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) async throws -> ChargeOutcome

  /// Stops the payment if it can, and says how it then stands.
  func cancel(_ charge: Charge, reference: String) async throws -> ChargeOutcome

  /// Gives money back. However often, and however much later, it is called with the same id, it does that once,
  /// and says how that refund now stands.
  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) async throws -> RefundOutcome

  /// Every refund and dispute that the provider has for a paid charge, whoever began them.
  /// A refund that was answered as `pending` is followed only through this.
  func aftermath(of charge: Charge, reference: String) async throws -> Aftermath

  /// The payment that an event is about, or `nil` if it is about none. Nothing else in the event is believed.
  /// Events are posted to `/v1/payments/{provider}/events`.
  ///
  /// - Throws: ``PaymentsError/unverifiedEvent(reason:)``.
  func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) async throws -> PaymentID?

  /// Tries the merchant's set-up without moving real money. A test payment is made under `id`.
  func rehearse(as id: PaymentID, returnURL: String) async -> Rehearsal
}

extension PaymentGateway {
  public var readsPerSecond: Int? { nil }
  public var signatureHeader: String { "Signature" }
  public func secondsToPay(by method: PaymentMethod) -> Int? { nil }
  public func rehearse(as id: PaymentID, returnURL: String) async -> Rehearsal { Rehearsal() }

  /// A provider that does nothing unasked has nothing to add.
  public func aftermath(of charge: Charge, reference: String) async throws -> Aftermath { Aftermath() }

  /// Nor does it send events.
  public func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) async throws -> PaymentID? {
    throw PaymentsError.sendsNoEvents
  }
}

/// What came of trying a provider's set-up.
public struct Rehearsal: Equatable, Sendable {
  public var diagnoses: [Diagnosis]
  /// Whether the test payment was made, so that an event about it should follow.
  public var hasPaid: Bool
  /// Whether the provider took the shop's key.
  public var acceptsKey: Bool

  public init(diagnoses: [Diagnosis] = [], hasPaid: Bool = false, acceptsKey: Bool = false) {
    self.diagnoses = diagnoses
    self.acceptsKey = acceptsKey
    self.hasPaid = hasPaid
  }
}

/// How a refund stands at its provider.
public struct RefundOutcome: Equatable, Sendable {
  /// The provider's name for it. One that was refused outright has none.
  public var reference: String?
  /// `pending`, `succeeded` or `failed`.
  public var status: RefundStatus
  public var failureReason: String?

  public init(reference: String? = nil, status: RefundStatus, failureReason: String? = nil) {
    self.reference = reference
    self.status = status
    self.failureReason = failureReason
  }
}

/// What has happened to a charge since it was paid.
public struct Aftermath: Equatable, Sendable {
  /// One refund that the provider knows.
  public struct Refund: Equatable, Sendable {
    /// The shop's id for it; one made at the provider has none.
    public var id: RefundID?
    public var amount: Money
    public var outcome: RefundOutcome

    public init(id: RefundID? = nil, amount: Money, outcome: RefundOutcome) {
      self.id = id
      self.amount = amount
      self.outcome = outcome
    }
  }

  public var refunds: [Refund]
  public var disputes: [Dispute]

  public init(refunds: [Refund] = [], disputes: [Dispute] = []) {
    self.refunds = refunds
    self.disputes = disputes
  }
}

/// One attempt, as a gateway sees it.
public struct Charge: Equatable, Sendable {
  /// The same on every retry: a gateway derives its idempotency keys from it.
  public var id: PaymentID
  public var amount: Money
  public var currency: Currency
  /// The buyer's, until the payment is made or given up; then it is empty.
  public var email: String
  /// What is being bought, in one line. It and the address go when the e-mail does.
  public var description: String?
  public var shippingAddress: Address?

  public init(
    id: PaymentID, amount: Money, currency: Currency, email: String, description: String? = nil,
    shippingAddress: Address? = nil
  ) {
    self.id = id
    self.amount = amount
    self.currency = currency
    self.email = email
    self.description = description
    self.shippingAddress = shippingAddress
  }
}

/// How a payment stands at its provider.
public enum ChargeOutcome: Equatable, Sendable {
  /// Prepared, and never confirmed.
  case unconfirmed
  case requiresAction(NextAction)
  /// Accepted, but the money takes days. The order is placed and waits for it.
  case pending
  case succeeded
  /// Refused for good: it can no longer be paid. The reason is for the shopper.
  case declined(reason: String)
  case canceled
}
