import CoreServicesInterface
import Models

/// The one row of addresses that an admin has set.
struct MailSettingsTable {
  struct Addresses {
    var sender: String?
    var merchant: String?
  }

  private static let cache: SingleCache<Addresses> = SingleCache(owner: "notifications")

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func read() throws -> Addresses {
    try Self.cache.value(on: database) {
      let row = try database.row("SELECT sender, merchant FROM notifications_mail_settings")
      return try row.map { try Addresses(sender: $0["sender"], merchant: $0["merchant"]) } ?? Addresses()
    }
  }

  func write(_ addresses: Addresses) throws {
    try database.perform(
      """
      INSERT INTO notifications_mail_settings (id, sender, merchant) VALUES (1, \(addresses.sender), \(addresses.merchant))
      ON CONFLICT (id) DO UPDATE SET sender = excluded.sender, merchant = excluded.merchant
      """)
  }
}
