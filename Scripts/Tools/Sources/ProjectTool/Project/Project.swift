/// The packages and targets of a checkout, found from its folders so that a manifest cannot hide any.
struct Project {
  let folder: Folder
  let rootManifest: Manifest
  let packages: [ProjectPackage]
  let targets: [Target]
  private let targetsByName: [String: Target]

  init(root: String) throws {
    try self.init(folder: Folder(root: root), rootManifest: Manifest(rootOf: Folder(root: root)))
  }

  init(folder: Folder, rootManifest: Manifest) throws {
    func package(_ path: String, _ owner: ProjectPackage.Owner, _ part: ProjectPackage.Part? = nil) throws
      -> ProjectPackage
    {
      let file = "\(path)/Package.swift"
      let manifest = folder.contains(file) ? Manifest(try folder.source(at: file), in: path) : nil
      return ProjectPackage(folder: path, owner: owner, part: part, manifest: manifest)
    }
    func threePackages(_ name: String, in parent: String, _ owner: ProjectPackage.Owner) throws -> [ProjectPackage] {
      try ProjectPackage.Part.allCases.map { try package("\(parent)/\(name)/\(name)\($0.rawValue)", owner, $0) }
    }

    self.folder = folder
    self.rootManifest = rootManifest
    var packages = [ProjectPackage(folder: "", owner: .executables, part: nil, manifest: rootManifest)]
    for name in folder.names(in: "Packages") {
      switch name {
      case "CoreServices": packages += try threePackages(name, in: "Packages", .core)
      case "Features":
        for feature in folder.names(in: "Packages/Features") {
          packages += try threePackages(feature, in: "Packages/Features", .feature(feature))
        }
      default: packages.append(try package("Packages/\(name)", .shared(name)))
      }
    }
    let apps = folder.names(in: "Executables").filter { folder.contains("Executables/\($0)/Package.swift") }
    packages += try apps.map { name in
      let app = try package("Executables/\(name)", .app(name))
      let usesRoot = app.manifest?.dependencies.contains { $0.folder == "" } ?? false
      return usesRoot ? try package(app.folder, .outsideShop(name)) : app
    }
    self.packages = packages
    targets = try packages.flatMap { package in
      try (package.owner == .executables ? ["Executables"] : ["Sources", "Tests"]).flatMap { parent in
        try folder.names(in: Folder.path(package.folder, parent))
          .filter { package.owner != .executables || !apps.contains($0) }
          .map { try Target(name: $0, in: parent, of: package, on: folder) }
      }
    }
    targetsByName = Dictionary(targets.map { ($0.name, $0) }) { first, _ in first }
  }

  /// Those whose names, events and tables are ours. No shop of ours has an outside shop's modules.
  var ownTargets: [Target] { targets.filter { $0.role != .outsideShop } }

  /// The project's module of this name; none for the toolchain's.
  func target(named name: String) -> Target? { targetsByName[name] }

  /// A suite has two: one in its package and one at the root.
  func declarations(of target: Target) -> [Manifest.Declaration] {
    let manifests = target.package.owner == .executables ? [rootManifest] : [target.package.manifest, rootManifest]
    return manifests.flatMap { $0?.declarations ?? [] }.filter { $0.folder == target.folder }
  }

  /// Each place where a target imports a project module or declares that it depends on one.
  func uses(by target: Target) -> [(module: Target, mention: Mention)] {
    (target.imports + declarations(of: target).flatMap(\.dependencies)).compactMap { mention in
      self.target(named: mention.name).map { ($0, mention) }
    }
  }
}
