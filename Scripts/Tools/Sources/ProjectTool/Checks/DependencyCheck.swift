/// Checks who may know whom, in imports and manifests alike.
struct DependencyCheck {
  private static let composers: Set<String> = ["ShopComposition", "SystemTests"]
  /// They would bring libedit or FoundationNetworking into the daemon.
  private static let clients: Set<String> = ["CEditline", "ShopClient", "ShopREPL"]
  /// The root package's library products.
  private static let entryPoints: Set<String> = ["ShopPrompt", "ShopServer"]

  let project: Project

  func violations() -> [Violation] {
    let betweenTargets = project.targets.flatMap { target in
      project.uses(by: target).compactMap { use in
        Self.rule(against: target, using: use.module).map { Violation($0, use.mention) }
      }
    }
    let inREPL: [Violation] = violations(of: .replLinksNoImplementation, linkedBy: "ShopREPL") {
      $0.package.part == .implementation || Self.composers.contains($0.name)
    }
    let inDaemon: [Violation] = violations(of: .daemonLinksNoClient, linkedBy: "shopd") {
      Self.clients.contains($0.name)
    }
    let pastPublic: [Violation] = project.targets.filter { $0.role == .outsideShop }.flatMap(\.files)
      .flatMap { $0.words { word, _ in word == "testable" } }.map { Violation(.shopsSeeProducts, $0) }
    return betweenTargets + project.packages.flatMap(violations(of:)) + inREPL + inDaemon + pastPublic
  }

  /// The rule that forbids one target to use another, if any does.
  private static func rule(against user: Target, using module: Target) -> Rule? {
    if user.isProduction, !module.isProduction { return .noMocksInProduction }
    if let rule = rule(against: user.package, using: module.package) { return rule }
    switch user.role {
    case .screens:
      let isShared = [.shared("Models"), .shared("CoreUI")].contains(module.package.owner)
      return module.role == .interface || isShared ? nil : .screensSeeInterfaces
    case .domain, .gateway: return module.role == .screens ? .domainWithoutScreens : nil
    case .mocks: return module.isFeatureImplementation ? .mocksWithoutImplementation : nil
    case .shared: return module.isDriver ? .sharedKnowsNoDriver : nil
    case .executable, .tests:
      let isOutsider = user.package.owner == .executables && !composers.contains(user.name)
      return isOutsider && module.isFeatureImplementation ? .onlyCompositionKnowsAll : nil
    case .outsideShop:
      return module.package.owner == .executables && !entryPoints.contains(module.name) ? .shopsSeeProducts : nil
    case .interface, .driver, .cLibrary, .app: return nil
    }
  }

  /// The rule that forbids every target of one package to use another package, if any does.
  private static func rule(against user: ProjectPackage, using other: ProjectPackage) -> Rule? {
    guard user.folder != other.folder, user.owner != .executables else { return nil }
    let isOtherFeature = other.feature != nil && other.owner != user.owner
    if case .outsideShop = user.owner {
      let isForModules = [.executables, .shared("Models"), .shared("CoreUI")].contains(other.owner)
      return isForModules || other.part == .interface ? nil : .shopsSeeProducts
    }
    if other.owner == .executables { return .packagesKnowNoExecutable }
    if case .app = user.owner {
      let isForClients = [.shared("Models"), .shared("ShopClient")].contains(other.owner)
      return isForClients || other.part == .interface ? nil : .appsSeeInterfaces
    }
    if user.feature == nil, isOtherFeature { return .sharedKnowsNoFeature }
    if user.part == .interface || user.part == .implementation, other.part == .tests { return .noMocksInProduction }
    if user.part == .interface, other.part == .implementation || isOtherFeature { return .thinInterface }
    guard user.feature != nil, other.part == .implementation else { return nil }
    if isOtherFeature { return .separateFeatures }
    return other.owner == .core && user.part != .tests ? .noDriversInFeatures : nil
  }

  private func violations(of package: ProjectPackage) -> [Violation] {
    (package.manifest?.dependencies ?? []).compactMap { dependency in
      guard let other = project.packages.first(where: { $0.folder == dependency.folder }) else { return nil }
      return Self.rule(against: package, using: other).map { Violation($0, dependency.mention) }
    }
  }

  /// Follows everything that a target links, and reports each step that reaches a forbidden one.
  private func violations(of rule: Rule, linkedBy root: String, isForbidden: (Target) -> Bool) -> [Violation] {
    var found: [Violation] = []
    var visited: Set<String> = [root]
    var pending: [Target] = project.targets.filter { $0.name == root }
    while let target = pending.popLast() {
      for (module, mention) in project.uses(by: target) {
        if isForbidden(module) {
          found.append(Violation(rule, mention))
        } else if visited.insert(module.name).inserted {
          pending.append(module)
        }
      }
    }
    return found
  }
}
