import CatalogInterface
import Models

/// A promotion that might bear on a basket: an automatic one, or one whose code the basket has.
struct Candidate: Equatable {
  let rule: PromotionRule
  /// Set if it has no use left, in all or for this buyer.
  var shortage: CodeRejection?
}

/// Decides which candidates apply to a basket, runs them, and can say why a code did not.
struct PromotionRun {
  let discounting: Discounting
  /// The promotions that were run, in order, each with its offer.
  private let runs: [(rule: PromotionRule, offer: Offer)]
  /// The merchant's own discount. It is no promotion, so it has no uses to count.
  private let grant: Offer?
  private let candidates: [Candidate]
  private let currency: Currency
  private var rejections: [PromotionID: CodeRejection] = [:]

  /// `variants` has `nil` for each of the goods that cannot be bought.
  init(
    _ candidates: [Candidate], on goods: [Goods], variants: [CatalogVariant?], in market: MarketSummary,
    at now: Timestamp, terms: Basket.Terms? = nil
  ) {
    var runs: [(rule: PromotionRule, offer: Offer)] = []
    for candidate in candidates.sorted(by: { ($0.rule.priority, $0.rule.id) < ($1.rule.priority, $1.rule.id) }) {
      let rule = candidate.rule
      if now < rule.period.startsAt ?? now {
        rejections[rule.id] = .notStarted
      } else if let end = rule.period.endsAt, end <= now {
        rejections[rule.id] = .ended
      } else if var offer = rule.offer(on: variants, in: market) {
        // Any other reason replaces this one below: a used-up code stops a checkout only if it would have applied.
        rejections[rule.id] = candidate.shortage
        offer.hasUseLeft = candidate.shortage == nil
        runs.append((rule, offer))
      } else {
        rejections[rule.id] = .otherMarket
      }
    }
    let granted: Offer.Benefit? =
      terms?.percentOff.map { .percent($0) } ?? terms?.amountOff.map { .fixed($0.minorUnits) }
    grant = granted.map { Offer(benefit: $0, eligible: variants.indices.filter { variants[$0] != nil }) }
    discounting = Discounting(goods, offers: runs.map(\.offer) + [grant].compactMap(\.self))
    for (run, outcome) in zip(runs, discounting.outcomes) {
      switch outcome {
      case .applied, .usedUp: break
      case .noEligibleLine: rejections[run.rule.id] = .noEligibleLine
      case .belowMinimum: rejections[run.rule.id] = .belowMinimum
      case .notCombinable: rejections[run.rule.id] = .notCombinable
      }
    }
    self.runs = runs
    self.candidates = candidates
    currency = market.currency
  }

  /// What each promotion took off each line, and off the whole basket. Those that took nothing are left out.
  func discounts(shippingWaived: Int) -> (byLine: [[Discount]], whole: [Discount]) {
    var byLine: [[Discount]] = discounting.bases.map { _ in [] }
    var whole: [Discount] = []
    for (index, run) in runs.enumerated() {
      guard case .applied(let cuts) = discounting.outcomes[index] else { continue }
      func discount(_ amount: Int) -> Discount {
        Discount(promotionId: run.rule.id, code: run.rule.code, amount: Money(amount), name: run.rule.name)
      }
      for (line, cut) in zip(run.offer.eligible, cuts) where cut > 0 { byLine[line].append(discount(cut)) }
      let sum = cuts.reduce(index == discounting.freeShippingOffer ? shippingWaived : 0, +)
      if sum > 0 { whole.append(discount(sum)) }
    }
    if let grant, case .applied(let cuts) = discounting.outcomes.last {
      for (line, cut) in zip(grant.eligible, cuts) where cut > 0 {
        byLine[line].append(Discount(promotionId: "draft", amount: Money(cut)))
      }
    }
    return (byLine, whole)
  }

  func status(of code: String) -> CodeStatus {
    let rule = candidates.first { $0.rule.code?.normalizedCode == code }?.rule
    guard let reason = rule.map({ rejections[$0.id] }) ?? .unknown else {
      return CodeStatus(code: rule?.code ?? code, applied: true)
    }
    let detail =
      switch reason {
      case .notStarted: say("This code is not valid yet.")
      case .ended: say("This code has expired.")
      case .otherMarket: say("This code is not valid in this market.")
      case .noEligibleLine: say("This code covers nothing in the cart.")
      case .belowMinimum: say("This code needs a subtotal of \(currency.format(rule?.minSubtotals[currency] ?? 0)).")
      case .notCombinable: say("This code cannot be combined with another offer on the cart.")
      case .exhausted: say("This code has been used up.")
      case .customerLimit: say("You have used this code as often as it allows.")
      default: say("There is no such code.")
      }
    return CodeStatus(code: rule?.code ?? code, applied: false, reason: reason, detail: detail)
  }
}
