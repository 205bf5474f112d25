/// The widths at which an uploaded picture is kept beside its own.
public enum PictureWidths {
  public static let all: [Int] = [180, 400, 800, 1600]

  /// The address of a picture's copy that is at least this wide. One on another site has only its own.
  public static func address(of url: String, atLeast width: Int) -> String {
    guard url.hasPrefix("/pictures/"), !url.utf8.contains(UInt8(ascii: "?")) else { return url }
    return "\(url)?width=\(width)"
  }
}
