import StoreInterface

extension Theme {
  private static let fonts: [Font: String] = [
    .sans: #"system-ui, -apple-system, "Segoe UI", Roboto, "Helvetica Neue", "Liberation Sans", sans-serif"#,
    .serif: #""Iowan Old Style", "Palatino Linotype", Palatino, Georgia, "Noto Serif", "Liberation Serif", serif"#,
    .humanist: #"Seravek, "Gill Sans Nova", Ubuntu, Calibri, Carlito, "Noto Sans", "Liberation Sans", sans-serif"#,
    .poster:
      #""Avenir Next Condensed", Bahnschrift, "Roboto Condensed", "Arial Narrow", "Liberation Sans", sans-serif"#,
    .typewriter: #"ui-monospace, Menlo, Consolas, "Liberation Mono", monospace"#,
  ]
  private static let headings: [Font: String] = [
    .serif: "font-weight: 400; letter-spacing: 0;", .poster: "font-weight: 800; text-transform: uppercase;",
  ]
  private static let shapes: [PictureShape: String] = [.portrait: "2 / 3", .landscape: "4 / 3"]

  private static let centered: String = """
    .head .brand { justify-content: center; text-align: center; }
    .head .brand img { object-position: center; }
    .intro { justify-items: center; text-align: center; }
    @media (min-width: 56rem) {
      .head { display: grid; grid-template-columns: 1fr auto 1fr; padding-top: 1.5rem; }
      .head .brand { grid-area: 1 / 2; max-width: 36rem; font-size: 2.1rem; }
      .find { grid-area: 1 / 1; max-width: 14rem; }
      .tools { grid-area: 1 / 3; justify-self: end; }
      .menu { grid-area: 2 / 1 / auto / -1; justify-content: center; column-gap: 2.25rem; font-size: .8rem;
        letter-spacing: .1em; text-transform: uppercase; }
      .banner img + div { justify-self: center; justify-items: center; text-align: center; }
    }
    """

  /// The values that the shop's own stylesheet leaves to a theme, and then the merchant's rules.
  var stylesheet: String {
    let night: String = scheme == .device ? "@media (prefers-color-scheme: dark) { :root { \(dark.properties) } }" : ""
    return """
      :root { color-scheme: \(scheme == .device ? "light dark" : scheme.rawValue);
        \((scheme == .dark ? dark : light).properties)
        --font: \(Self.fonts[bodyFont] ?? "sans-serif"); --heading-font: \(Self.fonts[headingFont] ?? "sans-serif");
        --radius: \(cornerRadius)px; --radius-small: \(min(cornerRadius * 2 / 3, 12))px;
        --radius-button: \(cornerRadius >= 20 ? 48 : cornerRadius * 2 / 3)px;
        --shape: \(Self.shapes[pictureShape] ?? "1"); --fit: \(pictureShape == .whole ? "contain" : "cover");
        --focus: \(pictureShape == .whole ? 50 : 20)%; }
      \(night)
      .store :is(h1, h2, .brand, .products strong) { \(Self.headings[headingFont] ?? "") }
      \(isCentered ? Self.centered : "")
      \(css ?? "")
      """
  }
}

extension Theme.Palette {
  fileprivate var properties: String {
    colors.sorted { $0.key < $1.key }.map { "--\($0): \($1);" }.joined(separator: " ")
  }
}
