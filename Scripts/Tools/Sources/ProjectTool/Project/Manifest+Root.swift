import Foundation

extension Manifest {
  /// What `swift package dump-package` prints.
  private struct Dump: Decodable {
    struct Dependency: Decodable {
      struct Local: Decodable { let path: String }
      let fileSystem: [Local]?
    }

    /// `{"product": ["BusDriver", "CoreServicesImplementation", …]}`, whatever its kind: the name comes first.
    struct Name: Decodable {
      let text: String
      init(from decoder: any Decoder) throws {
        var parts = try decoder.unkeyedContainer()
        text = try parts.decode(String.self)
      }
    }

    struct Target: Decodable {
      let name: String
      let type: String
      let path: String?
      let dependencies: [[String: Name]]
      let providers: [[String: [[String]]]]?
    }

    let dependencies: [Dependency]
    let targets: [Target]
  }

  /// The root manifest works its targets out from a list of features, so SwiftPM has to run it.
  init(rootOf folder: Folder) throws {
    let file = try folder.source(at: "Package.swift")
    let root = URL(fileURLWithPath: folder.root).resolvingSymlinksInPath().path + "/"
    let dump = try JSONDecoder().decode(Dump.self, from: Self.dump(root))
    func mention(_ name: String) -> Mention {
      let line = file.tokens.first { $0.kind == .string && $0.text == name }?.line
      return Mention(name: name, location: Location(path: file.path, line: line ?? 1))
    }

    path = file.path
    dependencies = dump.dependencies.map { dependency in
      guard let local = dependency.fileSystem?.first else { return (mention("a remote package"), nil) }
      let path = URL(fileURLWithPath: local.path).resolvingSymlinksInPath().path
      let relative = path.hasPrefix(root) ? String(path.dropFirst(root.count)) : nil
      return (mention(relative ?? path), relative)
    }
    declarations = dump.targets.map { target in
      Declaration(
        name: target.name, location: mention(target.name).location,
        folder: Folder.path("", target.path ?? "Sources/\(target.name)"), isTest: target.type == "test",
        isSystemLibrary: target.type == "system",
        dependencies: target.dependencies.flatMap(\.values).map { mention($0.text) },
        providers: Set((target.providers ?? []).flatMap(\.keys)))
    }
  }

  private static func dump(_ root: String) throws -> Data {
    // With a folder of its own, it does not wait for a build's lock.
    let scratch = FileManager.default.temporaryDirectory.appendingPathComponent("manifest-\(UUID())")
    defer { try? FileManager.default.removeItem(at: scratch) }
    let (process, output) = (Process(), Pipe())
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["swift", "package", "--package-path", root, "--scratch-path", scratch.path, "dump-package"]
    process.standardOutput = output
    try process.run()
    let data = output.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    guard process.terminationStatus == 0 else { throw Failure("SwiftPM cannot run \(root)Package.swift.") }
    return data
  }
}
