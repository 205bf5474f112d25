import Models

/// One line of a document. What goes back is negative.
struct InvoiceRow: Codable, Equatable {
  enum Subject: String, Codable { case goods, service, shipping, other, giftCards }

  var subject: Subject
  var lineID: LineID?
  var title: String = ""
  var sku: String?
  var quantity: Int
  var net: Money
  var tax: Money = 0
  /// Without tax. `net` is what it leaves.
  var discount: Money = 0
  /// In millionths. Rates that one line bears together count as one.
  var rate: Int = 0

  var negated: InvoiceRow {
    var row: InvoiceRow = self
    (row.quantity, row.net, row.tax, row.discount) = (-quantity, 0 - net, 0 - tax, 0 - discount)
    return row
  }
}

extension [InvoiceRow] {
  var net: Money { total(of: \.net) }
  var tax: Money { total(of: \.tax) }
  var gross: Money { net + tax }

  /// With one row for each line and rate, and none that comes to nothing.
  var merged: [InvoiceRow] {
    var (rows, places): ([InvoiceRow], [String: Int]) = ([], [:])
    for row in self {
      let key: String = "\(row.lineID?.rawValue ?? row.subject.rawValue) \(row.rate)"
      guard let place = places[key] else {
        places[key] = rows.count
        rows.append(row)
        continue
      }
      let known: InvoiceRow = rows[place]
      (rows[place].net, rows[place].tax) = (known.net + row.net, known.tax + row.tax)
      rows[place].quantity += row.quantity
      rows[place].discount = known.discount.scaled(by: rows[place].quantity, over: known.quantity)
    }
    return rows.filter { $0.net != 0 || $0.tax != 0 || ($0.lineID != nil && $0.quantity != 0) }.map { row in
      var row: InvoiceRow = row
      // A price is never negative, so the quantity carries the sign.
      if row.lineID == nil || row.quantity == 0 || (row.net != 0 && (row.net < 0) != (row.quantity < 0)) {
        (row.quantity, row.discount) = (row.net < 0 ? -1 : 1, 0)
      }
      return row
    }
  }
}

extension Money {
  /// Rounded half away from zero.
  func scaled(by factor: Int, over divisor: Int) -> Money {
    guard divisor != 0 else { return 0 }
    let twice: Int128 = 2 * Int128(minorUnits) * Int128(factor) / Int128(divisor)
    return Money(Int(clamping: (twice + twice.signum()) / 2))
  }
}
