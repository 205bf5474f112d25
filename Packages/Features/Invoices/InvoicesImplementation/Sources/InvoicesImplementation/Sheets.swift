import UIMarkup

/// A4 pages of text, filled from the top. Measures are in points.
struct Sheets {
  static let (left, right): (Double, Double) = (64, 545)
  static let lineHeight: Double = 13

  /// How a piece of text is set.
  struct Style {
    var size: Double = 9
    var isBold: Bool = false
    var isGrey: Bool = false
    var endsAtX: Bool = false
  }

  private static let top: Double = 64

  /// Where the next line stands.
  var y: Double = top
  /// What is below this is kept for the footer.
  var bottom: Double = 790
  private var pages: [[HTML]] = [[]]

  var count: Int { pages.count }

  /// Starts a new page, and says so, unless this much still fits.
  @discardableResult
  mutating func makeRoom(for height: Double) -> Bool {
    guard y + height > bottom, y > Self.top else { return false }
    pages.append([])
    y = Self.top
    return true
  }

  mutating func write(_ text: String, x: Double, y: Double? = nil, _ style: Style = Style(), onPage page: Int? = nil) {

    pages[page ?? pages.count - 1].append(
      """
      <text x="\(String(x))" y="\(String(y ?? self.y))" font-size="\(String(style.size))" \
      fill="\(style.isGrey ? "#595959" : "#111")"\(if: style.isBold, #" font-weight="bold""#)\
      \(if: style.endsAtX, #" text-anchor="end""#)>\(text)</text>
      """)
  }

  /// Writes it across the page, on as many lines and pages as it takes.
  mutating func paragraph(_ text: String, _ style: Style = Style()) {
    for line in Self.lines(of: text, within: Self.right - Self.left, style) {
      makeRoom(for: Self.lineHeight)
      write(line, x: Self.left, style)
      y += Self.lineHeight
    }
  }

  mutating func rule(from x: Double = left, isStrong: Bool = false) {
    let (place, colour): (String, String) = ("M\(x) \(y)H\(Self.right)", isStrong ? "#111" : "#ccc")
    pages[pages.count - 1].append(#"<path d="\#(place)" stroke="\#(colour)" stroke-width="0.5"/>"#)
  }

  var svg: [String] {
    pages.map { marks in
      xmlFile(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 595 842" \
        font-family="Noto Sans, DejaVu Sans, sans-serif">\(HTML { marks })</svg>
        """)
    }
  }

  /// Breaks between words where it can. The font is the printer's, so each letter is taken at its widest.
  static func lines(of text: String, within width: Double, _ style: Style = Style()) -> [String] {
    var lines: [String] = []
    for paragraph in text.split(whereSeparator: \.isNewline) {
      var line: String = ""
      for character in paragraph {
        line.append(character)
        guard line.count > 1, character != " ", Self.width(of: line, style) > width else { continue }
        let cut: String.Index = line.lastIndex(of: " ").map(line.index(after:)) ?? line.index(before: line.endIndex)
        lines.append(String(line[..<cut]))
        line = String(line[cut...])
      }
      lines.append(line)
    }
    return lines
  }

  static func width(of text: String, _ style: Style) -> Double {
    let ems: Double = text.reduce(0) { sum, character in
      let ascii: UInt8 = character.asciiValue ?? 0
      if "MWmw@%".utf8.contains(ascii) || character.unicodeScalars.first?.value ?? 0 >= 0x900 {
        // Without a font for them, the parts of an emoji are drawn side by side.
        return sum + Double(max(1, character.unicodeScalars.count { $0.value > 0xFFFF }))
      }
      if " .,:;!'|/()-Ifijlrt".utf8.contains(ascii) { return sum + 0.38 }
      return sum + (character.isUppercase ? 0.75 : 0.64)
    }
    return ems * style.size * (style.isBold ? 1.12 : 1)
  }
}
