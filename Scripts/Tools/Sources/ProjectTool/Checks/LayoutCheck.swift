/// Checks that folders are where the design puts them.
struct LayoutCheck {
  private static let topLevel: Set<String> = [
    "Package.swift", "README.md", "Executables", "Packages", "Scripts", "docs",
  ]

  let project: Project

  func violations() -> [Violation] {
    strays(in: "", allowed: Self.topLevel, rule: .topLevel) + project.packages.flatMap(violations(of:))
  }

  private func violations(of package: ProjectPackage) -> [Violation] {
    guard package.owner != .executables else { return [] }
    var found = strays(
      in: package.folder, allowed: ["Package.swift", "README.md", "Sources", "Tests"], rule: .packageLayout)
    let manifest = Location(path: "\(package.folder)/Package.swift")
    guard package.part != nil else {
      return package.manifest == nil ? found + [Violation(.packageLayout, package.name, at: manifest)] : found
    }

    // CoreServicesImplementation is one target for each driver, and none has the package's name.
    let hasTarget = project.targets.contains {
      $0.package.folder == package.folder && ($0.name == package.name || $0.isDriver)
    }
    if package.manifest == nil || !hasTarget { found.append(Violation(.threePackages, package.name, at: manifest)) }
    let siblings = project.packages.filter { $0.owner == package.owner }.map(\.name)
    return found + strays(in: Folder.path(package.folder, ".."), allowed: Set(siblings), rule: .threePackages)
  }

  private func strays(in folder: String, allowed: Set<String>, rule: Rule) -> [Violation] {
    project.folder.names(in: folder).filter { !allowed.contains($0) }
      .map { Violation(rule, $0, at: Location(path: Folder.path(folder, $0))) }
  }
}
