import CoreServicesInterface
import CoreServicesMocks
import Models
import SodiumDriver
import Synchronization

/// As much of Stripe's API as the gateway uses, with state, idempotency keys and faults.
///
/// The token decides what happens: `pm_card_visa` pays, `pm_declined` fails, `pm_challenge` needs 3-D Secure,
/// and `pm_debit` takes days. After `pm_` or `ctoken_`, `sepa` is a debit that needs a mandate, `ach` one that needs
/// small deposits too, and `oxxo` a voucher. No other exists.
public final class FakeStripe: HTTPResponder {
  /// What goes wrong with a request.
  public enum Fault: Sendable {
    /// The connection is closed, and nothing is done.
    case down
    /// The request is carried out, and then the connection is closed.
    case dropsReply
    /// A 500, which is stored under the request's key.
    case storedError(afterActing: Bool)
    /// This status, before the request or its key is looked at.
    case status(Int, shouldRetry: Bool? = nil)
    /// Something else happens just before the request is carried out.
    case preceded(by: @Sendable (inout FakeStripeAccount) -> Void)
  }

  /// A request as it arrived.
  public struct Received: Sendable {
    /// Such as `POST /v1/refunds`.
    public let line: String
    public let form: [String: String]
    public let key: String?
  }

  private enum Trouble {
    case fault(Fault)
    case reply(HTTPResponse)
  }

  private struct State {
    var account: FakeStripeAccount = FakeStripeAccount()
    var faults: [(ending: String, trouble: Trouble, times: Int)] = []
    var stored: [String: (request: Received, reply: HTTPResponse)] = [:]
    var received: [Received] = []
    var secretKey: String = FakeStripe.secretKey
  }

  public static let secretKey: String = "sk_test_only_for_the_fake"
  public static let webhookSecret: String = "whsec_only_for_the_fake"
  /// No server can send this status, so it closes the connection instead.
  private static let hangUp: HTTPResponse = HTTPResponse(status: 0, body: .bytes([]))

  private let state: Mutex<State> = Mutex(State())

  public init() {}

  /// Oldest first.
  public var received: [Received] { state.withLock { $0.received } }

  /// A copy of the account as it stands.
  public var account: FakeStripeAccount { state.withLock { $0.account } }

  /// Does what a buyer, a bank or the dashboard would.
  @discardableResult
  public func act<Value: Sendable>(_ body: (inout FakeStripeAccount) throws -> Value) rethrows -> Value {
    try state.withLock { try body(&$0.account) }
  }

  /// Spoils the next requests whose method and path end this way.
  public func inject(_ fault: Fault, at ending: String = "", times: Int = .max) {
    state.withLock { $0.faults.append((ending, .fault(fault), times)) }
  }

  /// Answers such requests with a 429, which has `Retry-After` if there are seconds.
  public func limitRate(seconds: Int? = nil, at ending: String = "", times: Int = .max) {
    var reply: HTTPResponse = FakeStripeError(429, "Too many requests.", code: "rate_limit").response
    reply.headers["Retry-After"] = seconds.map(String.init)
    state.withLock { $0.faults.append((ending, .reply(reply), times)) }
  }

  /// Answers them with a 400, as for a parameter or an account that Stripe will not take.
  public func refuse(_ message: String, param: String? = nil, at ending: String = "", times: Int = .max) {
    let reply: HTTPResponse = FakeStripeError(400, message, param: param).response
    state.withLock { $0.faults.append((ending, .reply(reply), times)) }
  }

  /// Ends every fault.
  public func heal() { state.withLock { $0.faults = [] } }

  /// Makes this the only key that works.
  public func rollKey(to key: String) { state.withLock { $0.secretKey = key } }

  /// Lets a day pass for the idempotency keys.
  public func forgetKeys() { state.withLock { $0.stored = [:] } }

  /// The `Stripe-Signature` header for a body.
  public static func signature(of body: [UInt8], at time: Timestamp, secret: String = webhookSecret) throws -> String {
    let seconds = time.milliseconds / 1000
    return "t=\(seconds),v1=\(try Sodium().hmacSHA256(Array("\(seconds).".utf8) + body, key: Array(secret.utf8)).hex)"
  }

  public func bodyLimit(for head: HTTPRequestHead) -> Int { Limits.bodyBytes }

  public func respond(to head: HTTPRequestHead, body: [UInt8]) -> HTTPResponse {
    let target = head.target.split(separator: "?", maxSplits: 1)
    let request = Received(
      line: "\(head.method) \(target.first ?? "")",
      form: Self.decode(target.count == 2 ? Array(target[1].utf8) : body), key: head.headers["idempotency-key"])
    guard head.headers["authorization"] == "Bearer \(state.withLock { $0.secretKey })" else {
      return FakeStripeError(401, "Invalid API Key provided: \(head.headers["authorization"] ?? "")").response
    }
    guard head.headers["stripe-version"] != nil else { return FakeStripeError(400, "Pin a version.").response }
    return state.withLock { state in
      state.received.append(request)
      var fault: Fault?
      if let index = state.faults.firstIndex(where: { $0.times > 0 && request.line.hasSuffix($0.ending) }) {
        state.faults[index].times -= 1
        switch state.faults[index].trouble {
        case .fault(let injected): fault = injected
        case .reply(let reply): return reply
        }
      }
      return Self.answer(request, despite: fault, &state)
    }
  }

  private static func answer(_ request: Received, despite fault: Fault?, _ state: inout State) -> HTTPResponse {
    switch fault {
    case .down: return hangUp
    case .status(let status, let shouldRetry):
      var reply = FakeStripeError(status, "Not now.", type: "api_error").response
      reply.headers["Stripe-Should-Retry"] = shouldRetry.map(String.init)
      return reply
    case .dropsReply:
      _ = answer(request, despite: nil, &state)
      return hangUp
    case .preceded(let change): change(&state.account)
    case .storedError, nil: break
    }
    if let first = request.key.flatMap({ state.stored[$0] }) {
      let isSame = first.request.line == request.line && first.request.form == request.form
      return isSame
        ? first.reply : FakeStripeError(400, "The key had other parameters.", type: "idempotency_error").response
    }
    var reply: HTTPResponse
    if case .storedError(let acts) = fault {
      if acts { _ = state.account.respond(to: request) }
      reply = FakeStripeError(500, "Something went wrong.", type: "api_error").response
      reply.headers["Stripe-Should-Retry"] = "false"
    } else {
      reply = state.account.respond(to: request)
    }
    if let key = request.key { state.stored[key] = (request, reply) }
    return reply
  }

  private static func decode(_ form: [UInt8]) -> [String: String] {
    form.split(separator: UInt8(ascii: "&")).reduce(into: [:]) { fields, pair in
      let parts = pair.split(separator: UInt8(ascii: "=")).compactMap { String(percentEncoded: $0, plusIsSpace: true) }
      if let name = parts.first { fields[name] = parts.count == 2 ? parts[1] : "" }
    }
  }
}

/// A refusal in Stripe's shape.
struct FakeStripeError: Error {
  let status: Int
  let json: JSON

  init(
    _ status: Int, _ message: String, type: String = "invalid_request_error", code: String? = nil, param: String? = nil
  ) {
    self.status = status
    json = [
      "type": .string(type), "message": .string(message), "code": code.map(JSON.string) ?? .null,
      "param": param.map(JSON.string) ?? .null,
    ]
  }

  var response: HTTPResponse { HTTPResponse(status: status, json: ["error": json]) }
}
