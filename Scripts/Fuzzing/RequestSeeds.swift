import Foundation
import Models

/// Starts the corpus with a valid request for each message, with every field filled in.
@_cdecl("LLVMFuzzerInitialize")
public func writeSeeds(_: UnsafeRawPointer, _: UnsafeRawPointer) -> CInt {
  for request in contracts.flatMap(\.requests) {
    do {
      guard let seed = try Endpoint(request)?.seed else { continue }
      _ = try decode(seed)
      try Data(seed).write(to: URL(fileURLWithPath: "corpus/\(request.name)"))
    } catch {
      fatalError("There is no seed for \(request.name): \(error)")
    }
  }
  return 0
}

extension Endpoint {
  fileprivate var seed: [UInt8] {
    func text(_ json: JSON?) -> String { json?.string ?? json?.description ?? "" }
    let example = schema.example
    let path = route.path { text(example[$0]) }
    let rest = (example.members ?? []).filter {
      !route.pathFields.contains($0.key) && route.headers[$0.key] == nil
        && ![uploadField, route.headersField].contains($0.key)
    }
    let query = rest.map { "\($0.key)=\(text($0.value).percentEncoded)" }.joined(separator: "&")
    return Array("\(route.method.rawValue) \(path)\(hasJSONBody ? "\n\(JSON.object(rest))" : "?\(query)\n")".utf8)
  }
}
