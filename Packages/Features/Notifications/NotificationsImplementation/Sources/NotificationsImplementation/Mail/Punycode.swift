import Foundation
import Models

/// A domain as DNS has it (RFC 3492). Foundation does this only where it is linked dynamically, which a release is not.
enum Punycode {
  private static let digits: [UInt8] = Array("abcdefghijklmnopqrstuvwxyz0123456789".utf8)

  /// ASCII stays as it is. `nil` if anything else is no domain.
  static func domain(_ text: String) -> String? {
    guard text.utf8.contains(where: { $0 > 127 }) else { return text }
    guard text.utf8.count <= 1024 else { return nil }
    let scalars = text.precomposedStringWithCompatibilityMapping.lowercased().unicodeScalars
    let labels = scalars.map(\.value).split(omittingEmptySubsequences: false) { $0 == 0x2E || $0 == 0x3002 }
      .map { label($0.map(Int.init)) }
    let isDomain = labels.allSatisfy { label in
      (1...63).contains(label.count) && label.allSatisfy { digits.contains($0) || $0 == UInt8(ascii: "-") }
    }
    return isDomain ? labels.map { String(decoding: $0, as: UTF8.self) }.joined(separator: ".") : nil
  }

  private static func label(_ points: [Int]) -> [UInt8] {
    let basic = points.filter { $0 < 128 }.map { UInt8($0) }
    guard basic.count < points.count else { return basic }
    var output: [UInt8] = Array("xn--".utf8) + basic + (basic.isEmpty ? [] : [UInt8(ascii: "-")])
    var (next, delta, bias, written): (Int, Int, Int, Int) = (128, 0, 72, basic.count)
    for point in Set(points).filter({ $0 >= 128 }).sorted() {
      delta += (point - next) * (written + 1)
      for other in points where other <= point {
        guard other == point else {
          delta += 1
          continue
        }
        output += number(delta, bias: bias)
        bias = adaptedBias(after: delta, count: written + 1, isFirst: written == basic.count)
        (delta, written) = (0, written + 1)
      }
      (delta, next) = (delta + 1, point + 1)
    }
    return output
  }

  private static func number(_ value: Int, bias: Int) -> [UInt8] {
    var (rest, output): (Int, [UInt8]) = (value, [])
    while case let threshold = min(max(36 * (output.count + 1) - bias, 1), 26), rest >= threshold {
      output.append(digits[threshold + (rest - threshold) % (36 - threshold)])
      rest = (rest - threshold) / (36 - threshold)
    }
    return output + [digits[rest]]
  }

  private static func adaptedBias(after delta: Int, count: Int, isFirst: Bool) -> Int {
    var (rest, bias): (Int, Int) = (delta / (isFirst ? 700 : 2), 0)
    rest += rest / count
    while rest > 455 { (rest, bias) = (rest / 35, bias + 36) }
    return bias + 36 * rest / (rest + 38)
  }
}
