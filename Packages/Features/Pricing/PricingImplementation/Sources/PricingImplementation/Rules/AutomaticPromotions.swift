import CatalogInterface
import Models

/// The promotions that need no code, found by what they cover, so that those for other goods cost a basket nothing.
struct AutomaticPromotions {
  private let rules: [PromotionRule]
  private var forEverything: [Int] = []
  private var byVariant: [VariantID: [Int]] = [:]
  private var byTag: [String: [Int]] = [:]
  private var byCollection: [CollectionID: [Int]] = [:]

  init(_ rules: [PromotionRule]) {
    self.rules = rules
    for (index, rule) in rules.enumerated() {
      if rule.coversEverything { forEverything.append(index) }
      for collection in rule.collections ?? [] { byCollection[collection, default: []].append(index) }
      for variant in rule.variants { byVariant[variant, default: []].append(index) }
      for tag in rule.tags { byTag[tag.lowercased(), default: []].append(index) }
    }
  }

  func covering(_ variants: some Collection<CatalogVariant>) -> [PromotionRule] {
    guard forEverything.count < rules.count else { return rules }
    var found = Set(forEverything)
    for variant in variants {
      found.formUnion(byVariant[variant.id] ?? [])
      for collection in variant.collections ?? [] { found.formUnion(byCollection[collection] ?? []) }
      for tag in variant.tags { found.formUnion(byTag[tag.lowercased()] ?? []) }
    }
    return found.sorted().map { rules[$0] }
  }
}
