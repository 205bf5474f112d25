import Models

/// What tells a variant from its siblings when no id is given.
struct VariantIdentity: Hashable {
  let sku: String?
  let options: Set<VariantOption>

  init(sku: String?, options: [VariantOption]) {
    self.sku = sku
    self.options = Set(options)
  }
}

/// Pairs the variants of a put or an import with those that their product has.
struct VariantMatcher {
  private let wanted: [VariantIdentity]
  private let existing: [VariantRecord]
  private var matches: [Int: Int]
  private var taken: Set<Int>

  /// The index in `existing` for each index in `wanted` that is not new.
  ///
  /// - Parameter known: The pairs that ids have settled already.
  static func match(_ wanted: [VariantIdentity], to existing: [VariantRecord], known: [Int: Int] = [:]) -> [Int: Int] {
    guard !existing.isEmpty else { return known }
    var matcher = VariantMatcher(wanted: wanted, existing: existing, matches: known, taken: Set(known.values))
    matcher.pair { $0 }
    matcher.pair { $0.sku }
    matcher.pair { $0.options }
    return matcher.matches
  }

  /// A key that siblings share proves nothing: pairing by it could turn the S in someone's cart into an L.
  private mutating func pair<Key: Hashable>(by key: (VariantIdentity) -> Key?) {
    let seekers = Dictionary(grouping: wanted.indices) { key(wanted[$0]) }
    for isArchived in [false, true] {
      let candidates = Dictionary(grouping: existing.indices.filter { existing[$0].isArchived == isArchived }) {
        key(VariantIdentity(sku: existing[$0].sku, options: existing[$0].options))
      }
      for (shared, indices) in seekers where shared != nil && indices.count == 1 && matches[indices[0]] == nil {
        guard let found = candidates[shared], found.count == 1, taken.insert(found[0]).inserted else { continue }
        matches[indices[0]] = found[0]
      }
    }
  }
}
