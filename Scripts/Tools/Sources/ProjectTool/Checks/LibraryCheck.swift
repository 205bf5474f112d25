import Foundation

/// Checks that C, and the unsafe Swift that it calls for, stay in their corner.
struct LibraryCheck {
  private static let platformLibraries: Set<String> = ["Glibc", "Musl", "Darwin"]
  private static let unsafeNames: Set<String> = [
    "OpaquePointer", "Unmanaged", "unsafeBitCast", "withUnsafeBytes", "withUnsafeMutableBytes",
    "withUnsafeTemporaryAllocation", "withCString", "withUTF8",
  ]

  let project: Project

  func violations() -> [Violation] {
    project.targets.filter { $0.role == .cLibrary }.flatMap(violations(ofLibrary:))
      + project.targets.filter { $0.isProduction && !$0.isDriver && !wrapsLibrary($0) }.flatMap(unsafeCode(in:))
  }

  private func violations(ofLibrary library: Target) -> [Violation] {
    let declarations = project.declarations(of: library)
    var found = declarations.filter { !$0.isSystemLibrary || !$0.providers.isSuperset(of: ["apt", "brew"]) }
      .map { Violation(.libraryProviders, $0.name, at: $0.location) }

    let importers = project.targets.filter { $0.isProduction && $0.imports.contains { $0.name == library.name } }
    // The REPL's line editor is a driver in all but place, so an executable may have a library of its own.
    let drivers = importers.filter {
      ($0.isDriver || $0.role == .executable || wrapsLibrary($0)) && $0.package.folder == library.package.folder
    }
    for importer in importers where drivers.map(\.name) != [importer.name] {
      found += importer.imports.filter { $0.name == library.name }.map { Violation(.oneDriverPerLibrary, $0) }
    }
    if importers.isEmpty {
      found += declarations.map { Violation(.oneDriverPerLibrary, "\($0.name) is unused", at: $0.location) }
    }
    return found
  }

  private static let jsonCoder: String = "Packages/Models/Sources/Models/JSON/"

  private func unsafeCode(in target: Target) -> [Violation] {
    target.files.filter { !(target.role == .executable && facesC($0)) && !$0.path.hasPrefix(Self.jsonCoder) }.flatMap {
      file in
      file.words { word, index in
        switch word {
        case "unchecked": file.tokens[code: index - 1] == "@"
        case "unsafe": file.tokens[code: index - 2] == "nonisolated"
        default: Self.unsafeNames.contains(word) || (word.contains("Unsafe") && word.hasSuffix("Pointer"))
        }
      }
    }
    .map { Violation(.unsafeCode, $0) }
  }

  /// A shared package may wrap a library that does no I/O, since nothing needs to stand in for that in a test.
  private func wrapsLibrary(_ target: Target) -> Bool {
    target.role == .shared
      && target.imports.compactMap { project.target(named: $0.name) }.contains {
        $0.role == .cLibrary && $0.package.folder == target.package.folder
      }
  }

  private func facesC(_ file: SourceFile) -> Bool {
    file.imports.contains {
      Self.platformLibraries.contains($0.name) || project.target(named: $0.name)?.role == .cLibrary
    }
  }
}
