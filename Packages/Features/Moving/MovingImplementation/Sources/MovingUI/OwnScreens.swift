import Models
import MovingInterface

/// Where a sheet's columns are matched to a product's fields.
struct ColumnsScreen: Screen {
  static let path: String = "/admin/import-files/{fileId}"

  var fileId: String
  var currency: Currency?
  var stock: Bool?
  var copyPictures: Bool?
}

extension ColumnsScreen {
  init(for request: StartImport) {
    self.init(
      fileId: request.fileId, currency: request.currency, stock: request.stock, copyPictures: request.copyPictures)
  }
}

/// Every note of a report.
struct ReportFileScreen: Screen {
  static let path: String = "/admin/imports/{importId}/report.csv"

  var importId: String
}

/// One of the files with which a shop can leave.
struct SheetFileScreen: Screen {
  static let path: String = "/admin/sheets/{content}"

  var content: ExportSheet.Content
}

/// The admin's list of the earlier shop's orders.
struct PastOrdersScreen: Screen {
  static let path: String = "/admin/past-orders"

  var query: String?
  var cursor: String?
}

/// One of them.
struct PastOrderScreen: Screen {
  static let path: String = "/admin/past-orders/{pastOrderId}"

  var pastOrderId: String
}
