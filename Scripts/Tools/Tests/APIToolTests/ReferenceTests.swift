import Models
import Testing

@testable import APITool

struct ReferenceTests {
  @Test(arguments: [
    "| Notes | [note.put](#noteput) |",
    "Stores a note.",
    "- Route: `PUT /v1/notes/{id}`",
    "- Access: an admin key with `orders:read`",
    "- Reply: 200, [Note](#note)",
    "| `id` | text | yes | Its id. |",
    "| `limit` | integer, 1 to 9 |  |  |",
    "| `color` | one of `red`, `blue` |  |  |",
    "| `links[].url` | text, at most 70 characters |  |  |",
    "| `size` | integer | yes |",
    "| `parent` | [Note](#note) |  |",
  ])
  func theReferenceHas(line: String) throws {
    #expect(try MessageReference(api: Sample.document()).lines.contains(line))
  }

  @Test func indentingLosesNothing() throws {
    let json = try Sample.document().json
    #expect(json.indented().contains("\n"))
    #expect(try JSON(parsing: json.indented()) == json)
  }
}
