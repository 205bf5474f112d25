/// A folder of sources that makes one module.
struct Target {
  /// What a module is for, which decides what it may import.
  enum Role {
    case shared, interface, domain, screens, gateway, driver, cLibrary, mocks, tests, executable, app, outsideShop
  }

  let name: String
  let folder: String
  let package: ProjectPackage
  let role: Role
  let files: [SourceFile]

  init(name: String, in parent: String, of package: ProjectPackage, on disk: Folder) throws {
    self.name = name
    self.package = package
    folder = Folder.path(package.folder, "\(parent)/\(name)")
    files = try disk.paths(under: folder, endingIn: ".swift").map(disk.source)
    role =
      switch (package.owner, package.part) {
      case _ where files.isEmpty && disk.contains("\(folder)/module.modulemap"): .cLibrary
      case _ where parent == "Tests": .tests
      case (.executables, _) where name.hasSuffix("Tests"): .tests
      case (_, .tests): .mocks
      case (_, .interface): .interface
      case (.core, _): .driver
      case (.feature, _): name == package.name ? .domain : name.hasSuffix("UI") ? .screens : .gateway
      case _ where name.hasSuffix("Mocks"): .mocks
      case (.executables, _): .executable
      case (.app, _): .app
      case (.outsideShop, _): .outsideShop
      case (.shared, _): .shared
      }
  }

  var feature: String? { package.feature }
  var imports: [Mention] { files.flatMap(\.imports) }
  var isProduction: Bool { role != .tests && role != .mocks }
  var isFeatureImplementation: Bool { feature != nil && package.part == .implementation }
  var isDriver: Bool { package.owner == .core && package.part == .implementation }
}
