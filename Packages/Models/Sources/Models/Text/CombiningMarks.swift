extension String {
  /// What is wrong with text that ``hasTooManyMarks``, as the end of a sentence about it.
  public static let marksComplaint: String = "must not have more than \(Limits.marksInARow) combining marks in a row"

  /// Whether hashing, comparing or searching it could take quadratic time, since each sorts every run of marks.
  ///
  /// Ask it of outside text before anything else. It takes linear time, and so does all that follows a no.
  public var hasTooManyMarks: Bool {
    guard utf8.count > 2 * Limits.marksInARow else { return false }
    var run: Int = 0
    for scalar in unicodeScalars {
      run = scalar.isCombiningMark ? run + 1 : 0
      if run > Limits.marksInARow { return true }
    }
    return false
  }
}

extension Unicode.Scalar {
  /// A few have no combining class themselves, and decompose into marks that do.
  fileprivate var isCombiningMark: Bool {
    value >= 0x300 && (properties.isGraphemeExtend || properties.canonicalCombiningClass != .notReordered)
  }
}
