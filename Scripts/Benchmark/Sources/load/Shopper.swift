import Foundation

/// One client, which does its scenario over and over and times each step.
struct Shopper {
  private let connection: Connection
  private let settings: Settings
  private let number: Int
  private var random: UInt64
  /// When the next step was due, if that is not simply now. A late start then counts as waiting.
  var dueAt: ContinuousClock.Instant?
  var timings: [String: [Duration]] = [:]

  init(number: Int, settings: Settings) throws {
    connection = try Connection(port: settings.port, header: settings.header)
    self.settings = settings
    self.number = number
    random = UInt64(number)
  }

  mutating func perform() throws {
    switch settings.scenario {
    case .baseline: try step("write", "POST /rows/\(number)", "{}")
    case .journey: try buy(adding: 2, toCartOf: 1)
    case .browse: try step("get", "GET " + settings.paths[Int(next() % UInt64(settings.paths.count))])
    case .largeCart: try buy(adding: 0, toCartOf: settings.lines)
    }
  }

  private mutating func buy(adding added: Int, toCartOf lines: Int) throws {
    let first = Int(next() % UInt64(settings.products))
    let items = (0..<lines + added).map { line in
      let product = settings.sharesVariant && line == 0 ? 0 : (first + line * 7) % settings.products
      return #"{"variant":"SKU-\#(product)","quantity":1}"#
    }
    let cart = try step("create", "POST /v1/carts", #"{"items":[\#(items[..<lines].joined(separator: ","))]}"#)
      .text("id")
    for item in items[lines...] { try step("add", "POST /v1/carts/\(cart)/items", item) }
    try step("read", "GET /v1/carts/\(cart)")
    let checkout = try step(
      "start", "POST /v1/checkouts",
      #"{"cartId":"\#(cart)","email":"\#(next() % 1_000_000)@example.com","shippingAddress":"#
        + #"{"name":"A Shopper","line1":"1 Main St","city":"Albany","region":"NY","postcode":"12207","country":"US"}}"#)
    let done = try step(
      "complete", "POST /v1/checkouts/\(checkout.text("id"))/complete",
      #"{"expectedTotal":\#(checkout.total()),"payment":{"provider":"test","token":"ok"}}"#)
    guard try done.text("status") == "completed" else { throw Failure("No order was made: \(done)") }
  }

  @discardableResult
  private mutating func step(_ name: String, _ line: String, _ body: String = "") throws -> Reply {
    let key = settings.sendsKeys && !body.isEmpty ? "benchmark-\(settings.runName)-\(next())" : nil
    var start = dueAt.take() ?? .now
    var reply = try connection.send(line, body, idempotencyKey: key)
    for _ in 0..<300 where reply.status == 503 && settings.expectsRefusals {
      timings["refused", default: []].append(.now - start)
      // As Retry-After asks.
      Thread.sleep(forTimeInterval: 1)
      start = .now
      reply = try connection.send(line, body, idempotencyKey: key)
    }
    timings[name, default: []].append(.now - start)
    guard reply.status < 300 else { throw Failure("\(line) got \(reply)") }
    return reply
  }

  /// SplitMix64, seeded by the shopper's number, so that every run buys the same things.
  private mutating func next() -> UInt64 {
    random &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (random ^ random >> 30) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return mixed ^ mixed >> 31
  }
}
