import CartInterface
import CheckoutInterface
import Foundation
import Models
import OrdersInterface
import ShopClient
import ShopComposition
import Synchronization
import Testing

@testable import ShopREPL

/// A session whose daemon gives the arranged answers in order, and fails the test on any further request.
final class Harness: ClientTransport {
  private struct State {
    var answers: [ClientResponse] = []
    var requests: [String] = []
    var credentials: [String?] = []
    var output = ""
    var errors = ""
  }

  private let state = Mutex(State())

  /// Each as `METHOD target body`.
  var requests: [String] { state.withLock { $0.requests } }
  var credentials: [String?] { state.withLock { $0.credentials } }
  var output: String { state.withLock { $0.output } }
  var errors: String { state.withLock { $0.errors } }

  func session(_ arguments: [String] = [], interactive: Bool = false, adminKey: String? = nil) throws -> Session {
    let keyring = try Keyring(adminKey: adminKey)
    let console = Console(
      output: .init(isTerminal: interactive) { text in
        self.state.withLock { $0.output += text }
        return true
      },
      errors: .init(isTerminal: interactive) { text in
        self.state.withLock { $0.errors += text }
        return true
      })
    return Session(
      client: ShopClient(transport: self, interceptors: [keyring]), keyring: keyring, console: console,
      options: try ShopOptions(arguments, environment: [:]),
      isInteractive: interactive, messages: .shop, pause: {})
  }

  func answer(_ values: any Encodable...) throws {
    for value in values {
      let body = try JSON(encoding: value, absence: .null).serialized
      answer(ClientResponse(status: (value as? Problem)?.status ?? 200, body: body))
    }
  }

  func answer(_ response: ClientResponse) { state.withLock { $0.answers.append(response) } }

  func send(_ request: ClientRequest) throws -> ClientResponse {
    let line = "\(request.method.rawValue) \(request.target) \(String(decoding: request.body ?? [], as: UTF8.self))"
    let answer = state.withLock {
      $0.requests.append(line.trimmed)
      $0.credentials.append(request.headers["authorization"])
      return $0.answers.isEmpty ? nil : $0.answers.removeFirst()
    }
    return try #require(answer, "Nobody arranged \(line).")
  }
}

extension Messages {
  static let shop = Messages(ModuleList.builtIn.contracts)
}

extension Cart {
  static func sample(title: String = "Tee") -> Cart {
    let line = Cart.Line(
      id: "line_1", variantId: "var_1", sku: "TEE-M", title: title, options: [VariantOption(name: "Size", value: "M")],
      quantity: 2, unitPrice: 1999, subtotal: 3998, discount: 0, discounts: [], tax: 0, total: 3998,
      stockState: .available)
    return Cart(
      id: "cart_1", version: 1, market: .default, currency: "USD", pricesIncludeTax: false, lines: [line], codes: [],
      promotions: [], taxes: [], totals: Totals(subtotal: 3998, total: 3998), metadata: [:])
  }
}

extension Checkout {
  static func sample(total: Money, orderId: OrderID? = nil) -> Checkout {
    let line = Checkout.Line(
      id: "line_1", variantId: "var_1", title: "Tee", options: [], quantity: 1, unitPrice: total, subtotal: total,
      discount: 0, discounts: [], tax: 0, total: total)
    return Checkout(
      id: "chk_1", cartId: "cart_1", status: orderId == nil ? .open : .completed, email: "ada@example.com",
      requiresShipping: false, shippingOptions: [], market: .default, currency: "USD", pricesIncludeTax: false,
      lines: [line], codes: [], promotions: [], taxes: [], totals: Totals(subtotal: total, total: total),
      orderId: orderId)
  }
}

extension Order {
  static let sample = Order(
    id: "ord_1", number: 1001, status: .open, paymentStatus: .pending, fulfillmentStatus: .unfulfilled,
    placedAt: Timestamp(milliseconds: 0), email: "ada@example.com", market: .default, currency: "USD",
    pricesIncludeTax: false, lines: [], promotions: [], taxes: [], totals: Totals(), paid: 0,
    paymentInstructions: "Pay to IBAN 1.\nThank you.", metadata: ["gift": "yes"])
}

func withTemporaryFile(_ body: (String) async throws -> Void) async throws {
  let file = FileManager.default.temporaryDirectory.appendingPathComponent("shop-\(UUID())")
  defer { try? FileManager.default.removeItem(at: file) }
  try await body(file.path)
}
