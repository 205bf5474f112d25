import CoreServicesInterface
import Models

/// The shop's settings, a row each. A structured one is JSON.
struct SettingsTable {
  private static let cache: SingleCache<[String: String]> = SingleCache(owner: "store")

  private let database: any SQLConnection

  init(_ transaction: any Transaction) { database = transaction.database }

  /// For a change that depends on what is there.
  init(locking transaction: any Transaction) throws {
    self.init(transaction)
    try database.lock("store")
  }

  subscript(setting: String) -> String? {
    get throws {
      try Self.cache.value(on: database) {
        try database.rows("SELECT * FROM store_settings WHERE value IS NOT NULL")
          .reduce(into: [:]) { $0[try $1["setting"]] = try $1["value"] as String }
      }[setting]
    }
  }

  func value<Value: Decodable>(of setting: String) throws -> Value? {
    try self[setting].map { try JSON.deserialize($0) }
  }

  func set(_ setting: String, to text: String?) throws {
    try database.perform(
      """
      INSERT INTO store_settings (setting, value) VALUES (\(setting), \(text))
      ON CONFLICT (setting) DO UPDATE SET value = excluded.value
      """)
  }

  func set(_ setting: String, json value: (some Encodable)?) throws {
    try set(setting, to: value.map { String(decoding: try JSON.serialize($0), as: UTF8.self) })
  }

  func mentions(_ text: String) throws -> Bool {
    try database.row("SELECT 1 FROM store_settings WHERE value LIKE \("%\(text)%") LIMIT 1") != nil
  }
}
