import Models

extension Country {
  /// Every country, for a `select`, named and sorted in the reader's language.
  public static var options: [(value: String, label: String)] {
    known.map { (value: $0.rawValue, label: $0.shownName) }.sorted { $0.label.placeKey < $1.label.placeKey }
  }
}
