import InvoicesInterface
import Models
import UIScreens

/// Has documents downloaded, one by one or a period at a time.
struct FilePages {
  private static let mostInArchive: Int = 30_000

  func file(_ screen: InvoiceFileScreen, _ visit: Visit) async throws -> Publication {
    try await screen.xml == true
      ? Publication(
        visit.send(GetOrderInvoiceXML(orderId: screen.orderId, invoiceId: screen.invoiceId)),
        type: GetInvoiceXML.contentType)
      : Publication(
        visit.send(GetOrderInvoicePDF(orderId: screen.orderId, invoiceId: screen.invoiceId)),
        type: GetInvoicePDF.contentType)
  }

  func adminFile(_ screen: AdminInvoiceFileScreen, _ visit: Visit) async throws -> Publication {
    try await screen.xml == true
      ? Publication(visit.send(GetInvoiceXML(invoiceId: screen.invoiceId)), type: GetInvoiceXML.contentType)
      : Publication(visit.send(GetInvoicePDF(invoiceId: screen.invoiceId)), type: GetInvoicePDF.contentType)
  }

  /// They are listed first, so that a refusal is a page.
  func archive(_ screen: ArchiveScreen, _ visit: Visit) async throws -> Publication {
    let zone: TimeZoneID = RenderContext.current.zone
    guard let from = zone.time(atWallClock: screen.from), let last = TimeZoneID.utc.time(atWallClock: screen.to),
      let before = zone.time(atWallClock: String(last.adding(seconds: 86_400).description.prefix(10)))
    else { throw Problem(.invalid, field: "from", say("must be a day such as 2030-01-31")) }
    var (request, found): (ListInvoices, [Invoice]) = (
      ListInvoices(issuedFrom: from, issuedBefore: before, limit: Limits.pageSize), []
    )
    repeat {
      let page: Page<Invoice> = try await visit.send(request)
      (request.cursor, found) = (page.nextCursor, found + page.items.filter { !$0.isForgotten })
      guard found.count <= Self.mostInArchive else {
        throw Problem(.invalid, say("That is too many for one archive. Choose fewer days."))
      }
    } while request.cursor != nil
    let name: String = "invoices-\(screen.from.prefix(10))-\(screen.to.prefix(10)).zip"
    return Publication(named: name, type: "application/zip") { [found] write in
      var archive: ZipArchive = ZipArchive()
      for invoice in found.reversed() {
        try await write(archive.add(visit.send(GetInvoicePDF(invoiceId: invoice.id)), dated: invoice.issuedAt))
        try await write(archive.add(visit.send(GetInvoiceXML(invoiceId: invoice.id)), dated: invoice.issuedAt))
      }
      try await write(archive.ending)
    }
  }
}

struct InvoiceFileScreen: Screen {
  static let path: String = "/orders/{orderId}/invoices/{invoiceId}"

  var orderId: OrderID
  var invoiceId: InvoiceID
  var xml: Bool?
}

struct AdminInvoiceFileScreen: Screen {
  static let path: String = "/admin/invoices/{invoiceId}"

  var invoiceId: InvoiceID
  var xml: Bool?
}

struct ArchiveScreen: Screen {
  static let path: String = "/admin/invoices.zip"

  var from: String
  var to: String
}
