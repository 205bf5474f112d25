import AuthInterface
import CatalogInterface
import CoreServicesInterface
import GiftCardsInterface
import InventoryInterface
import Models
import MovingInterface
import OrdersInterface
import PricingInterface
import StoreInterface

/// Writes what other features list as the files that an import takes, a page of their list to a piece.
struct ExportService {
  private static let pageSize: Int = 200

  let keys: SourceKeys

  func export(_ request: ExportSheet, in transaction: any Transaction) throws -> CSVPage {
    try transaction.caller.authorize(toRead: request.content.rawValue)
    let (cursor, limit): (String?, Int) = (request.cursor, Self.pageSize)
    func piece<Item>(_ kind: (some Importer).Type, _ page: Page<Item>, _ rows: (Item) throws -> [Cells]) rethrows
      -> CSVPage
    {
      let header: [String] = kind.header
      var writer: CSVWriter = CSVWriter(header: cursor == nil ? header : nil)
      for cells in try page.items.flatMap(rows) { writer.add(header.map { cells[$0].flatMap(\.self) ?? .empty }) }
      return CSVPage(csv: writer.text, nextCursor: page.nextCursor)
    }
    switch request.content {
    case .products: return try transaction.send(ExportCatalog(currency: request.currency, cursor: cursor))
    case .inventory:
      let page: Page<AdminProduct> = try transaction.send(ListAllProducts(cursor: cursor, limit: 50))
      let names: [LocationID: String] = try transaction.send(ListLocations()).items.reduce(into: [:]) {
        $0[$1.id] = $1.name
      }
      let levels: [String: StockLevel] = try transaction.send(
        LookUpStock(ids: page.items.flatMap(\.variants).map(\.id.rawValue)))
      return piece(InventoryImporter.self, page) { product in
        product.variants.filter { levels[$0.id.rawValue]?.tracked == true }.flatMap { variant in
          (levels[variant.id.rawValue]?.locations ?? []).map {
            InventoryImporter.cells(of: variant, of: product, at: names[$0.location] ?? "", $0)
          }
        }
      }
    case .customers:
      let page: Page<Customer> = try transaction.send(ListCustomers(cursor: cursor, limit: limit))
      let past: [String: SourceKeys.Source] = try keys.sources(
        .customers, named: page.items.map { $0.email.lowercased() }, in: transaction)
      return try piece(CustomerImporter.self, page) {
        [CustomerImporter.cells(of: $0, try past[$0.email.lowercased()]?.details.map { try JSON.deserialize($0) })]
      }
    case .orders:
      return piece(OrderImporter.self, try transaction.send(ListOrders(cursor: cursor, limit: limit))) {
        OrderImporter.cells(of: PastOrder($0))
      }
    case .pastOrders:
      return piece(
        OrderImporter.self, try transaction.send(ListPastOrders(cursor: cursor, limit: limit)), OrderImporter.cells)
    case .discounts:
      let currency: Currency = try request.currency ?? transaction.send(GetMarketSummary(market: .default)).currency
      return piece(DiscountImporter.self, try transaction.send(ListPromotions(cursor: cursor, limit: limit))) {
        $0.kind == .fixed && $0.amounts?[currency] == nil
          ? [] : [DiscountImporter.cells(of: $0, in: currency, at: transaction.now)]
      }
    case .giftCards:
      return piece(GiftCardImporter.self, try transaction.send(ListGiftCards(cursor: cursor, limit: limit))) {
        [GiftCardImporter.cells(of: $0)]
      }
    default:
      return piece(RedirectImporter.self, try transaction.send(ListRedirects(cursor: cursor, limit: limit))) {
        [["Redirect from": .text($0.from), "Redirect to": .text($0.to)]]
      }
    }
  }
}
