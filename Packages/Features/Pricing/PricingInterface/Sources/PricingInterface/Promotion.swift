import Models

/// A rule that takes something off a basket. ``PutPromotion`` explains its fields.
public struct Promotion: Codable, Equatable, Sendable {
  /// What a promotion gives.
  public struct Kind: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let percent: Self = "percent"
    public static let fixed: Self = "fixed"
    public static let buyXGetY: Self = "buyXGetY"
    public static let freeShipping: Self = "freeShipping"
    public static let known: [Self] = [percent, fixed, buyXGetY, freeShipping]
  }

  public var id: PromotionID
  public var kind: Kind
  public var code: String?
  public var percent: Percent?
  public var amounts: [Currency: Money]?
  public var buy: Int?
  public var get: Int?
  public var variants: [VariantID]?
  public var tags: [String]?
  public var markets: [MarketID]?
  public var minSubtotals: [Currency: Money]?
  public var priority: Int
  public var exclusive: Bool
  public var usageLimit: Int?
  public var perCustomerLimit: Int?
  public var startsAt: Timestamp?
  public var endsAt: Timestamp?
  /// Uses by orders that are not cancelled.
  public var used: Int
  /// Uses that checkouts are holding. They count against `usageLimit` too.
  public var held: Int
  public var name: String?
  /// Handles; for a collection that has been deleted, its id.
  public var collections: [String]?

  public init(
    id: PromotionID, kind: Kind, code: String? = nil, percent: Percent? = nil, amounts: [Currency: Money]? = nil,
    buy: Int? = nil, get: Int? = nil, variants: [VariantID]? = nil, tags: [String]? = nil, markets: [MarketID]? = nil,
    minSubtotals: [Currency: Money]? = nil, priority: Int = 0, exclusive: Bool = false, usageLimit: Int? = nil,
    perCustomerLimit: Int? = nil, startsAt: Timestamp? = nil, endsAt: Timestamp? = nil, used: Int = 0, held: Int = 0,
    name: String? = nil, collections: [String]? = nil
  ) {
    self.id = id
    self.kind = kind
    self.code = code
    self.percent = percent
    self.amounts = amounts
    self.buy = buy
    self.get = get
    self.variants = variants
    self.tags = tags
    self.markets = markets
    self.minSubtotals = minSubtotals
    self.priority = priority
    self.exclusive = exclusive
    self.usageLimit = usageLimit
    self.perCustomerLimit = perCustomerLimit
    self.startsAt = startsAt
    self.endsAt = endsAt
    self.used = used
    self.held = held
    self.name = name
    self.collections = collections
  }
}
