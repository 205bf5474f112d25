import Foundation
import Models
import StoreInterface

extension Theme.Palette {
  /// Moves each colour only as far as it takes to pass WCAG's level AA, with room for the tints of badges.
  init(page wanted: Color, accent: Color, isDark: Bool) {
    let (text, extreme): (Color, Color) = isDark ? (Color("#f0efea"), .black) : (Color("#1d1c1a"), .white)
    let page: Color = wanted.moved(toward: extreme, untilContrast: 12, against: text)
    let sunken: Color = page.mixed(with: text, share: isDark ? 0.08 : 0.045)
    func legible(_ color: Color, _ contrast: Double = 5.6) -> Color {
      color.moved(toward: text, untilContrast: contrast, against: sunken)
    }
    // A black button on a dark page is better white than grey.
    let isLost: Bool = accent.contrast(with: page) < (isDark ? 1.6 : 1.1)
    let button: Color =
      isLost && accent.isGrey ? text : accent.moved(toward: text, untilContrast: isDark ? 3 : 1.15, against: page)
    let roles: [String: Color] = [
      "page": page, "surface": page.mixed(with: .white, share: isDark ? 0.04 : 0.75), "sunken": sunken, "text": text,
      "muted": legible(page), "link": legible(button), "line": page.mixed(with: text, share: 0.13),
      "edge": legible(page, 3),
      "accent": button, "on-accent": button.contrast(with: .black) > button.contrast(with: .white) ? .black : .white,
      "good": legible(Color(isDark ? "#7fd6a0" : "#1b6b3d")), "warn": legible(Color(isDark ? "#f0c060" : "#855400")),
      "bad": legible(Color(isDark ? "#ff9d94" : "#b3261e")),
    ]
    self.init(colors: roles.mapValues(\.hex))
  }
}

/// A colour in sRGB.
struct Color {
  static let black: Color = Color("#000000")
  static let white: Color = Color("#ffffff")

  private var channels: [UInt8]

  init(_ hex: String) {
    let number: UInt32 = UInt32(hex.dropFirst(), radix: 16) ?? 0
    channels = [16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
  }

  var hex: String { "#" + channels.hex }

  var isGrey: Bool { (channels.max() ?? 0) - (channels.min() ?? 0) < 24 }

  func mixed(with other: Color, share: Double) -> Color {
    var color: Color = self
    color.channels = zip(channels, other.channels).map {
      UInt8((Double($0) * (1 - share) + Double($1) * share).rounded())
    }
    return color
  }

  func moved(toward goal: Color, untilContrast least: Double, against other: Color) -> Color {
    (0..<50).lazy.map { mixed(with: goal, share: Double($0) / 50) }.first { $0.contrast(with: other) >= least } ?? goal
  }

  /// As WCAG 2 defines it.
  func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    let linear: [Double] = channels.map { Double($0) / 255 }.map {
      $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4)
    }
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
  }
}
