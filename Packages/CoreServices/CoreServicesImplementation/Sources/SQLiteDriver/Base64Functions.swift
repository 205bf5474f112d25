import CSQLite
import Foundation

/// PostgreSQL's `encode(bytes, 'base64')` and `decode(text, 'base64')`, by which bytes leave and enter a column.
enum Base64Functions {
  private typealias Function = @convention(c) (OpaquePointer?, Int32, UnsafeMutablePointer<OpaquePointer?>?) -> Void

  static func add(to handle: OpaquePointer?) -> Bool {
    let encode: Function = { context, _, arguments in
      guard let text = bytes(of: arguments?.pointee)?.base64EncodedString() else { return }
      sqlite3_result_text64(context, text, UInt64(text.utf8.count), copyNow, UInt8(SQLITE_UTF8))
    }
    let decode: Function = { context, _, arguments in
      guard let text = bytes(of: arguments?.pointee) else { return }
      guard let decoded = Data(base64Encoded: text) else { return sqlite3_result_error(context, "not base64", -1) }
      // SQLite takes a null pointer for NULL, and an empty array still has an address.
      sqlite3_result_blob64(context, Array(decoded), UInt64(decoded.count), copyNow)
    }
    let flags: Int32 = SQLITE_UTF8 | SQLITE_DETERMINISTIC
    return sqlite3_create_function(handle, "encode", 2, flags, nil, encode, nil, nil) == SQLITE_OK
      && sqlite3_create_function(handle, "decode", 2, flags, nil, decode, nil, nil) == SQLITE_OK
  }
}

private var copyNow: sqlite3_destructor_type { unsafeBitCast(-1, to: sqlite3_destructor_type.self) }

private func bytes(of value: OpaquePointer?) -> Data? {
  guard sqlite3_value_type(value) != SQLITE_NULL else { return nil }
  return sqlite3_value_blob(value).map { Data(bytes: $0, count: Int(sqlite3_value_bytes(value))) } ?? Data()
}
