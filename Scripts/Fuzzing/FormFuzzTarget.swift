import Foundation
import Models

private let requests: [any Request.Type] = contracts.flatMap(\.requests).filter { $0.route != nil && $0.kind.writes }
private let multipart: String = "multipart/form-data; boundary=edge"

/// What libFuzzer calls with each input: a message's name, a line end and a form, which is multipart if it starts with `--`.
///
/// Any trap is a finding, and so is a refusal that is not a 4xx.
@_cdecl("LLVMFuzzerTestOneInput")
public func testOneInput(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  examine(start, count) { input in
    let name = input.prefix { $0 != UInt8(ascii: "\n") }
    guard let request = requests.first(where: { $0.name.utf8.elementsEqual(name) }) else { return }
    let shape: Schema = schema(of: request)
    let body = Array(input.dropFirst(name.count + 1))
    _ = try? PostedForm(query: body.prefix(32 << 10)).fields(of: shape)
    guard let form = try? PostedForm(body: body, contentType: body.starts(with: "--".utf8) ? multipart : "") else {
      return
    }
    do {
      _ = try form.message(request, currency: "USD")
    } catch {
      guard let problem = error as? Problem, problem.status < 500 else {
        fatalError("It is not the client's: \(error)")
      }
      _ = (shape.example.members ?? []).map(\.key).reduce(problem, form.locating)
    }
  }
}

/// Starts the corpus with both kinds of form for each message, with every field filled in.
@_cdecl("LLVMFuzzerInitialize")
public func writeSeeds(_: UnsafeRawPointer, _: UnsafeRawPointer) -> CInt {
  for request in requests {
    let fields = fields(of: schema(of: request).example, at: [])
    let parts = fields.map { "--edge\r\nContent-Disposition: form-data; name=\"\($0)\"\r\n\r\n\($1)\r\n" }
    let forms = [fields.map { "\($0)=\($1.percentEncoded)" }.joined(separator: "&"), parts.joined() + "--edge--"]
    for (index, form) in forms.enumerated() {
      let seed = Data("\(request.name)\n\(form)".utf8)
      precondition(FileManager.default.createFile(atPath: "corpus/\(request.name)-\(index)", contents: seed))
    }
  }
  return 0
}

private func schema(of request: any Request.Type) -> Schema {
  do { return try request.schema } catch { fatalError("\(request.name) has no schema: \(error)") }
}

private func fields(of json: JSON, at path: [String]) -> [(name: String, value: String)] {
  switch json {
  case .object(let members): members.flatMap { fields(of: $0.value, at: path + [$0.key]) }
  case .array(let items): items.enumerated().flatMap { fields(of: $1, at: path + [String($0)]) }
  default: [(path.joined(separator: "."), json.string ?? json.description)]
  }
}
