import Foundation

/// What to run, from arguments such as `scenario=journey port=8080 daemon=4242 seconds=20`.
struct Settings: Sendable {
  enum Scenario: String {
    case baseline, journey, largeCart, browse
  }

  let scenario: Scenario
  let port: UInt16
  /// The process whose CPU time and memory are read.
  let daemon: Int
  let seconds: Int
  let shoppers: Int
  /// Journeys begun each second, whether or not earlier ones have ended. 0 is as many as the shoppers can.
  let rate: Int
  let products: Int
  let lines: Int
  /// Whether every cart begins with the same variant.
  let sharesVariant: Bool
  let sendsKeys: Bool
  let expectsRefusals: Bool
  /// What `browse` asks for, at random. The argument names a file with one on each line.
  let paths: [String]
  /// One more line for each request, such as a cookie.
  let header: String
  /// Keeps one run's idempotency keys from being another's.
  let runName: Int32 = getpid()

  init(_ arguments: some Sequence<String>) throws {
    var values: [Substring: String] = [:]
    for argument in arguments {
      let parts = argument.split(separator: "=", maxSplits: 1)
      guard parts.count == 2 else { throw Failure("\(argument) is not NAME=VALUE") }
      values[parts[0]] = String(parts[1])
    }
    func take<Value: LosslessStringConvertible>(_ name: Substring, or fallback: Value? = nil) throws -> Value {
      guard let value = values.removeValue(forKey: name).map(Value.init) ?? fallback else {
        throw Failure("\(name) is missing or wrong")
      }
      return value
    }
    func count(_ name: Substring, or fallback: UInt32? = nil) throws -> Int { Int(try take(name, or: fallback)) }
    guard let scenario = Scenario(rawValue: try take("scenario")) else { throw Failure("There is no such scenario") }
    self.scenario = scenario
    port = try take("port")
    daemon = try count("daemon")
    seconds = try max(1, count("seconds"))
    shoppers = try max(1, count("shoppers", or: 64))
    rate = try count("rate", or: 0)
    products = try max(1, count("products", or: 1000))
    lines = try count("lines", or: 1)
    sharesVariant = try take("sharesVariant", or: false)
    sendsKeys = try take("sendsKeys", or: false)
    expectsRefusals = try take("expectsRefusals", or: false)
    paths =
      try values.removeValue(forKey: "paths")
      .map { try String(contentsOfFile: $0, encoding: .utf8).split(separator: "\n").map(String.init) } ?? ["/"]
    header = values.removeValue(forKey: "header").map { $0 + "\r\n" } ?? ""
    if let unknown = values.keys.first { throw Failure("There is no setting \(unknown)") }
  }
}
