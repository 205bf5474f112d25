import Testing
import UIMarkup

struct SanitizerTests {
  @Test(arguments: [
    (#"<p title="a>b">x</p>"#, "<p>x</p>"),
    (#"<a HREF = /a data-href="/b">x"#, #"<a href="/a" rel="nofollow noopener">x</a>"#),
    (#"<a href="&#106;avascript:x">x</a>"#, "<a>x</a>"),
    ("&lt;script&gt; &eacute;&#x1F375; &nosuch;", "&lt;script&gt; é🍵 &amp;nosuch;"),
    ("?a=1&copy=2 &#xFFFFFFFF;", "?a=1&amp;copy=2 &amp;#xFFFFFFFF;"),
    ("<SCRIPT>if (a<b) c('</p>')</SCRIPT ><scripted>x", "x"),
    ("<svg/>a<svg>b</svg>c <d", "ac &lt;d"),
    (#"<svg><style/></svg><p>a</p><script src="x"/><p>b</p>"#, "<p>a</p><p>b</p>"),
    ("<table><svg><title><![CDATA[x]]> <desc>", "<table></table>"),
    ("<table><svg><select><desc><html>x<select> <title><td>", "<table></table>"),
    ("", ""),
  ])
  func markupIsReadAsABrowserWould(source: String, expected: String) {
    #expect(HTML(sanitizing: source).description == expected)
  }

  @Test func deepNestingIsCutOff() {
    let html = HTML(sanitizing: String(repeating: "<b>", count: 66_000) + "x")
    #expect(html.description == String(repeating: "<b>", count: 32) + "x" + String(repeating: "</b>", count: 32))
  }

  @Test func aTagWithAbsurdlyManyAttributesEndsAsText() {
    let html = HTML(sanitizing: "<p a='>' " + (0..<30_000).map { "a\($0)" }.joined(separator: " ") + "><i>x")
    #expect(html.description.hasSuffix("a29999&gt;<i>x</i>") && !html.description.contains("<p"))
  }

  @Test func aPictureInAnAttributeIsNotTakenForMany() {
    let data = String(repeating: String(repeating: "A", count: 63) + "/", count: 3000)
    #expect(HTML(sanitizing: "<img src=\"data:image/png;base64,\(data)==\"><p>x").description == "<p>x</p>")
  }
}
