import AuthInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import HealthInterface
import Models
import NotificationsInterface
import NotificationsMocks
import OrdersInterface
import PaymentsInterface
import PaymentsMocks
import PricingInterface
import SodiumDriver
import StoreInterface
import Testing

@testable import HealthImplementation
@testable import ShopComposition

/// A shop that `shopd setup` has started, and what is typed into it.
struct SetupTests {
  private struct Daemon: ShopAccess {
    let system: ShopSystem
    let firstKey: String?
    var guest: Visitor { Visitor(http: system.http) }

    @discardableResult
    func send<R: Request>(_ request: R) async throws -> R.Reply {
      try await system.bus.send(request, Envelope(caller: .testAdmin))
    }

    func providers() async throws -> [String] { try await send(GetShop()).paymentProviders.map(\.id.rawValue) }
  }

  private static let token = String(repeating: "t", count: 32)
  private static let keys = ConnectStripe(secretKey: FakeStripe.secretKey, webhookSecret: FakeStripe.webhookSecret)
  private static let server = ConnectMailServer(host: "smtp.example.com", port: 465, user: "a@b", password: "p/ss wörd")

  private let database: TemporaryDatabase
  private let stripe: FakeStripeServer
  private let clock = ManualClock()
  private let mailServer = StubMailServer()
  private let mailURLs = Recording<String>()

  init() async throws {
    (database, stripe) = (try await TemporaryDatabase(), try FakeStripeServer())
    mailServer.answer.arrange { _ in }
  }

  private func start(seed: UInt64 = 1, key: String? = "one", token: String? = token, hasVariables: Bool = false)
    async throws -> Daemon
  {
    var drivers = try Drivers(
      database: database, clock: clock, random: SeededRandom(seed: seed), cryptography: Sodium(),
      passwords: Argon2id(memoryKiB: 8), log: RecordingLog(), http: PatientClient())
    drivers.secrets = try key.map(SodiumBox.init)
    drivers.mailServer = { [mailURLs, mailServer] in
      mailURLs.append($0)
      return mailServer
    }
    if hasVariables {
      let account = StripeAccount(
        apiBase: stripe.base, secretKey: "sk_test_b", webhookSecret: "b", publishableKey: "pk_b")
      (drivers.mail, drivers.gateways) = (StubMailServer(), [account.gateway(over: PatientClient(), drivers: drivers)])
    }
    var settings = ShopSettings()
    (settings.setupToken, settings.stripeAPIBase) = (token, stripe.base)
    let system = try ShopSystem(drivers: drivers, settings: settings)
    return Daemon(system: system, firstKey: try await system.open().newAdminKey)
  }

  private func claim(_ token: String = token, as email: String = "owner@example.com") -> ClaimShop {
    ClaimShop(token: token, email: email, name: "Owner", password: "correct horse battery")
  }

  @Test func theLinkMakesOneOwnerOfAClosedShop() async throws {
    let shop = try await start()
    #expect(try await shop.send(GetStore()).isClosed && shop.firstKey == nil)
    #expect(try await shop.guest.refusal(of: claim("wrong")).code == .forbidden)
    let session = try await shop.guest.send(claim())
    #expect(try await Visitor(http: shop.system.http, credential: session.token).send(GetOwnStaff()).role == .owner)
    #expect(try await shop.guest.refusal(of: claim(as: "late@example.com")).code == .conflict)

    try await shop.send(SetStorePassword())
    #expect(try await !start(seed: 2).send(GetStore()).isClosed)
  }

  @Test func aShopWithNoLinkHasNoneAndOneThatIsOpenStaysSo() async throws {
    #expect(try await start(token: nil).guest.refusal(of: claim()).code == .forbidden)
    #expect(try await !start(seed: 2).send(GetStore()).isClosed)
  }

  @Test func keysEnteredOnOneDaemonPayAndRefundOnOthers() async throws {
    let (first, second, third) = try await (start(token: nil), start(seed: 2), start(seed: 3))
    #expect(try await second.providers() == ["manual"])
    #expect(try await first.send(Self.keys).isTestMode)
    #expect(try await database.tables(holding: [Self.keys.secretKey, Self.keys.webhookSecret]) == [])
    try await second.sell("A", price: 2000)
    let order = try await second.buy(["A": 1], by: .stripe("pm_card_visa"))
    try await third.send(RefundOrder(orderId: order.id, amount: 500))
    #expect(stripe.stripe.account.charged == [2000] && stripe.stripe.account.refunded == [500])

    try await first.send(DisconnectStripe())
    #expect(try await second.providers() == ["manual"])
  }

