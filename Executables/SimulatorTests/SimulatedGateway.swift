import Models
import PaymentsInterface
import Testing

/// The line from one process of the daemon to the provider. It is named `stripe`, so that events reach it.
@SimulationActor
struct SimulatedGateway: PaymentGateway {
  nonisolated var provider: PaymentProvider { PaymentProvider(id: "stripe") }
  let books: SimulatedProvider
  let chaos: Chaos
  let life: Life

  nonisolated func accept(_ charge: Charge, by method: PaymentMethod) -> String? { nil }

  func prepare(_ charge: Charge, by method: PaymentMethod) async throws -> String {
    try await chaos.call(from: life) { String(books.prepare(charge)) }
  }

  func confirm(_ charge: Charge, by method: PaymentMethod, reference: String) async throws -> ChargeOutcome {
    try await call(about: reference) { books.confirm($0, token: method.token) }
  }

  func inspect(_ charge: Charge, reference: String, shopperIsBack: Bool) async throws -> ChargeOutcome {
    try await call(about: reference) { books.intents[$0].outcome }
  }

  func cancel(_ charge: Charge, reference: String) async throws -> ChargeOutcome {
    try await call(about: reference) { books.cancel($0) }
  }

  func refund(_ amount: Money, as id: RefundID, of charge: Charge, reference: String) async throws -> RefundOutcome {
    try await call(about: reference) { books.refund($0, amount: amount, key: id) }
  }

  func aftermath(of charge: Charge, reference: String) async throws -> Aftermath {
    try await call(about: reference) { index in
      let refunds = books.intents[index].refunds.filter { $0.reference != nil }
      return Aftermath(refunds: refunds.map { .init(id: $0.key, amount: $0.amount, outcome: $0.outcome) })
    }
  }

  nonisolated func payment(inEvent body: [UInt8], signature: String?, at now: Timestamp) -> PaymentID? {
    PaymentID(rawValue: String(decoding: body, as: UTF8.self))
  }

  private func call<Answer>(about reference: String, _ effect: @escaping (Int) -> Answer) async throws -> Answer {
    let index = try #require(Int(reference))
    return try await chaos.call(from: life) { effect(index) }
  }
}
