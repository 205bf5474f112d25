/// Checks that the manifests tell the truth about the sources. SwiftPM does not: it compiles an undeclared
/// import whenever the module happens to be built already.
struct ManifestCheck {
  let project: Project

  func violations() -> [Violation] {
    project.packages.flatMap(violations(of:)) + project.targets.flatMap(violations(of:))
  }

  private func violations(of package: ProjectPackage) -> [Violation] {
    guard let manifest = package.manifest else { return [] }
    let outside = manifest.dependencies.filter { dependency in
      !project.packages.contains { $0.folder == dependency.folder }
    }
    // Borrowing another package's folder would link its code with no import to show for it.
    let misplaced = manifest.declarations.filter { declaration in
      guard let target = project.target(named: declaration.name), target.folder == declaration.folder else {
        return true
      }
      return target.package.folder != package.folder && !(package.owner == .executables && target.role == .tests)
    }
    return outside.map { Violation(.pathDependencies, $0.mention) }
      + misplaced.map { Violation(.packageLayout, $0.name, at: $0.location) }
  }

  private func violations(of target: Target) -> [Violation] {
    var found: [Violation] = []
    if let manifest = target.package.manifest, !manifest.declarations.contains(where: { $0.folder == target.folder }) {
      found.append(Violation(.packageLayout, target.name, at: Location(path: manifest.path)))
    }
    let root = project.rootManifest
    if target.role == .tests, !root.declarations.contains(where: { $0.isTest && $0.folder == target.folder }) {
      found.append(Violation(.rootRunsEverySuite, target.name, at: Location(path: root.path)))
    }
    let imports = target.imports.filter { project.target(named: $0.name) != nil }
    for declaration in project.declarations(of: target) {
      let declared = Set(declaration.dependencies.map(\.name))
      found += imports.filter { !declared.contains($0.name) }.map {
        Violation(.declaredImports, "\($0.name), missing from \(declaration.location.path)", at: $0.location)
      }
    }
    return found
  }
}
