import Testing
import TextReading

@testable import CatalogImplementation

struct TextEncodingTests {
  @Test func everyByteOfWindows1252IsACharacter() {
    #expect(TextEncoding.windows1252.decode([0x61, 0x80, 0x81, 0x9F, 0xE9]) == Array("a€\u{81}Ÿé".utf8))
    #expect(TextEncoding.windows1252.decode(Array(repeating: 0x80, count: 100_000)).count == 300_000)
  }

  @Test func damagedUTF16StaysInvalidOnlyWhereItIsDamaged() {
    let bytes: [UInt8] = [0, 0x61, 0xD8, 0, 0, 0x62, 0xD8, 0x3C, 0xDF, 0x75, 0xDC, 0, 0]
    #expect(TextEncoding.utf16(isBigEndian: true).decode(bytes) == [0x61, 0xFF, 0x62] + "🍵".utf8 + [0xFF, 0xFF])
  }
}
