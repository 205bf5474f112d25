/// A query whose reply may be too large to hold for every client at once. On HTTP, its JSON is read and written a
/// piece at a time, so what it shows must never change.
public protocol PiecewiseQuery: Query {
  associatedtype Piece: Query

  /// The query for one piece, counted from 0.
  func piece(_ index: Int) -> Piece

  /// That piece's stretch of the reply's JSON, of 128 KiB or so at most.
  func json(of piece: Piece.Reply, at index: Int) -> (text: String, isLast: Bool)
}
