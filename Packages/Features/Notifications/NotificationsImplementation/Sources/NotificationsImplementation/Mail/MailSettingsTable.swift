import CoreServicesInterface
import Models

/// The one row of addresses that an admin has set.
struct MailSettingsTable {
  struct Addresses {
    var sender: String?
    var merchant: String?
    var sealedServer: String?
  }

  private static let cache: SingleCache<Addresses> = SingleCache(owner: "notifications")

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  func read() throws -> Addresses {
    try Self.cache.value(on: database) {
      let row = try database.row("SELECT * FROM notifications_mail_settings")
      return try row.map {
        try Addresses(sender: $0["sender"], merchant: $0["merchant"], sealedServer: $0["sealed_server"])
      } ?? Addresses()
    }
  }

  func write(_ addresses: Addresses) throws {
    try database.perform(
      """
      INSERT INTO notifications_mail_settings (id, sender, merchant, sealed_server)
      VALUES (1, \(addresses.sender), \(addresses.merchant), \(addresses.sealedServer))
      ON CONFLICT (id) DO UPDATE
      SET sender = excluded.sender, merchant = excluded.merchant, sealed_server = excluded.sealed_server
      """)
  }
}
