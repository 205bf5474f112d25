import Foundation
import Models

/// Exits with 1 if a change would break a client, and with 2 if the work cannot be done.
@main
enum Command {
  private static let usage: String = """
    Usage: APITool format FILE     prints an OpenAPI document in lines, so that a change to it can be read
           APITool reference FILE  prints the message reference
           APITool breaks OLD NEW  prints each change that would break a client of OLD
    """

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    switch (arguments.first, arguments.count) {
    case ("format", 2): print(document(at: arguments[1]).json.indented())
    case ("reference", 2):
      print(
        MessageReference(api: document(at: arguments[1]) { try $0.withRequestsInPlace() }).lines.joined(separator: "\n")
      )
    case ("breaks", 3):
      let breaks = Compatibility(old: document(at: arguments[1]), new: document(at: arguments[2])).breaks()
      if !breaks.isEmpty { fail(breaks.joined(separator: "\n"), status: 1) }
    default: fail(usage, status: 2)
    }
  }

  private static func document(at path: String, _ adapt: (APIDocument) throws -> APIDocument = { $0 }) -> APIDocument {
    guard let data = FileManager.default.contents(atPath: path) else { fail("\(path) cannot be read.", status: 2) }
    do {
      return try adapt(APIDocument(JSON(parsing: Array(data))))
    } catch {
      fail("\(path) is not an OpenAPI document: \(error)", status: 2)
    }
  }

  private static func fail(_ message: String, status: Int32) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(status)
  }
}
