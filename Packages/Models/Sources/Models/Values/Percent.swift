/// A percentage from 0 to 100, exact to four decimals. On the wire it is a decimal string, such as `"8.875"`.
public struct Percent: Scalar, Hashable, LosslessStringConvertible {
  /// The `millionths` of 100%.
  public static let whole: Int = 1_000_000
  public static let schema: Schema = .text(
    TextRule(
      format: TextFormat(
        "percent", expectation: "a percentage from 0 to 100 with up to four decimals, such as \"8.875\"",
        example: "8.875",
        pattern: "^[0-9]{1,3}(\\.[0-9]{1,4})?$"
      ) { Percent($0) != nil }))

  /// The share of a whole, in millionths: 8.875% is 88,750.
  public let millionths: Int

  public init?(_ text: String) {
    let parts = text.utf8.split(separator: UInt8(ascii: "."), omittingEmptySubsequences: false)
    guard parts.count <= 2, parts[0].count <= 3,
      parts.allSatisfy({ (1...4).contains($0.count) && $0.allSatisfy(\.isASCIIDigit) })
    else { return nil }
    let decimals = (parts.dropFirst().joined() + Array("0000".utf8)).prefix(4)
    millionths = (Array(parts[0]) + decimals).reduce(0) { $0 * 10 + Int($1 - 48) }
    guard millionths <= Self.whole else { return nil }
  }

  public init?(millionths: Int) {
    guard (0...Self.whole).contains(millionths) else { return nil }
    self.millionths = millionths
  }

  public init(from decoder: any Decoder) throws {
    guard let percent = Percent(try String(from: decoder)) else {
      throw DecodingError.dataCorrupted(.init(codingPath: decoder.codingPath, debugDescription: "Not a percentage."))
    }
    self = percent
  }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }

  public var description: String {
    var (decimals, width) = (millionths % 10_000, 4)
    guard decimals > 0 else { return String(millionths / 10_000) }
    while decimals % 10 == 0 { (decimals, width) = (decimals / 10, width - 1) }
    return "\(millionths / 10_000).\(decimals.padded(to: width))"
  }
}
