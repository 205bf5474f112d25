import CatalogInterface
import Models

extension ImportPlan {
  static let mostChangesShown: Int = 500

  /// What the first new products would be, by which a merchant sees whether columns were matched rightly.
  var sample: [ImportChange] {
    changes.filter { $0.old == nil }.prefix(3).flatMap { _, new, _ in
      Self.differences(in: new.title, from: nil, to: new.shownValues).filter { !$0.new.isEmpty }
        + new.liveVariants.prefix(3).flatMap {
          Self.differences(in: $0.options.label(after: new.title), from: nil, to: $0.shownValues(in: settings.currency))
        }
    }
  }

  /// The old and new values of the products that are already here.
  var preview: [ImportChange] {
    changes.flatMap { old, new, _ -> [ImportChange] in
      guard let old, old != new else { return [] }
      let before: [VariantID: VariantRecord] = old.liveVariants.reduce(into: [:]) { $0[$1.id] = $1 }
      return Self.differences(in: old.title, from: old.shownValues, to: new.shownValues)
        + new.liveVariants.flatMap { variant in
          Self.differences(
            in: variant.options.label(after: old.title), from: before[variant.id]?.shownValues(in: settings.currency),
            to: variant.shownValues(in: settings.currency))
        }
    }
  }

  private static func differences(in subject: String, from old: [(String, String?)]?, to new: [(String, String?)])
    -> [ImportChange]
  {
    zip(old?.map(\.1) ?? new.map { _ in nil }, new).filter { $0 != $1.1 }.map {
      ImportChange(subject: subject, field: $1.0, old: ($0 ?? "").abridged, new: ($1.1 ?? "").abridged)
    }
  }
}

extension ProductRecord {
  fileprivate var shownValues: [(String, String?)] {
    [
      (say("Title"), title), (say("Description"), description), (say("Status"), status.rawValue),
      (say("Tags"), tags.joined(separator: ", ")),
      (say("Brand"), details.vendor), (say("Type"), details.type),
      (say("Photos"), images.map(\.url).joined(separator: " ")),
    ]
  }
}

extension VariantRecord {
  fileprivate func shownValues(in currency: Currency) -> [(String, String?)] {
    [
      (say("Price"), prices[currency].map(currency.format)),
      (say("Was"), compareAtPrices[currency].map(currency.format)), (say("SKU"), sku),
      (say("Barcode"), barcode), (say("Weight"), "\(weightGrams) g"), (say("Tax class"), taxClass),
    ]
  }
}
