import CatalogInterface
import CoreServicesInterface
import Models

/// Which products use which pictures, and when to look whether a picture is still used.
struct PictureUses {
  /// Time enough to put an upload to use, or to take back its removal.
  private static let graceSeconds: Int = 86_400

  private let transaction: any Transaction
  private var database: any SQLConnection { transaction.database }
  private var later: Timestamp { transaction.now.adding(seconds: Self.graceSeconds) }

  init(_ transaction: any Transaction) { self.transaction = transaction }

  func noteUpload(of id: PictureID) throws {
    try database.perform(
      """
      INSERT INTO catalog_picture_states AS s (picture_id, is_resized, check_at) VALUES (\(id), 0, \(later))
      ON CONFLICT (picture_id) DO UPDATE SET check_at = excluded.check_at WHERE s.check_at IS NOT NULL
      """)
  }

  func replace(_ old: [ProductRecord], with new: [ProductRecord]) throws {
    let before: [ProductID: Set<PictureID>] = old.reduce(into: [:]) { $0[$1.id] = $1.pictures }
    var uses: [SQL] = []
    for product in new {
      let pictures: Set<PictureID> = product.pictures
      // Touching a picture keeps another daemon from deleting it before this use can be seen.
      let added: [PictureID] = pictures.subtracting(before[product.id] ?? []).sorted()
      if !added.isEmpty { try keep(added) }
      uses += pictures.sorted().map { "(\($0), \(product.id))" }
      guard let dropped = before[product.id]?.subtracting(pictures).sorted(), !dropped.isEmpty else { continue }
      try database.perform(
        "DELETE FROM catalog_picture_uses WHERE picture_id IN \(list: dropped) AND product_id = \(product.id)")
      try keep(dropped)
    }
    try database.perform(rows: uses) {
      "INSERT INTO catalog_picture_uses (picture_id, product_id) VALUES \(sql: $0) ON CONFLICT DO NOTHING"
    }
  }

  func keep(_ pictures: [PictureID]) throws {
    try database.perform("UPDATE catalog_picture_states SET check_at = \(later) WHERE picture_id IN \(list: pictures)")
  }

  /// Deletes some that nothing has used for a day, and returns whether there may be more.
  func deleteSomeUnused() throws -> Bool {
    let isDue: SQL = "check_at <= \(transaction.now)"
    let due: [PictureID] = try ids(where: "\(sql: isDue) LIMIT 20 \(.skipLocked)")
    // The uses of products that have yet to be indexed are not known.
    guard !due.isEmpty, try SearchDocuments(transaction).staleHandles().isEmpty else { return false }
    try database.perform(
      """
      UPDATE catalog_picture_states SET check_at = NULL
      WHERE picture_id IN (SELECT picture_id FROM catalog_picture_uses WHERE picture_id IN \(list: due))
      """)
    let stillDue: SQL = "\(sql: isDue) AND picture_id IN \(list: due)"
    try transaction.publish(PicturesExpiring(pictures: ids(where: stillDue)))
    for id in try ids(where: stillDue) {
      try database.perform("DELETE FROM catalog_picture_states WHERE picture_id = \(id)")
      try PictureTable(transaction).delete(id)
    }
    return true
  }

  func someUnsized() throws -> [PictureID] { try ids(where: "is_resized = 0 ORDER BY picture_id LIMIT 30") }

  /// Returns false if it has been resized already, or has gone.
  func noteResized(_ id: PictureID) throws -> Bool {
    try database.execute("UPDATE catalog_picture_states SET is_resized = 1 WHERE picture_id = \(id) AND is_resized = 0")
      > 0
  }

  func isUnsized(_ id: PictureID) throws -> Bool { try !ids(where: "picture_id = \(id) AND is_resized = 0").isEmpty }

  private func ids(where condition: SQL) throws -> [PictureID] {
    try database.rows("SELECT picture_id FROM catalog_picture_states WHERE \(sql: condition)").map {
      try $0["picture_id"]
    }
  }
}

extension ProductRecord {
  /// The uploads that it names anywhere, since another storefront may show those in its texts.
  fileprivate var pictures: Set<PictureID> {
    let details: [String?] =
      (details.attributes ?? []).map(\.value) + (details.translations ?? [:]).map(\.value.description)
    var found: Set<PictureID> = []
    for text in images.map(\.url) + [description] + metadata.values + details.compactMap(\.self) {
      for step in text.utf8.split(separator: UInt8(ascii: "/")).dropFirst() {
        let digits: Substring.UTF8View = step.prefix(41).prefix { $0.isASCIIDigit || (0x61...0x66).contains($0) }
        if digits.count == 40 { found.insert(PictureID(rawValue: String(Substring(digits)))) }
      }
    }
    return found
  }
}
