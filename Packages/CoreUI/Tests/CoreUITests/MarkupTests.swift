import Models
import Testing
import UIComponents
import UIMarkup

struct MarkupTests {
  @Test func whateverIsInterpolatedIsEscaped() {
    let text = "<\u{301}b>\"&'"
    let html: HTML = #"<p title="\#(text)">\#(text)</p>"#
    #expect(html.description == "<p title=\"&lt;\u{301}b&gt;&quot;&amp;&#39;\">&lt;\u{301}b&gt;&quot;&amp;&#39;</p>")
  }

  @Test(arguments: [
    "javascript:alert(1)", " javascript:x", "//elsewhere.example", "/\\elsewhere.example", "/\t/elsewhere.example",
    "data:text/html,x",
  ])
  func anAddressThatCouldRunOrMisleadGoesNowhere(url: String) {
    #expect(("\(url: url)" as HTML) == "#")
  }

  @Test(arguments: [
    (#"<P class="x" onclick="go()">Soft <B>wool</B></P>"#, "<p>Soft <b>wool</b></p>"),
    ("a<script>alert('<b>')</script>b<style>p{}</style><!-- <i> -->c", "abc"),
    (#"<img src=x onerror=alert(1)><svg onload=alert(1)><a>x</a></svg>y"#, "y"),
    (#"<a href="javascript:alert(1)">x</a>"#, "<a>x</a>"),
    (
      #"<a href='https://a.example/?a=1&amp;b="'>x</a>"#,
      #"<a href="https://a.example/?a=1&amp;b=&quot;" rel="nofollow noopener">x</a>"#
    ),
    ("</main></div><ul><li>one", "<ul><li>one</li></ul>"),
    ("1 < 2 & 3&nbsp;\nmore", "1 &lt; 2 &amp; 3\u{A0}<br>more"),
  ])
  func aDescriptionKeepsOnlySimpleFormatting(source: String, expected: String) {
    #expect(HTML(sanitizing: source).description == expected)
  }

  @Test func aRefusedFormKeepsWhatWasTypedAndShowsTheErrorBesideItsField() {
    let problem = Problem(.invalid, field: "lines[0].quantity", "is too many")
    let forms = Forms(
      refused: Submission(form: "buy", values: ["lines.0.quantity": "9\"", "password": "hunter2"], problem: problem))
    func draw(_ action: String) -> String {
      forms(action) {
        "\($0.input("lines.0.quantity", "Quantity", value: "1"))\($0.input("password", "Password", type: "password"))"
      }.description
    }

    #expect(draw("other").contains(#"value="1""#))
    #expect(forms.unshownProblem == problem)
    let html = draw("buy")
    #expect(html.contains(#"value="9&quot;""#))
    #expect(html.contains(#"aria-describedby="buy-lines.0.quantity-note""#))
    #expect(html.contains(#"id="buy-lines.0.quantity-note">Quantity is too many"#))
    #expect(!html.contains("hunter2"))
    #expect(forms.unshownProblem == nil)
  }
}
