import Models

/// What stands between a new shop and its first sale.
public struct Checklist: Codable, Equatable, Sendable {
  /// One thing to do.
  public struct Step: Choice {
    public let rawValue: String

    public init(rawValue: String) {
      self.rawValue = rawValue
    }

    public static let owner: Self = "owner"
    public static let name: Self = "name"
    public static let currency: Self = "currency"
    public static let products: Self = "products"
    public static let shipping: Self = "shipping"
    public static let tax: Self = "tax"
    public static let stripe: Self = "stripe"
    public static let mail: Self = "mail"
    /// These three are only for a shop in the EU.
    public static let legalPages: Self = "legalPages"
    public static let notices: Self = "notices"
    public static let invoices: Self = "invoices"
    public static let testOrder: Self = "testOrder"
    public static let opening: Self = "opening"
    /// In the order in which they are best taken.
    public static let known: [Self] = [
      owner, name, currency, products, shipping, tax, stripe, mail, legalPages, notices, invoices, testOrder, opening,
    ]
  }

  /// Those that are seen to be done, or have been ticked.
  public var done: [Step]
  public var toDo: [Step]

  public init(done: [Step], toDo: [Step]) {
    self.done = done
    self.toDo = toDo
  }
}

/// Reads the checklist.
public struct GetChecklist: Query {
  public static let declaration: Declaration<Checklist> = .init(
    "health.getChecklist", "Says which steps of setting the shop up are still to do.", access: .admin(.settings),
    route: Route(.get, "/v1/admin/checklist"))

  public init() {}
}

/// Takes a step off the list, for a shop that does not need it.
public struct TickStep: Command {
  public static let declaration: Declaration<Checklist> = .init(
    "health.tickStep", "Counts a step of the checklist as done.", access: .admin(.settings),
    route: Route(.post, "/v1/admin/checklist/ticks"))
  public static let fields: [Field] = [Field("step", "The step.")]

  public var step: Checklist.Step

  public init(step: Checklist.Step) {
    self.step = step
  }
}
