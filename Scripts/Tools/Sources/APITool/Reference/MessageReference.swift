import Models

/// docs/messages.md: each message by feature, and then the objects in their replies.
struct MessageReference {
  private static let introduction: String = """
    # Messages

    <!-- Scripts/generate-docs writes this page from the declarations. -->

    Every message that can be sent from outside, by [the REPL](repl.md), [HTTP](api.md) or [ShopClient](client.md).
    [openapi.json](openapi.json) says the same for programs. Any change also takes an
    [`Idempotency-Key`](api.md#idempotency), and any message may be answered with [a problem](api.md#errors).
    A field that is not in the path goes in the query of a GET or DELETE, and otherwise in the JSON body.
    """

  let api: APIDocument

  var lines: [String] {
    let features = Dictionary(grouping: api.operations) { $0.json.elements(of: "tags").first?.string ?? "Other" }
      .map { (name: $0.key, operations: $0.value.sorted { $0.name < $1.name }) }.sorted { $0.name < $1.name }
    let index = features.map { feature in
      [feature.name, feature.operations.map { SchemaProse.link(to: $0.name) }.joined(separator: ", ")]
    }
    let messages = features.flatMap { ["", "## \($0.name) messages"] + $0.operations.flatMap(section) }
    let objects = (api.json["components"]?.members(of: "schemas") ?? []).sorted { $0.key < $1.key }
    return [Self.introduction] + Self.table(["Feature", "Messages"], index) + messages + events + ["", "## Objects"]
      + objects.flatMap(section)
  }

  private var prose: SchemaProse { SchemaProse(api: api) }

  private var events: [String] {
    let rows: [[String]] = api.json.members(of: "webhooks").map { event in
      let body: JSON? = event.value["post"]?["requestBody"]?["content"]?["application/json"]?["schema"]
      return ["`\(event.key)`", prose.phrase(for: body?["properties"]?["data"]?.elements(of: "anyOf").first ?? [:])]
    }
    return rows.isEmpty ? [] : ["", "## Events"] + Self.table(["Type", "Its `data`"], rows)
  }

  private func section(_ operation: APIDocument.Operation) -> [String] {
    let parameters = operation.parameters.filter { $0["name"] != "Idempotency-Key" }.flatMap { parameter in
      let place = parameter["in"] == "header" ? " (header)" : ""
      return prose.rows(
        for: (parameter["name"]?.string ?? "") + place, parameter["schema"] ?? [:],
        isRequired: parameter["required"] == true, meaning: parameter["description"]?.string)
    }
    let body = (operation.body?.members(of: "content") ?? []).flatMap { media in
      media.key == "application/json"
        ? prose.rows(inside: api.resolved(media.value["schema"] ?? [:])) : [["the body", "a file", "yes", ""]]
    }
    return [
      "", "### \(operation.name)", "", operation.json["summary"]?.string ?? "", "", "- Route: `\(operation.route)`",
      "- Access: \(Self.access(operation.security))",
    ] + replies(of: operation) + Self.table(["Field", "Type and limits", "Required", "Meaning"], parameters + body)
  }

  private func replies(of operation: APIDocument.Operation) -> [String] {
    operation.responses.filter { $0.key.hasPrefix("2") }.flatMap { response in
      response.value.members(of: "content").map { media in
        guard media.value["schema"]?["format"] != "binary" else {
          return "- Reply: \(response.key), a file of type `\(media.key)`"
        }
        let stream = media.key == "text/event-stream" ? "server-sent events, each " : ""
        return "- Reply: \(response.key), \(stream)\(prose.phrase(for: media.value["schema"] ?? [:]))"
      }
    }
  }

  private func section(_ object: JSON.Member) -> [String] {
    let rows = prose.rows(inside: object.value)
    let hasMeanings = rows.contains { $0.last != "" }
    let headers = ["Field", "Type", "Never null"] + (hasMeanings ? ["Meaning"] : [])
    return ["", "### \(object.key)"] + (rows.isEmpty ? ["", "It has no fields."] : Self.table(headers, rows))
  }

  private static func access(_ security: [JSON]) -> String {
    guard !security.contains([:]) else { return "anyone" }
    return security.flatMap { $0.members ?? [] }.map { scheme in
      let scopes = (scheme.value.elements ?? []).map { "`\($0.plainText)`" }.joined(separator: " and ")
      let holder = ["adminKey": "an admin key", "customerToken": "a customer who is signed in"][scheme.key]
      return (holder ?? scheme.key) + (scopes.isEmpty ? "" : " with \(scopes)")
    }
    .joined(separator: ", or ")
  }

  private static func table(_ headers: [String], _ rows: [[String]]) -> [String] {
    func line(_ cells: [String]) -> String {
      let escaped = cells.prefix(headers.count).map { $0.replacing("|", with: "\\|").replacing("<", with: "&lt;") }
      return "| \(escaped.joined(separator: " | ")) |"
    }
    guard !rows.isEmpty else { return [] }
    return ["", line(headers), String(repeating: "|---", count: headers.count) + "|"] + rows.map(line)
  }
}
