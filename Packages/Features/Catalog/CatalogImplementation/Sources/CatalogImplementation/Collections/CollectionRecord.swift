import CatalogInterface
import Foundation
import Models

/// All that Catalog knows of a collection, but what is in it.
struct CollectionRecord: Sendable {
  struct Content: Codable, Equatable {
    var title: String
    var description: String
    var imageURL: String?
    var sort: ProductSort
    var seoTitle: String?
    var seoDescription: String?
    var translations: [String: Translation]
  }

  let id: CollectionID
  var handle: String
  var content: Content
  /// One that is picked by hand has none.
  var selection: Selection?
  /// While its rules are being tried on the catalog, the handle that they have reached.
  var filledTo: String?

  /// Only products that were picked by hand have places.
  var order: ProductSort {
    guard content.sort == .featured || content.sort == .relevance else { return content.sort }
    return selection == nil ? .featured : .title
  }
}

/// The rules that pick a collection's products.
struct Selection: Codable, Equatable {
  let rules: [CollectionRule]
  let match: CollectionRule.Match

  /// A price becomes a number with a currency, and anything else a text.
  init(_ rules: [CollectionRule], match: CollectionRule.Match?, currency: Currency) throws(Problem) {
    var checked: [CollectionRule] = []
    for (index, var rule) in rules.enumerated() {
      let text: String = (rule.value.json.string ?? rule.value.json.integer.map(String.init) ?? "").trimmed
      let wrong: [CollectionRule.Operator] = rule.field.isPrice ? [.contains, .notContains] : [.below, .above]
      guard !wrong.contains(rule.operator) else {
        let reason: String = rule.field.isPrice ? say("does not apply to a price") : say("applies only to a price")
        throw Problem(.invalid, field: "rules[\(index)].operator", reason)
      }
      if rule.field.isPrice {
        guard let amount = Int(text), (0...Limits.amount).contains(amount) else {
          throw Problem(
            .invalid, field: "rules[\(index)].value", "must be a whole number of minor units (1999 for 19.99)")
        }
        (rule.value.json, rule.currency) = (.integer(amount), rule.currency ?? currency)
      } else {
        if let complaint = TextRule(length: 1...255).complaint(about: text) {
          throw Problem(.invalid, field: "rules[\(index)].value", complaint)
        }
        (rule.value.json, rule.currency) = (.string(text), nil)
      }
      checked.append(rule)
    }
    (self.rules, self.match) = (checked, match ?? .all)
  }

  func admits(_ product: ProductRecord) -> Bool {
    match == .any ? rules.contains { $0.admits(product) } : rules.allSatisfy { $0.admits(product) }
  }
}

extension CollectionRule {
  fileprivate func admits(_ product: ProductRecord) -> Bool {
    let isNegated: Bool = self.operator == .notEquals || self.operator == .notContains
    if let currency, let bound = value.json.integer.map({ Money($0) }) {
      let prices: [Money] = product.liveVariants.compactMap {
        (field == .price ? $0.prices : $0.compareAtPrices)[currency]
      }
      return prices.contains {
        self.operator == .below ? $0 < bound : self.operator == .above ? $0 > bound : $0 == bound
      } != isNegated
    }
    let texts: [String?] =
      switch field {
      case .tag: product.tags
      case .title: [product.title]
      case .type: [product.details.type]
      case .vendor: [product.details.vendor]
      default: product.liveVariants.flatMap(\.options).map(\.value)
      }
    let (wanted, isWhole): (String, Bool) = (
      value.json.string?.tagKey ?? "", self.operator == .equals || self.operator == .notEquals
    )
    return texts.compactMap { $0?.tagKey }.contains { isWhole ? $0 == wanted : $0.contains(wanted) } != isNegated
  }
}
