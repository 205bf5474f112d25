import AuthInterface
import CatalogInterface
import CoreServicesInterface
import GiftCardsInterface
import Models
import MovingInterface
import OrdersInterface
import StoreInterface

extension Caller {
  /// An import does what these messages would, so it needs their rights.
  func authorize(toImport kind: SheetKind) throws(Problem) {
    let likes: [SheetKind: any Request.Type] = [
      .customers: EraseCustomer.self, .orders: EraseCustomer.self, .giftCards: IssueGiftCard.self,
      .redirects: PutRedirect.self,
    ]
    try authorize(likes[kind] ?? ImportCatalog.self)
  }

  /// For an export, or a report, which quotes its file.
  func authorize(toRead content: String) throws(Problem) {
    let likes: [ExportSheet.Content: any Request.Type] = [
      .customers: ListCustomers.self, .orders: ExportSales.self, .pastOrders: ExportSales.self,
      .giftCards: ListGiftCards.self,
      .redirects: ListRedirects.self,
    ]
    try authorize(likes[ExportSheet.Content(rawValue: content)] ?? ListAllProducts.self)
  }
}
