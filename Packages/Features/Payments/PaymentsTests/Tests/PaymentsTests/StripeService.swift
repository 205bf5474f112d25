import BusDriver
import CoreServicesInterface
import CoreServicesMocks
import Models
import PaymentsImplementation
import PaymentsInterface
import PaymentsMocks
import SodiumDriver
import StripeGateway

/// Payments and the real gateway on the bus, with a fake Stripe. While a checkup waits, the fake's events arrive.
struct StripeService {
  let bench: TestBench
  let server: FakeStripeServer
  let payments: any PaymentsUseCase

  /// With no `endpointSecret`, Stripe has no endpoint to send events to.
  init(
    key: String = FakeStripe.secretKey, publishableKey: String? = nil,
    endpointSecret: String? = FakeStripe.webhookSecret
  ) async throws {
    let (bench, server) = try await (TestBench(migrations: [PaymentsBuilder.migrations]), FakeStripeServer())
    let gateway = try StripeGateway(
      base: server.base, secretKey: key, webhookSecret: FakeStripe.webhookSecret, publishableKey: publishableKey,
      http: PatientClient(), cryptography: Sodium(), clock: bench.clock, pause: { _ in })
    payments = try PaymentsBuilder(
      gateways: [gateway], testPayments: false, returnSites: ["https://shop.example"], log: bench.log,
      pause: { [weak bench, stripe = server.stripe] _ in
        guard let bench, let endpointSecret else { return }
        for body in stripe.act({ $0.takeEvents() }).map(\.serialized) {
          let signature = try FakeStripe.signature(of: body, at: bench.clock.now, secret: endpointSecret)
          _ = try? await bench.send(ReceiveStripeEvent(body: Upload(bytes: body), signature: signature), as: .guest)
        }
      }
    ).build(on: bench.bus).useCase
    (self.bench, self.server) = (bench, server)
  }

  var stripe: FakeStripe { server.stripe }

  /// Without a token, the shopper is left on Stripe's page.
  @discardableResult
  func pay(_ token: String? = nil) async throws -> Payment {
    let method = StripeBench.method(token)
    let request = PaymentRequest(
      checkoutId: "chk_1", amount: 2000, currency: "USD", email: "ada@example.com", method: method)
    let id = try await bench.write { try payments.begin(request, in: $0) }
    return try await payments.advance(id, by: .confirm(method), in: bench.bus.context(for: .guest))
  }
}
