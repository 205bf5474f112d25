import CoreServicesInterface
import Models
import PaymentsInterface

/// How Stripe is reached.
struct API: Sendable {
  /// Parameters differ between versions, so the account's default is never relied on.
  static let version: String = "2026-12-16.endive"
  static let secondsPerCall: Int = 10

  let base: String
  let secretKey: String
  let http: any HTTPClient
  let clock: any WallClock
  let pause: @Sendable (Duration) async throws -> Void

  /// Any key that does not say otherwise is taken to move real money.
  var isInTestMode: Bool { secretKey.hasPrefix("sk_test_") || secretKey.hasPrefix("rk_test_") }

  func call() -> Call { Call(api: self, deadline: clock.now.adding(seconds: Self.secondsPerCall)) }
}

/// The requests of one gateway call. They share a deadline, retries included.
struct Call {
  typealias Form = [String: String]

  private static let pauses: [Duration] = [.milliseconds(250), .milliseconds(1000)]
  private static let pageLimit: Int = 100

  let api: API
  let deadline: Timestamp

  func get(_ path: String, _ query: Form = [:]) async throws -> JSON {
    try await send(OutgoingRequest(method: .get, url: path + (query.isEmpty ? "" : "?" + encode(query))))
  }

  /// Only a request that is harmless to repeat may go without a key.
  func post(_ path: String, _ form: Form, key: String?) async throws -> JSON {
    var request = OutgoingRequest(method: .post, url: path, body: Array(encode(form).utf8))
    request.headers["Content-Type"] = "application/x-www-form-urlencoded"
    request.headers["Idempotency-Key"] = key
    return try await send(request)
  }

  /// Every page of a list, oldest first.
  func list(_ path: String, _ filter: Form) async throws -> [JSON] {
    var query = filter
    query["limit"] = "100"
    var found: [JSON] = []
    for _ in 0..<Self.pageLimit {
      let page = try await get(path, query)
      guard let items = page["data"]?.elements, let hasMore = page["has_more"]?.bool else { break }
      found += items
      guard hasMore else { return found.reversed() }
      query["starting_after"] = try items.last?.text("id")
    }
    throw UnknownOutcome("the list at \(path) could not be read to its end")
  }

  /// Sorted, so that a repeat is the same request.
  private func encode(_ form: Form) -> String {
    form.map { "\($0.key.percentEncoded)=\($0.value.percentEncoded)" }.sorted().joined(separator: "&")
  }

  private var secondsLeft: Int { min((deadline.milliseconds - api.clock.now.milliseconds) / 1000, API.secondsPerCall) }

  private func send(_ request: OutgoingRequest) async throws -> JSON {
    var request = request
    request.url = api.base + request.url
    request.headers["Authorization"] = "Bearer \(api.secretKey)"
    request.headers["Stripe-Version"] = API.version
    // The operator chose the address; no visitor has a say in it.
    request.allowsPrivateAddresses = true

    var pauses = Self.pauses[...]
    var failure: any Error = UnknownOutcome("there was no time left to ask")
    while case let seconds = secondsLeft, seconds > 0 {
      request.timeoutSeconds = seconds
      let isWorthRetrying: Bool
      do {
        let response = try await api.http.send(request)
        if let answer = try answer(in: response) { return answer }
        (failure, isWorthRetrying) = (self.failure(in: response), shouldRetry(request, after: response))
      } catch let error as DeliveryError {
        (failure, isWorthRetrying) = (UnknownOutcome(withoutKey(error.description)), true)
      }
      guard isWorthRetrying, secondsLeft > 1, let pause = pauses.popFirst() else { break }
      try await api.pause(pause)
    }
    throw failure
  }

  /// Returns `nil` unless the response settles whether the request was carried out.
  private func answer(in response: OutgoingResponse) throws -> JSON? {
    guard let json = try? JSON(parsing: response.body), json.members != nil else { return nil }
    if response.status == 200 { return json }
    guard [400, 402, 404].contains(response.status), response.headers["stripe-should-retry"] != "true",
      var error = json["error"], ["card_error", "invalid_request_error"].contains(error["type"]?.string)
    else { return nil }
    error["message"] = error["message"]?.string.map { .string(withoutKey($0)) }
    let refusal: Refusal = Refusal(status: response.status, error: error)
    // Real money may be on its way, so a test key's word that there is no such payment must not end it.
    if refusal.isMissing, response.status == 404, refusal.message.contains("exists in live mode") {
      throw GatewayError.keyRefused(
        cause: "It is a test key, and the shop has payments that were made with a live one.")
    }
    throw refusal
  }

  private func shouldRetry(_ request: OutgoingRequest, after response: OutgoingResponse) -> Bool {
    if let advice = response.headers["stripe-should-retry"].flatMap(Bool.init) { return advice }
    // Reads are most of the load, and each is made again later anyway.
    if response.status == 429 { return request.method == .post && response.headers["retry-after"] == nil }
    // A 200 gets here only if its body was cut short.
    return [200, 409].contains(response.status) || response.status >= 500
  }

  private func failure(in response: OutgoingResponse) -> any Error {
    switch response.status {
    case 401, 403: GatewayError.keyRefused(cause: "Stripe: \(withoutKey(summary(of: response))).")
    case 429: GatewayError.busy(seconds: response.headers["retry-after"].flatMap { Int($0) })
    default: UnknownOutcome(withoutKey(summary(of: response)))
    }
  }

  /// It leaves out Stripe's message, which quotes part of a key that it rejects.
  private func summary(of response: OutgoingResponse) -> String {
    let hints = [200: "the reply was not JSON", 401: "the secret key was rejected", 403: "the key lacks a permission"]
    let error = (try? JSON(parsing: response.body))?["error"]
    let details = [
      hints[response.status], error?["type"]?.string, error?["code"]?.string, response.headers["request-id"],
    ]
    return (["status \(response.status)"] + details.compactMap { $0 }).joined(separator: ", ")
  }

  private func withoutKey(_ text: String) -> String { text.replacing(api.secretKey, with: "[secret key]") }
}
