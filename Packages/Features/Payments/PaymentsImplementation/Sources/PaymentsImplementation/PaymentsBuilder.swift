import CoreServicesInterface
import Models
import PaymentsInterface

/// Puts payments on the bus.
public struct PaymentsBuilder {
  /// Payments' tables.
  public static let migrations: Migrations = .payments

  private let line: ProviderLine
  private let returnPolicy: ReturnPolicy
  private let checkup: PaymentsCheckup
  private let qrCode: (@Sendable (String) -> [String])?

  /// `gateways` join `manual` and, with `testPayments`, `test`. A `returnUrl` must be on one of the `returnSites`, of
  /// which the first is the shop's public URL. `pause` is how a checkup waits. With `secrets` and `stripe`, which
  /// makes its gateway, Stripe's keys can be typed into the admin.
  public init(
    gateways: [any PaymentGateway], testPayments: Bool, returnSites: [String] = [], log: any Log,
    pause: @escaping @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) },
    secrets: (any SecretBox)? = nil, stripe: (@Sendable (ConnectStripe) -> any PaymentGateway)? = nil,
    qrCode: (@Sendable (String) -> [String])? = nil
  ) {
    self.qrCode = qrCode
    let publicURL: String = returnSites.first ?? ""
    let entered: EnteredStripe = EnteredStripe(
      secrets: secrets, beside: gateways, publicURL: publicURL, connect: stripe)
    returnPolicy = ReturnPolicy(sites: returnSites)
    line = ProviderLine(
      providers: Providers(fixed: gateways, entered: entered, test: TestGateway(isEnabled: testPayments)), log: log)
    checkup = PaymentsCheckup(line: line, publicURL: publicURL, pause: pause)
  }

  /// Registers one handler for each message.
  public func build(on bus: any MessageBus) throws -> Feature<any PaymentsUseCase> {
    try line.providers.requireDistinctIDs()
    let payments = PaymentsService(line: line, returnPolicy: returnPolicy)
    let events: EventReceiver = EventReceiver(payments: payments)
    return try Feature(
      useCase: payments,
      subscriptions: [
        bus.handle(ListPayments.self, payments.list),
        bus.handle(GiveUpPayment.self, payments.giveUp),
        bus.handle(RecoverPayment.self, payments.recover),
        bus.handle(RecoverRefund.self, payments.recoverRefund),
        bus.handle(ReturnLateMoney.self) { try $0.run(in: $1) },
        bus.handle(ReceiveStripeEvent.self, events.receiveFromStripe),
        bus.handle(ReceivePaymentEvent.self, events.receive),
        bus.handle(CheckEvents.self) { try $0.run(in: $1) },
        bus.handle(CheckUpPayments.self, checkup.run),
        bus.handle(AuditPayments.self, PaymentsAudit().run),
        bus.handle(GetManualPayments.self, line.providers.getManual),
        bus.handle(UpdateManualPayments.self, line.providers.updateManual),
        bus.handle(GetTransfer.self, BankTransfers(providers: line.providers, qrCode: qrCode).account),
        bus.handle(GetStripe.self, line.providers.entered.get),
        bus.handle(ConnectStripe.self, line.providers.entered.put),
        bus.handle(DisconnectStripe.self, line.providers.entered.delete),
      ])
  }
}
