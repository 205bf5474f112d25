import CoreServicesMocks
import Foundation
import Models
import StoreInterface
import Testing

extension StoreTests {
  private func contrast(_ first: String?, _ second: String?) throws -> Double {
    let luminances = try [first, second].map { hex in
      let number = try #require(hex.flatMap { Int($0.dropFirst(), radix: 16) })
      return zip([16, 8, 0], [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, part in
        let value = Double(number >> part.0 & 255) / 255
        return sum + part.1 * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
      }
    }
    return max(luminances[0] / luminances[1], luminances[1] / luminances[0])
  }

  @Test func wordsCanBeReadWhateverTheColours() async throws {
    let random = SeededRandom(seed: 3)
    for accent in ["#ffff00", "#000000", "#ffffff", "#777777"] + (0..<40).map({ _ in "#" + random.bytes(3).hex }) {
      var change = UpdateTheme()
      (change.accentColor, change.lightBackground, change.darkBackground) = (accent, "#" + random.bytes(3).hex, accent)
      let theme = try #require(await bench.send(change).draft)
      for colors in [theme.light.colors, theme.dark.colors] {
        #expect(try contrast(colors["accent"], colors["on-accent"]) >= 4.5)
        for ground in ["page", "surface", "sunken"] {
          #expect(try contrast(colors["edge"], colors[ground]) >= 3)
          for text in ["text", "muted", "link", "good", "warn", "bad"] {
            #expect(try contrast(colors[text], colors[ground]) >= 4.5, "\(text) on \(ground): \(colors)")
          }
        }
      }
    }
  }

  @Test func aDraftIsNotSeenUntilItIsPublished() async throws {
    try await bench.send(UpdateStore(logoUrl: .set("https://example.com/logo.png")))
    try await bench.send(UpdateTheme(preset: .atelier))
    #expect(try await bench.send(GetStorefront(), as: .guest).store.theme.preset == .market)
    #expect(try await bench.send(PublishTheme()).draft == nil)
    let store = try await bench.send(GetStore())
    #expect(store.theme.preset == .atelier && store.logoUrl == "https://example.com/logo.png")
    #expect(store.accentColor == store.theme.accentColor)
  }
}
