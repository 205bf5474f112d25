import Foundation

/// Exits with 1 if a change would break a program, and with 2 if the work cannot be done.
@main
enum Command {
  private static let usage: String = """
    Usage: SwiftAPITool record GRAPHS FOLDER     writes each module's public declarations to FOLDER/Module.txt
           SwiftAPITool breaks GRAPHS FOLDER...  prints each change that would break a user of what a FOLDER lists
    GRAPHS has a folder of symbol graphs for each module.
    """

  static func main() {
    let arguments = Array(CommandLine.arguments.dropFirst())
    do {
      switch (arguments.first, arguments.count) {
      case ("record", 3): try API(graphsIn: URL(filePath: arguments[1])).write(to: URL(filePath: arguments[2]))
      case ("breaks", 3...):
        let current = try API(graphsIn: URL(filePath: arguments[1]))
        let breaks = try arguments.dropFirst(2).map { URL(filePath: $0) }.flatMap { release in
          try Compatibility(old: API(listedIn: release), new: current).breaks()
            .map { "\(release.lastPathComponent): \($0)" }
        }
        if !breaks.isEmpty { fail(breaks.joined(separator: "\n"), status: 1) }
      default: fail(usage, status: 2)
      }
    } catch {
      fail("\(error)", status: 2)
    }
  }

  private static func fail(_ message: String, status: Int32) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(status)
  }
}
