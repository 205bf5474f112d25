/// The one stylesheet, inside the binary. Its address holds the accent and a digest, so it can be cached for good.
public enum Stylesheet {
  /// The path that serves it.
  public static let path: String = "/assets/shop.css"

  private static let defaultAccent: Int = 0x1F6F5C
  private static let rules: String = [tokens, base, layout, forms, components, frame, sections, catalog, editors]
    .joined(separator: "\n")
  private static let digest: UInt32 = rules.utf8.reduce(0) { $0 &* 31 &+ UInt32($1) }

  static func url(accent: String?) -> String {
    "\(path)?accent=\((accent?.dropFirst()).map(String.init) ?? "")&v=\(digest)"
  }

  /// The CSS for an accent in hex digits. Text on the accent is black or white, whichever is easier to read.
  public static func text(accent: String?) -> String {
    let color = accent.flatMap { $0.utf8.count == 6 ? UInt32($0, radix: 16) : nil }.map(Int.init) ?? defaultAccent
    let channels = [16, 8, 0].map { color >> $0 & 0xFF }
    let luminance = zip(channels, [2126, 7152, 722]).map { $0 * $0 * $1 }.reduce(0, +) / (255 * 255)
    let accent = channels.map(String.init).joined(separator: " ")
    return ":root { --accent: rgb(\(accent)); --on-accent: \(luminance > 2200 ? "#111" : "#fff"); }\n\(rules)"
  }

  /// Every colour, size and space that the other rules use.
  private static let tokens: String = """
    :root { color-scheme: light dark; --heading-font: var(--font); --radius-button: var(--radius-small);
      --shape: 1; --fit: contain; --focus: 50%;
      --page: #faf9f6; --surface: #fff; --sunken: #f1efe9; --line: #e3e0d8; --edge: #8d897f;
      --text: #1d1c1a; --muted: #66625a; --link: color-mix(in oklab, var(--accent) 75%, #000);
      --good: #1b6b3d; --warn: #855400; --bad: #b3261e;
      --radius: 12px; --radius-small: 8px; --gap: 1rem; --measure: 72rem;
      --font: system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", sans-serif;
    }
    @media (prefers-color-scheme: dark) { :root {
      --page: #141513; --surface: #1d1e1b; --sunken: #262824; --line: #343631; --edge: #7d8078;
      --text: #eeede8; --muted: #a9a79e; --link: color-mix(in oklab, var(--accent) 45%, #fff);
      --good: #7fd6a0; --warn: #f0c060; --bad: #ff9d94;
    } }
    """
}
