import AuthInterface
import CartInterface
import CatalogInterface
import CheckoutInterface
import CoreServicesInterface
import CoreServicesMocks
import Foundation
import InvoicesInterface
import Models
import NotificationsMocks
import OrdersInterface
import PaymentsInterface
import PricingInterface
import SodiumDriver
import StoreInterface
import SystemDriver
import Testing

@testable import ShopComposition

extension Address {
  static let munich = Address(name: "Ada", line1: "Tal 1", city: "München", postcode: "80331", country: "DE")
  static let vienna = Address(name: "Ada", line1: "Graben 1", city: "Wien", postcode: "1010", country: "AT")
}

/// A German shop whose prices include VAT: BEANS for 10.70 at 7%, a MILL for 119.00 at 19%, and shipping for 5.95.
struct Roastery {
  /// Answers as VIES does, with a status and a body.
  struct Register: HTTPClient {
    let answer: Stub<String, (Int, String)> = Stub("VIES")

    func send(_ request: OutgoingRequest) throws -> OutgoingResponse {
      let (status, body) = try answer("\(request.url) \(String(decoding: request.body, as: UTF8.self))")
      return OutgoingResponse(status: status, headers: [:], body: Array(body.utf8))
    }
  }

  static let seller = Seller(
    name: "Rösterei GmbH", vatId: "de 123.456.789",
    address: .init(line1: "Kai 2", city: "Hamburg", postcode: "20457", country: "DE"))

  let system: ShopSystem
  let database: TemporaryDatabase
  let clock = ManualClock()
  let mailServer = StubMailServer()
  let register = Register()
  let admin: Visitor
  var guest: Visitor { Visitor(http: system.http) }

  init(issuesInvoices: Bool = true) async throws {
    database = try await TemporaryDatabase()
    system = try Self.daemon(on: database, clock: clock, seed: 1, register, mailServer)
    admin = Visitor(http: system.http, credential: try await system.open().newAdminKey)
    mailServer.answer.arrange { _ in }
    try await admin.send(UpdateStore(country: .set("DE")))
    try await admin.send(
      PutMarket(
        market: .default, currency: "EUR", countries: ["DE", "AT"], pricesIncludeTax: true,
        shippingMethods: [ShippingMethod(id: "post", name: "Post", price: 595)]))
    try await admin.send(AddEUVAT(market: .default, homeCountry: "DE"))
    try await admin.send(beans(at: 1070))
    try await admin.sell("MILL", price: 11900, currency: "EUR")
    if issuesInvoices {
      try await admin.send(UpdateInvoiceSettings(enabled: true, seller: Self.seller, prefix: .set("RE-")))
    }
  }

  static func daemon(
    on database: any Database, clock: ManualClock, seed: UInt64, _ register: Register, _ mail: StubMailServer
  ) throws -> ShopSystem {
    var drivers = try Drivers(
      database: database, clock: clock, random: SeededRandom(seed: seed), cryptography: Sodium(),
      passwords: Argon2id(memoryKiB: 8),
      log: RecordingLog(), http: register, mail: mail)
    drivers.printer = RsvgPrinter()
    var settings = ShopSettings(currency: "EUR", testPayments: true)
    settings.viesURL = "https://vies.example"
    return try ShopSystem(drivers: drivers, settings: settings)
  }

  func beans(at price: Money, was: Money? = nil) -> PutProduct {
    let bag = PutProduct.Variant(
      sku: "BEANS", prices: ["EUR": price], compareAtPrices: was.map { ["EUR": $0] }, taxClass: "reduced",
      content: "250 g")
    return PutProduct(handle: "beans", title: "Beans", variants: [bag])
  }

  func buy(
    _ items: KeyValuePairs<VariantReference, Int>, as buyer: Visitor? = nil, by method: PaymentMethod = .test("ok")
  ) async throws -> Order {
    let buyer = buyer ?? guest
    return try await admin.order(of: buyer.pay(buyer.checkOut(buyer.cart(items), to: .munich), by: method))
  }

  func customer(_ email: String = "ada@example.com") async throws -> (visitor: Visitor, id: CustomerID) {
    let session = try await guest.send(AuthInterface.Register(email: email, password: AccountShop.password))
    return (Visitor(http: system.http, credential: session.token), session.customerId)
  }

  func wait(days: Int = 0) async throws {
    clock.advance(seconds: days * 86_400)
    if let error = try await system.jobs.runDueJobs().first { throw error }
  }

  func invoices() async throws -> [Invoice] {
    try await wait()
    return try await admin.send(ListInvoices(limit: 250)).items.reversed()
  }

  func xml(of invoice: Invoice) async throws -> String {
    String(decoding: try await admin.send(GetInvoiceXML(invoiceId: invoice.id)).bytes, as: UTF8.self)
  }

  func mails() async throws -> [String] {
    try await wait()
    return mailServer.answer.calls.map {
      String(decoding: $0.message, as: UTF8.self).replacingOccurrences(of: "=\r\n", with: "")
    }
  }

  func page(_ target: String, as visitor: Visitor? = nil) async -> String {
    let head = HTTPRequestHead(
      method: "GET", target: target, headers: ["cookie": "shop_session=\(visitor?.credential ?? "")"])
    guard case .bytes(let bytes) = await system.http.respond(to: head, body: []).body else { return "" }
    return String(decoding: bytes, as: UTF8.self)
  }
}
