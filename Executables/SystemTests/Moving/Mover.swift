import CatalogInterface
import Models
import MovingInterface

extension AccountShop {
  @discardableResult
  func move(_ csv: String, _ adjust: (inout StartImport) -> Void = { _ in }) async throws -> ImportReport {
    var request = StartImport(fileId: try await admin.send(UploadImportFile(file: Upload(bytes: Array(csv.utf8)))).id)
    adjust(&request)
    let id = try await admin.send(request).id
    try await wait(seconds: 2)
    return try await admin.send(GetImportReport(importId: id))
  }

  func export(_ content: ExportSheet.Content) async throws -> String {
    var (text, cursor): (String, String?) = ("", nil)
    repeat {
      let piece = try await admin.send(ExportSheet(content: content, cursor: cursor))
      (text, cursor) = (text + piece.csv, piece.nextCursor)
    } while cursor != nil
    return text
  }
}

extension ImportReport {
  /// New, updated and unchanged.
  var tally: [Int] { counts.prefix(1).flatMap { [$0.created, $0.updated, $0.unchanged] } }
}

/// A small shop's exports, with Shopify's headers. Everyone in them is invented.
enum ShopifyFiles {
  static let products = """
    Handle,Title,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Price,Collection
    tee,Tee,Size,S,T-S,shopify,20.00,Shirts
    tee,,,M,,shopify,21.00,
    """
  static let inventory = """
    Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO,Depot,High Street
    tee,Tee,Size,S,T-S,,,5,2
    tee,,,M,,,,not stocked,4
    gone,Gone,Title,Default Title,G,,,1,not stocked
    """
  static let customers = """
    Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Company,Default Address Address1,\
    Default Address City,Default Address Province Code,Default Address Country Code,Default Address Zip,Phone,Note
    '1,Ada Mae,Quill,Ada@example.com,yes,Quill Ltd,1 Main St,Boston,MA,US,'02101,'+16175550100,=likes blue
    '2,No,Mail,,no,,,,,,,'+16175550101,
    '3,Bo,,bo@example.com,no,,,,,US,,,
    """
  static let orders = """
    Name,Email,Financial Status,Fulfillment Status,Currency,Subtotal,Shipping,Taxes,Total,Created at,Lineitem quantity,\
    Lineitem name,Lineitem price,Lineitem sku,Billing Name,Billing Address1,Billing City,Billing Country,Tax 1 Name,Tax 1 Value
    #1001,ada@example.com,,,,,,,,2024-05-01 10:00:00 +0200,1,Tee - M,21.00,,,,,,,
    #1002,guest@example.com,paid,unfulfilled,JPY,900,0,0,900,2024-05-02 10:00:00 +0200,1,Cap,900,,,,,,,
    #1001,ada@example.com,paid,fulfilled,USD,61.00,5.00,3.81,69.81,2024-05-01 10:00:00 +0200,2,Tee - S,20.00,T-S,Ada Quill,1 Main St,Boston,US,MA 6.25%,3.81
    """
  static let giftCards = """
    Id,Last Characters,Email,Recipient Email,Expires On,Initial Balance,Current Balance,Currency,Expired?,Enabled?
    11,ab12,ada@example.com,bo@example.com,,50.00,32.10,USD,false,true
    12,cd34,,,,25.00,25.00,USD,false,true
    13,ef56,ada@example.com,,,25.00,25.00,USD,false,false
    """
  static let discounts = "Name,Value,Value Type,Type,Discount Class\nTEN_OFF,-10.0,percentage,Amount Off,order"
  static let redirects = "Redirect from,Redirect to\n/old tee,/products/tee\n/a,/b\n/b,/a"
  static let all = [products, inventory, customers, orders, giftCards, discounts, redirects]
}
