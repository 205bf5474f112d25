import CatalogInterface
import CoreServicesInterface
import Models
import StoreInterface

/// Lets admins change pages, and shows them to shoppers.
struct PageService {
  func list(_ request: ListPages, in transaction: any Transaction) throws -> Page<StorePage> {
    try page(
      Paging(cursor: request.cursor, limit: request.limit), includingHidden: false, in: request.language, transaction)
  }

  func listAll(_ request: ListAllPages, in transaction: any Transaction) throws -> Page<StorePage> {
    try page(Paging(cursor: request.cursor, limit: request.limit), includingHidden: true, in: nil, transaction)
  }

  func get(_ request: GetPage, in transaction: any Transaction) throws -> StorePage {
    let page: StorePage = try PageTable(transaction).get(request.handle)
    guard page.isPublished else { throw PageTable.notFound }
    return page.shown(in: request.language)
  }

  func getAny(_ request: GetAnyPage, in transaction: any Transaction) throws -> StorePage {
    try PageTable(transaction).get(request.handle)
  }

  func put(_ request: PutPage, in transaction: any Transaction) throws -> StorePage {
    var page: StorePage = StorePage(handle: request.handle, title: request.title.trimmed, body: request.body ?? "")
    (page.seoTitle, page.seoDescription) = (request.seoTitle?.unlessBlank, request.seoDescription?.unlessBlank)
    (page.isPublished, page.translations) = (request.isPublished ?? true, try request.translations?.checked())
    try lockedTable(transaction).save(page)
    return page
  }

  func rename(_ request: RenamePage, in transaction: any Transaction) throws -> StorePage {
    let table: PageTable = try lockedTable(transaction)
    var page: StorePage = try table.get(request.handle)
    guard request.newHandle != request.handle else { return page }
    if let other = try table.find(request.newHandle) { throw Problem.handleTaken(by: other.title, field: "newHandle") }
    page.handle = request.newHandle
    try table.rename(page, from: request.handle)
    try transaction.publish(
      AddressMoved(from: PageScreen(page: request.handle).plainURL, to: PageScreen(page: page.handle).plainURL))
    return page
  }

  func delete(_ request: DeletePage, in transaction: any Transaction) throws -> Done {
    let table: PageTable = try lockedTable(transaction)
    try table.delete(table.get(request.handle).handle)
    try transaction.publish(AddressRemoved(path: PageScreen(page: request.handle).plainURL))
    return Done()
  }

  private func lockedTable(_ transaction: any Transaction) throws -> PageTable {
    _ = try SettingsTable(locking: transaction)
    return PageTable(transaction)
  }

  private func page(
    _ paging: Paging<String>, includingHidden: Bool, in language: String?, _ transaction: any Transaction
  )
    throws -> Page<StorePage>
  {
    paging.page(of: try PageTable(transaction).pages(paging, includingHidden: includingHidden), key: \.handle) {
      var page: StorePage = $0.shown(in: language)
      page.body = ""
      return page
    }
  }
}

extension StorePage {
  fileprivate func shown(in language: String?) -> StorePage {
    var page: StorePage = self
    page.translations = nil
    guard let translation = translations?[language: language] else { return page }
    (page.title, page.body) = (translation.title ?? title, translation.description ?? body)
    (page.seoTitle, page.seoDescription) = (translation.seoTitle, translation.seoDescription)
    return page
  }
}