  @Test func aServerEnteredOnOneDaemonSendsAnothersMail() async throws {
    let (first, second) = try await (start(token: nil), start(seed: 2))
    #expect(try await second.send(GetMailServer()).status == .missing)
    #expect(
      try await first.send(Self.server)
        == MailServer(status: .entered, host: "smtp.example.com", port: 465, user: "a@b"))
    #expect(try await database.tables(holding: ["wörd", "smtp.example"]) == [])
    try await second.sell("A")
    try await second.buy(["A": 1], by: PaymentMethod(provider: "manual"))
    #expect(try await second.system.jobs.runDueJobs().isEmpty)
    #expect(mailServer.answer.calls.map(\.recipient) == ["ada@example.com"])
    #expect(Set(mailURLs.values) == ["smtps://a%40b:p%2Fss%20w%C3%B6rd@smtp.example.com:465"])
  }

  @Test func variablesWinAndAnotherKeyReadsNothing() async throws {
    let first = try await start()
    try await first.send(Self.keys)
    try await first.send(Self.server)

    let overridden = try await start(seed: 2, hasVariables: true)
    #expect(try await overridden.send(GetShop()).paymentProviders.map(\.publicKey) == ["pk_b"])
    #expect(try await overridden.send(GetMailServer()).status == .fromVariables)
    #expect(try await overridden.refusal(of: Self.keys).code == .invalidState)

    let rekeyed = try await start(seed: 3, key: "two")
    #expect(try await rekeyed.providers() == ["manual"])
    try await rekeyed.system.bus.context(for: .system).write { _ = try $0.send(WatchSecrets()) }
    #expect(try await rekeyed.send(ListAlerts()).items.map(\.kind) == ["secrets"])
    #expect(
      try await [rekeyed.send(GetStripe()).status, rekeyed.send(GetMailServer()).status] == [.unreadable, .unreadable])
    #expect(try await start(seed: 4, key: nil).refusal(of: Self.server).detail?.contains("SHOP_SECRETS_KEY") == true)
  }

  @Test func whatIsPastedIntoTheWrongFieldIsRefused() async throws {
    let shop = try await start()
    let refusals = try await [
      shop.refusal(of: ConnectStripe(secretKey: "pk_test_a", webhookSecret: "whsec_a")),
      shop.refusal(of: ConnectStripe(secretKey: "sk_test_a", webhookSecret: "sk_test_a")),
      shop.refusal(of: ConnectMailServer(host: "smtp://a.example", port: 25)),
      shop.refusal(of: ConnectMailServer(host: "a.example", port: 25, user: "a")),
    ]
    #expect(refusals.map { $0.errors?.first?.field } == ["secretKey", "webhookSecret", "host", "password"])
  }

  @Test func importedRatesCountAsTax() async throws {
    let shop = try await start()
    try await shop.send(ImportTaxRates(file: Upload(bytes: Array("State,ZIP,Rate\nTX,79703,8.25\n".utf8))))
    #expect(try await shop.send(GetChecklist()).done == [.tax])
  }

  @Test func theChecklistSeesWhatIsDone() async throws {
    let shop = try await start()
    #expect(try await shop.send(GetChecklist()).done == [])
    try await shop.guest.send(claim())
    try await shop.send(UpdateStore(name: .set("Linen")))
    try await shop.sell("A", currency: "EUR")
    try await shop.send(
      PutMarket(market: .default, currency: "EUR", shippingMethods: [.init(id: "a", name: "A", price: 490)]))
    try await shop.send(Self.server)
    #expect(try await shop.send(TickStep(step: .tax)).toDo == [.stripe, .testOrder, .opening])
    try await shop.buy(["A": 1], by: PaymentMethod(provider: "manual"))
    try await shop.send(Self.keys)
    try await shop.send(SetStorePassword())
    #expect(try await shop.send(GetChecklist()).toDo == [])
  }
}
