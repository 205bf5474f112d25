/// Says which things of one kind have changed, and nothing else about them, so that changing thousands stays cheap.
///
/// Once a contract lists it, webhooks and the feed carry one event for each subject, with that subject as it is by then.
public protocol ChangeEvent: Event {
  associatedtype Lookup: SubjectLookup

  /// They outlast an erasure, so they must not say who anyone is.
  var subjectIds: [String] { get }

  /// Whose personal data a subject holds, if anyone's.
  static func dataOwner(of subjectId: String) -> DataOwner?
}

extension ChangeEvent {
  public static func dataOwner(of subjectId: String) -> DataOwner? { nil }
}

/// An internal query for the subjects of a ``ChangeEvent``, by id. One that has been erased is left out.
public protocol SubjectLookup: Query where Reply == [String: Subject] {
  associatedtype Subject: Codable & Sendable

  init(ids: [String])
}
