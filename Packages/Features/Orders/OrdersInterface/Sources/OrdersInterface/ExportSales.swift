import Models

/// Reads sales and refunds as a CSV for an accountant, a piece at a time.
public struct ExportSales: Query {
  public static let declaration: Declaration<CSVPage> = .init(
    "order.export", "Gives a piece of a CSV of sales and refunds, with tax by rate.", permission: .reports,
    route: Route(.get, "/v1/admin/exports/orders"))
  public static let fields: [Field] = [
    Field("from", "Only what happened at this time or later."),
    Field("before", "Only what happened before this time."), .cursor,
    Field("lines", "Whether to give a row for each line item, in place of one for each rate."),
    Field("timeZone", "Whose clocks the dates are by, such as Europe/Berlin; UTC if absent."),
  ]

  public var from: Timestamp?
  public var before: Timestamp?
  public var cursor: String?
  public var lines: Bool?
  public var timeZone: TimeZoneID?

  public init(
    from: Timestamp? = nil, before: Timestamp? = nil, cursor: String? = nil, lines: Bool? = nil,
    timeZone: TimeZoneID? = nil
  ) {
    self.timeZone = timeZone
    self.lines = lines
    self.from = from
    self.before = before
    self.cursor = cursor
  }
}
