import Models
import PricingInterface

/// Modules' raters and calculators. Nothing that they return is used before it is checked.
struct OutsideRules {
  private static let mostAnswers: Int = 50
  private static let idRule: TextRule = TextRule(length: 1...62, format: .slug)
  private static let nameRule: TextRule = TextRule(length: 1...100)
  /// The longest `shippingMethod` that a checkout takes.
  private static let longestOptionID: Int = 64

  var raters: [any ShippingRater] = []
  var calculators: [any TaxCalculator] = []

  func requireDistinctIDs() throws(Problem) {
    var seen: Set<String> = []
    for rater in raters {
      if let complaint = Self.idRule.complaint(about: rater.id) { throw Self.fault(of: rater, "its id \(complaint)") }
      guard seen.insert(rater.id).inserted else { throw Self.fault(of: rater, "another has its id, \(rater.id)") }
    }
  }

  /// A market's own ids have no colon, so none of these can be taken for one.
  func options(for shipment: Shipment) throws(Problem) -> [ShippingOption] {
    var all: [ShippingOption] = []
    for rater in raters {
      let options: [ShippingOption] = rater.options(for: shipment)
      if let fault = Self.fault(in: options, from: rater.id) { throw Self.fault(of: rater, fault) }
      all += options.map {
        ShippingOption(
          id: "\(rater.id):\($0.id)", name: $0.name, price: $0.price, minDays: $0.minDays, maxDays: $0.maxDays)
      }
    }
    return all
  }

  func charges(for basket: TaxableBasket) throws(Problem) -> [TaxCharge]? {
    for calculator in calculators {
      guard let charges = calculator.charges(for: basket) else { continue }
      if let fault = Self.fault(in: charges, on: basket) { throw Self.fault(of: calculator, fault) }
      return charges
    }
    return nil
  }

  private static func fault(in options: [ShippingOption], from rater: String) -> String? {
    guard options.count <= mostAnswers else { return "it offers more than \(mostAnswers) options" }
    guard Set(options.map(\.id)).count == options.count else { return "two of its options have one id" }
    for option in options {
      if let complaint = idRule.complaint(about: option.id) { return "an option's id \(complaint)" }
      guard "\(rater):\(option.id)".count <= longestOptionID else { return "the id \(option.id) is too long" }
      if let complaint = nameRule.complaint(about: option.name) { return "the name of \(option.id) \(complaint)" }
      guard (0...Limits.amount).contains(option.price.minorUnits) else { return "\(option.id) costs \(option.price)" }
    }
    return nil
  }

  private static func fault(in charges: [TaxCharge], on basket: TaxableBasket) -> String? {
    guard charges.count <= mostAnswers else { return "it makes more than \(mostAnswers) charges" }
    let known: Set<LineID> = Set(basket.items.map(\.id))
    for charge in charges {
      if let complaint = nameRule.complaint(about: charge.name) { return "a charge's name \(complaint)" }
      guard known.isSuperset(of: charge.items.keys) else { return "\(charge.name) is on an item that is not there" }
    }
    let taxed: [(name: String, amount: Money, parts: [Money])] =
      basket.items.map { item in (item.id.rawValue, item.amount, charges.compactMap { $0.items[item.id] }) }
      + [("shipping", basket.shipping, charges.map(\.shipping))]
    for (name, amount, parts) in taxed {
      if let part = parts.first(where: { $0 < 0 || $0 > amount }) {
        return "it puts a tax of \(part) on \(name), which costs \(amount)"
      }
      if basket.market.pricesIncludeTax, parts.reduce(0, +) > amount {
        return "it finds more tax in \(name) than the \(amount) that it costs"
      }
    }
    return nil
  }

  private static func fault(of module: Any, _ fault: String) -> Problem {
    Problem(.internal, "The shop's \(type(of: module)) is faulty: \(fault).")
  }
}
