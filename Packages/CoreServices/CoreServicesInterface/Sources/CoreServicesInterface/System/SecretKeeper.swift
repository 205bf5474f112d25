import Models

/// Encrypts under a key that is not in the database.
public protocol SecretBox: Sendable {
  func seal(_ bytes: [UInt8]) -> String

  /// `nil` if another key sealed it, or it has been changed.
  func open(_ sealed: String) -> [UInt8]?
}

/// Seals and opens one secret setting, which its feature stores as text.
public struct SecretKeeper<Secret: Codable>: Sendable {
  private let box: (any SecretBox)?
  private let isOverridden: Bool

  /// `isOverridden` says that the daemon was started with the setting.
  public init(box: (any SecretBox)?, isOverridden: Bool) {
    self.box = box
    self.isOverridden = isOverridden
  }

  public func status(of sealed: String?) -> SecretStatus {
    if isOverridden { return .fromVariables }
    return sealed == nil ? (box == nil ? .unavailable : .missing) : open(sealed) == nil ? .unreadable : .entered
  }

  /// - Throws: `invalid_state` if it could not be encrypted, or would not be used.
  public func seal(_ secret: Secret) throws -> String {
    guard let box, !isOverridden else { throw Problem(.invalidState, status(of: nil).explanation ?? "") }
    return box.seal(try JSON.serialize(secret))
  }

  /// `nil` unless its status is `entered`.
  public func open(_ sealed: String?) -> Secret? {
    guard !isOverridden, let sealed, let bytes = box?.open(sealed) else { return nil }
    return try? JSON.deserialize(String(decoding: bytes, as: UTF8.self))
  }
}
