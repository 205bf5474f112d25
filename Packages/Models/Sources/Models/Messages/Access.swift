/// Who may send a request.
public enum Access: Equatable, Sendable {
  /// Anyone; but what belongs to a customer is reached only by them, or by an admin who looks after orders.
  case anyone
  /// A customer who is signed in.
  case customer
  /// An admin key that may read this area or, for a change, write it.
  case admin(Area)
  /// Only the daemon itself.
  case system

  /// A part of the shop that an admin looks after.
  public enum Area: String, CaseIterable, Sendable {
    case catalog, orders, settings
  }
}

/// A right of an admin key, such as `orders:read` or `catalog.reviews:write`. Writing includes reading, and an area
/// includes each ``Permission`` beneath it. Only the areas' rights are `known`.
public struct Scope: Choice {
  public static let known: [Self] = Access.Area.allCases.flatMap {
    [Scope($0, writes: false), Scope($0, writes: true)]
  }

  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public init(_ area: Access.Area, writes: Bool) { rawValue = "\(area.rawValue):\(writes ? "write" : "read")" }

  /// The right to one part of an area.
  public init(_ permission: Permission, writes: Bool) { rawValue = "\(permission.name):\(writes ? "write" : "read")" }

  /// Whether a key with these scopes has this right.
  public func isGranted(by scopes: Set<Scope>) -> Bool {
    let subject: Substring = rawValue.prefix { $0 != ":" }
    let level: Substring = rawValue[subject.endIndex...]
    return [subject, subject.prefix { $0 != "." }].contains {
      scopes.contains(Scope(rawValue: "\($0)\(level)")) || scopes.contains(Scope(rawValue: "\($0):write"))
    }
  }
}
