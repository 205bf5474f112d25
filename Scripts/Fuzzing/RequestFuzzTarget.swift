import Models

private let router: Result<Router, any Error> = Result { try Router(contracts) }

/// What libFuzzer calls with each input: a method, a space, a target, a line end and a body.
///
/// Any trap is a finding. So is a refusal that is not a 4xx, and a request that changes when it is written and read again.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt { examine(start, count, with: read) }

private func read(_ input: [UInt8]) {
  let request: any Request
  do {
    request = try decode(input)
  } catch {
    guard let problem = (error as? any ProblemConvertible)?.problem, problem.status < 500,
      let json = try? JSON(encoding: problem), (try? JSON(parsing: json.serialized)) == json
    else { fatalError("The refusal is not a problem of the client's: \(error)") }
    return
  }
  checkRoundTrip(of: request)
}

private func checkRoundTrip<R: Request>(of request: R) {
  do {
    let json = try JSON(encoding: request)
    let again = try JSON(encoding: R(validating: json))
    guard again == json else { fatalError("\(json) became \(again)") }
  } catch {
    fatalError("A request that was accepted is then refused: \(error)")
  }
}

func decode(_ input: [UInt8]) throws -> any Request {
  let line = input.prefix { $0 != UInt8(ascii: "\n") }
  // The server refuses these before the gateway sees them.
  guard line.count <= 32 << 10, !String(decoding: line, as: UTF8.self).hasTooManyMarks else {
    throw Problem(.malformed, nil)
  }
  let method = line.prefix { $0 != UInt8(ascii: " ") }
  let target = try Target(String(decoding: line.dropFirst(method.count + 1), as: UTF8.self))
  let (endpoint, fields) = try router.get().match(String(decoding: method, as: UTF8.self), target)
  let headers = Dictionary(uniqueKeysWithValues: endpoint.route.headers.values.map { ($0.lowercased(), "a") })
  return try endpoint.decode(
    path: fields, query: target.query, headers: headers, body: Array(input.dropFirst(line.count + 1)))
}
