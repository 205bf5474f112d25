/// Checks that each target of a feature's Implementation has one way in.
struct PublicTypeCheck {
  let project: Project

  func violations() -> [Violation] {
    project.targets.filter { [.domain, .screens, .gateway].contains($0.role) }.flatMap(violations(of:))
  }

  private func violations(of target: Target) -> [Violation] {
    let declarations = target.files.flatMap(\.publicDeclarations)
    let rule: Rule = target.role == .gateway ? .gatewayHasOnePublicType : .onlyBuilderIsPublic
    let expected =
      switch target.role {
      case .domain: "\(target.feature ?? "")Builder"
      case .screens: "\(target.name)Builder"
      default: target.name
      }
    // Only the domain's Builder has a fixed name.
    let alternative = declarations.first {
      target.role == .gateway || (target.role == .screens && $0.name.hasSuffix("Builder"))
    }
    let entrance = declarations.first { $0.name == expected } ?? alternative
    let extras = declarations.filter { $0 != entrance }.map { Violation(rule, $0) }
    guard entrance == nil else { return extras }
    let location = project.declarations(of: target).first?.location ?? Location(path: target.folder)
    return extras + [Violation(rule, "\(expected) is missing", at: location)]
  }
}
