import CoreServicesInterface
import Models
import StoreInterface

/// Keeps a shop that has not opened behind its password.
struct DoorService {
  let cryptography: any Cryptography

  static func isPreviewing(_ transaction: any Transaction) throws -> Bool {
    try transaction.pass != nil && transaction.pass == SettingsTable(transaction)["previewKey"]
  }

  static func isLocked(_ transaction: any Transaction) throws -> Bool {
    guard transaction.caller == .guest || transaction.caller.customerID != nil,
      let pass = try SettingsTable(transaction)["pass"]
    else { return false }
    return try transaction.pass != pass && !isPreviewing(transaction)
  }

  func requireOpen(_ transaction: any Transaction) throws {
    if try Self.isLocked(transaction) { throw Problem(.shopClosed, say("This shop has not opened yet.")) }
  }

  func setPassword(_ request: SetStorePassword, in transaction: any Transaction) throws -> Store {
    let settings: SettingsTable = try SettingsTable(locking: transaction)
    let pass: String = transaction.random.bytes(16).hex
    try settings.set("pass", to: request.password == nil ? nil : pass)
    try settings.set("password", to: request.password.map { digest(of: $0, with: pass).hex })
    try settings.set("previewKey", to: transaction.random.bytes(16).hex)
    return try transaction.send(GetStore())
  }

  func enter(_ request: EnterStore, in transaction: any Transaction) throws -> StorePass {
    let settings: SettingsTable = SettingsTable(transaction)
    guard let pass = try settings["pass"], let known = try settings["password"] else { return StorePass(pass: "open") }
    guard cryptography.equal(Array(digest(of: request.password, with: pass).hex.utf8), Array(known.utf8)) else {
      throw Problem(.invalid, field: "password", say("is wrong"))
    }
    return StorePass(pass: pass)
  }

  private func digest(of password: String, with pass: String) -> [UInt8] {
    cryptography.hmacSHA256(Array(password.trimmed.utf8), key: Array(pass.utf8))
  }
}
