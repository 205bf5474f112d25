import CatalogInterface
import Models

/// The promotions that need no code, found by what they cover, so that those for other goods cost a basket nothing.
struct AutomaticPromotions {
  private let rules: [PromotionRule]
  private var forEverything: [Int] = []
  private var byVariant: [VariantID: [Int]] = [:]
  private var byTag: [String: [Int]] = [:]

  init(_ rules: [PromotionRule]) {
    self.rules = rules
    for (index, rule) in rules.enumerated() {
      if rule.variants.isEmpty, rule.tags.isEmpty { forEverything.append(index) }
      for variant in rule.variants { byVariant[variant, default: []].append(index) }
      for tag in rule.tags { byTag[tag.lowercased(), default: []].append(index) }
    }
  }

  func covering(_ variants: some Collection<CatalogVariant>) -> [PromotionRule] {
    guard forEverything.count < rules.count else { return rules }
    var found = Set(forEverything)
    for variant in variants {
      found.formUnion(byVariant[variant.id] ?? [])
      for tag in variant.tags { found.formUnion(byTag[tag.lowercased()] ?? []) }
    }
    return found.sorted().map { rules[$0] }
  }
}
