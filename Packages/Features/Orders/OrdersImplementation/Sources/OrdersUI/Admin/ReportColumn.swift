import Models
import OrdersInterface

/// One column of a report, on the page and in its file.
struct ReportColumn {
  enum Content {
    case text((Report.Row) -> String)
    case day
    case count
    case money((Report.Row) -> Money)
    /// Money that only some rows have.
    case part((Report.Row) -> Money)
  }

  let title: String
  let content: Content

  init(_ title: String, _ content: Content) { (self.title, self.content) = (title, content) }

  var isNumber: Bool {
    switch content {
    case .text, .day: false
    case .count, .money, .part: true
    }
  }

  func text(of row: Report.Row) -> String {
    switch content {
    case .text(let read): read(row)
    case .day: RenderContext.current.zone.time(atWallClock: row.name)?.shownDay ?? row.name
    case .count: row.count == 0 ? "" : String(row.count)
    case .money(let read): row.currency.format(read(row))
    case .part(let read): read(row) == 0 ? "" : row.currency.format(read(row))
    }
  }

  func cell(of row: Report.Row) -> CSVWriter.Cell {
    switch content {
    case .text(let read): .text(read(row))
    case .day: .text(row.name)
    case .count: .number(row.count)
    case .money(let read), .part(let read): .amount(read(row), in: row.currency)
    }
  }
}

extension Report.Kind {
  var title: String {
    switch self {
    case .sales: say("Sales")
    case .products: say("Best sellers")
    case .tax: say("Tax")
    case .discounts: say("Discounts")
    case .refunds: say("Refunds")
    default: say("Payments")
    }
  }

  var columns: [ReportColumn] {
    let name: ReportColumn.Content = .text {
      $0.name == Order.Tender.Kind.giftCard.rawValue ? say("Gift cards") : $0.name.unlessBlank ?? say("Other")
    }
    let (detail, amount): (ReportColumn.Content, ReportColumn.Content) = (.text { $0.detail ?? "" }, .money(\.amount))
    let sums: [ReportColumn] = [
      .init(say("Net sales"), amount), .init(say("Tax"), .money(\.tax)),
      .init(say("Total"), .money { $0.amount + $0.tax }),
    ]
    return switch self {
    case .sales: [.init(say("Day"), .day), .init(say("Orders"), .count)] + sums
    case .products: [.init(say("Product"), name), .init(say("SKU"), detail), .init(say("Quantity"), .count)] + sums
    case .tax:
      [
        .init(say("Place"), name), .init(say("Rate"), detail), .init(say("Orders"), .count),
        .init(say("Net sales"), .part(\.amount)), .init(say("Tax"), .part(\.tax)),
      ]
    case .discounts:
      [
        .init(say("Promotion"), name), .init(say("Code"), detail), .init(say("Orders"), .count),
        .init(say("Discount"), amount),
      ]
    case .refunds:
      [
        .init(say("Day"), .day), .init(say("Type"), .text { $0.detail == nil ? "" : say("Credited") }),
        .init(say("Refunds"), .count),
      ] + sums
    default:
      [.init(say("Paid with"), name), .init(say("Payments"), .count), .init(say("Received, less refunds"), amount)]
    }
  }
}
