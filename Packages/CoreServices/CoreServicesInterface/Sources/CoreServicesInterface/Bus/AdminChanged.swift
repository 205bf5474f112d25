import Models

/// An admin key has made a change. The bus publishes it in that change's transaction.
public struct AdminChanged: Event, Equatable {
  public static let name: String = "admin.changed"

  public var keyID: String
  public var keyName: String
  /// The request's name.
  public var message: String
  /// The first field of its path, if it has one.
  public var target: String?
  public var requestID: String?

  public init(keyID: String, keyName: String, message: String, target: String? = nil, requestID: String? = nil) {
    self.keyID = keyID
    self.keyName = keyName
    self.message = message
    self.target = target
    self.requestID = requestID
  }
}
