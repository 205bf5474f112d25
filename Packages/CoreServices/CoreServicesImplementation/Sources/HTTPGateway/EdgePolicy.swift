import CoreServicesInterface
import Models

/// What the daemon believes of the network in front of it.
public struct EdgePolicy: Sendable {
  /// Proxies whose `X-Forwarded-For` is believed.
  public var trustedProxies: [IPNetwork]
  /// Sites whose pages may call the API from a browser, such as `https://shop.example.com`.
  public var allowedOrigins: [String]
  public var limitsRates: Bool

  public init(trustedProxies: [IPNetwork] = [], allowedOrigins: [String] = [], limitsRates: Bool = true) {
    self.trustedProxies = trustedProxies
    self.allowedOrigins = allowedOrigins
    self.limitsRates = limitsRates
  }

  /// The client for rate limits: the nearest hop that is not a trusted proxy. Anything beyond it may be made up.
  public func client(of head: HTTPRequestHead) -> String? {
    guard limitsRates, var address = head.peer.flatMap(IPNetwork.init(_:)) else { return nil }
    var hops = (head.headers["x-forwarded-for"] ?? "").split(separator: ",")
    while trustedProxies.contains(where: { $0.contains(address) }),
      let hop = hops.popLast().flatMap({ IPNetwork(forwarded: String($0)) })
    { address = hop }
    return address.subscriber
  }

  /// The client whose share of the server a request takes. A trusted proxy's connections are no one client's.
  func sharer(of head: HTTPRequestHead) -> String? {
    guard !trustedProxies.isEmpty else { return client(of: head) }
    let isProxy = head.peer.flatMap(IPNetwork.init(_:)).map { peer in trustedProxies.contains { $0.contains(peer) } }
    return isProxy == true && head.headers["x-forwarded-for"] == nil ? nil : client(of: head)
  }

  /// The answer to a browser that asks whether it may send a request, if that is what this is.
  func preflight(_ head: HTTPRequestHead) throws(Problem) -> HTTPResponse? {
    guard head.method == "OPTIONS", head.headers["access-control-request-method"] != nil else { return nil }
    guard allowedOrigin(of: head) != nil else {
      throw Problem(.forbidden, "This origin is not among the daemon's --allow-origin.")
    }
    let headers = [
      "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
      "Access-Control-Allow-Headers":
        "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Shop-Pass",
      "Access-Control-Max-Age": "7200",
    ]
    return HTTPResponse(status: 204, headers: headers, body: .bytes([]))
  }

  func share(_ response: inout HTTPResponse, with head: HTTPRequestHead) {
    if !allowedOrigins.isEmpty { response.headers["Vary"] = "Origin" }
    guard let origin = allowedOrigin(of: head) else { return }
    response.headers["Access-Control-Allow-Origin"] = origin
    response.headers["Access-Control-Expose-Headers"] = "ETag, Request-Id, Retry-After"
  }

  private func allowedOrigin(of head: HTTPRequestHead) -> String? {
    allowedOrigins.first { $0 == head.headers["origin"] }
  }
}
