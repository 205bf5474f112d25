/// Finds what would break a program that was written against the old API.
struct Compatibility {
  private let old: API
  private let moves: Moves
  /// By module, then by owner.
  private let current: [String: [String: [Declaration]]]

  init(old: API, new: API) {
    let moves = Moves(from: old, to: new)
    self.old = old
    self.moves = moves
    current = new.modules.mapValues { Dictionary(grouping: $0.map(moves.renamed), by: \.owner) }
  }

  func breaks() -> [Finding] {
    old.modules.sorted { $0.key < $1.key }.flatMap { module, declarations -> [Finding] in
      guard current[module] != nil else { return [Finding(module: module, rule: .productRemoved)] }
      return Dictionary(grouping: declarations, by: \.owner).sorted { $0.key < $1.key }.flatMap { owner, released in
        let before = released.map(moves.renamed).sorted()
        // A moved type may leave members behind in an extension.
        let homes = Set([module, moves.home(of: owner, in: module) ?? module])
        let after = homes.flatMap { current[$0]?[before[0].owner] ?? [] }.sorted()
        return losses(before, after, in: module) + demands(before, after, in: module)
      }
    }
  }

  private func losses(_ before: [Declaration], _ after: [Declaration], in module: String) -> [Finding] {
    // The members of a type that is gone are not worth a finding each.
    if let type = before.first(where: \.isType), !after.contains(where: \.isType) {
      return [Finding(module: module, rule: .removed, declaration: type)]
    }
    let added = after.filter { !before.contains($0) }
    return before.filter { old in !after.contains(old) && !after.contains { $0.serves(usersOf: old) } }.map { lost in
      if lost.text.hasPrefix(Declaration.conformance) {
        return Finding(module: module, rule: .conformanceRemoved, declaration: lost)
      }
      let successors = added.filter { $0.name == lost.name }
      return Finding(
        module: module, rule: successors.isEmpty ? .removed : .changed, declaration: lost, successors: successors)
    }
  }

  /// The additions that a `switch` or a conformer would have to follow.
  private func demands(_ before: [Declaration], _ after: [Declaration], in module: String) -> [Finding] {
    guard before.contains(where: \.isType) else { return [] }
    let cases = after.filter { new in new.isCase && !before.contains { $0.isCase && $0.name == new.name } }
    let released = obligations(in: before)
    return cases.map { Finding(module: module, rule: .newCase, declaration: $0) }
      + obligations(in: after).filter { !released.contains($0) }
      .map { Finding(module: module, rule: .newRequirement, declaration: $0) }
  }

  /// The requirements that have no default.
  private func obligations(in members: [Declaration]) -> [Declaration] {
    members.filter { member in
      guard member.isRequirement else { return false }
      if member.text.contains("associatedtype ") { return !member.text.contains(" = ") }
      return !members.contains { $0.isDefault(for: member) }
    }
  }
}
