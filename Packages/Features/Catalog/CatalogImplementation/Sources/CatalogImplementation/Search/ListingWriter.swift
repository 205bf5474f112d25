import CatalogInterface
import CoreServicesInterface
import InventoryInterface
import Models
import PricingInterface

/// Keeps all that lists are drawn from in step with products, prices and stock. Its caller has locked the products.
struct ListingWriter {
  private let transaction: any Transaction

  init(_ transaction: any Transaction) { self.transaction = transaction }

  /// Follows a change to the products themselves. `old` is what those that existed were before.
  func replace(_ old: [ProductRecord], with new: [ProductRecord], knownTerms: [ProductID: String] = [:]) throws {
    guard !new.isEmpty else { return }
    try SearchDocuments(transaction).save(new, knownTerms: knownTerms)
    let numbers: [ProductID: Int] = try SearchDocuments(transaction).numbers(of: new)
    try write(new, over: old, numbers: numbers)
    try CollectionTable(transaction.database).sort(new, numbers: numbers)
    try PictureUses(transaction).replace(old, with: new)
    try TagCounts(transaction).replace(old, with: new)
  }

  /// Reads the products' prices and stock again.
  func refresh(_ products: [ProductRecord]) throws {
    try write(products, over: products, numbers: SearchDocuments(transaction).numbers(of: products))
  }

  private func write(_ products: [ProductRecord], over old: [ProductRecord], numbers: [ProductID: Int]) throws {
    let oldCurrencies = Dictionary(old.map { ($0.id, $0.listedCurrencies) }) { first, _ in first }
    // A variant that is new has neither stock nor a sale yet.
    let known = old.flatMap(\.variants).map(\.id)
    let availability = known.isEmpty ? [:] : try transaction.send(GetAvailability(variants: known))
    var sales: [Currency: [VariantID: Money]] = [:]
    for currency in Set(products.flatMap(\.listedCurrencies)).sorted() where !known.isEmpty {
      sales[currency] = try transaction.send(GetSalePrices(variants: known, currency: currency))
      let shelf: Shelf = Shelf(currency: currency, availability: [:], salePrices: sales[currency] ?? [:])
      // Nobody is offered a draft's price.
      let bases: [VariantID: Money] = old.filter { $0.status == .active }.flatMap(\.variants).reduce(into: [:]) {
        $0[$1.id] = $1.prices[currency]
      }
      let prices: [VariantID: Money] = products.filter { $0.status == .active }.flatMap(\.liveVariants).reduce(
        into: [:]) { $0[$1.id] = shelf.price(of: $1) }
      try PriceHistory(transaction, in: currency).record(prices, bases: bases)
    }
    var rows: [SQL] = []
    for product in products {
      guard let number = numbers[product.id] else { continue }
      let (currencies, titleKey) = (product.listedCurrencies, product.titleKey)
      for currency in oldCurrencies[product.id, default: []].subtracting(currencies).sorted() {
        try transaction.database.perform(
          "DELETE FROM catalog_listings WHERE currency = \(currency) AND number = \(number)")
      }
      for currency in currencies.sorted() {
        let shelf = Shelf(currency: currency, availability: availability, salePrices: sales[currency] ?? [:])
        let variants = product.liveVariants.filter { $0.prices[currency] != nil }
        let (price, hasStock): (Money?, Bool) = (
          variants.compactMap(shelf.price).min(), variants.contains(where: shelf.hasStock)
        )
        rows.append("(\(currency), \(number), \(titleKey), \(price), \(hasStock))")
      }
    }
    try transaction.database.perform(rows: rows) {
      """
      INSERT INTO catalog_listings AS l (currency, number, title_key, price, in_stock) VALUES \(sql: $0)
      ON CONFLICT (currency, number) DO UPDATE
      SET title_key = excluded.title_key, price = excluded.price, in_stock = excluded.in_stock
      WHERE (l.title_key, l.price, l.in_stock) <> (excluded.title_key, excluded.price, excluded.in_stock)
      """
    }
  }
}
