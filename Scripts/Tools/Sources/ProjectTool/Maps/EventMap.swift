/// Who publishes each event, and who subscribes to it. Whoever makes an event counts as its publisher.
struct EventMap {
  private struct Event {
    let type: String
    let name: String
    /// `Event`, and the protocols on the way to it.
    let protocols: Set<String>
  }

  private struct Subscription {
    let owner: String
    /// An event's type, or a protocol that stands for each event that conforms to it.
    let subject: String
    let isDurable: Bool
    let location: Location
  }

  let project: Project

  func table() throws -> [String] {
    let (events, subscriptions) = (try events(), try subscriptions())
    func hears(_ subscription: Subscription, _ event: Event) -> Bool {
      subscription.subject == event.type || event.protocols.contains(subscription.subject)
    }
    if let stray = subscriptions.first(where: { subscription in !events.contains { hears(subscription, $0) } }) {
      throw Self.unreadableSubscription(at: stray.location)
    }
    return ["| Event | Published by | Inline subscribers | Durable subscribers |", "|---|---|---|---|"]
      + events.sorted { $0.name < $1.name }.map { event in
        let heard = subscriptions.filter { hears($0, event) }
        let cells = [
          publishers(of: event), heard.filter { !$0.isDurable }.map(\.owner), heard.filter(\.isDurable).map(\.owner),
        ]
        let lists = cells.map { Set($0).sorted().joined(separator: ", ") }
        return "| `\(event.name)` | \(lists.joined(separator: " | ")) |"
      }
  }

  private var files: [(owner: String, file: SourceFile)] {
    project.ownTargets.filter(\.isProduction).flatMap { target in
      target.files.map { (target.feature ?? target.name, $0) }
    }
  }

  private func events() throws -> [Event] {
    let types = files.flatMap { TypeDeclaration.all(in: $0.file) }
    let parents = Dictionary(types.filter(\.isProtocol).map { ($0.name.name, $0.conformances) }, uniquingKeysWith: +)
    return try types.filter { !$0.isProtocol }.compactMap { type in
      var protocols: Set<String> = []
      var pending = type.conformances
      while let next = pending.popLast() {
        if protocols.insert(next).inserted { pending += parents[next] ?? [] }
      }
      guard protocols.contains("Event") else { return nil }
      guard let name = type.staticText(named: "name") else {
        throw Failure("\(type.name.location.path): the event \(type.name.name) needs a literal `static let name`.")
      }
      return Event(type: type.name.name, name: name, protocols: protocols)
    }
  }

  private func publishers(of event: Event) -> [String] {
    files.filter { _, file in
      !file.words { word, index in word == event.type && file.tokens[code: index + 1] == "(" }.isEmpty
    }
    .map(\.owner)
  }

  private func subscriptions() throws -> [Subscription] {
    try files.flatMap { owner, file in
      let tokens = file.tokens
      let calls = tokens.indices.filter { tokens[code: $0 - 1] == "." && tokens[$0].code == "subscribe" }
      return try calls.map { index in
        let location = file.mention(at: index).location
        let arguments = tokens[index...].dropFirst(4).prefix { $0.code != ")" && $0.code != "(" }.map(\.code)
        let subject =
          arguments.dropFirst().starts(with: [".", "self"]) ? arguments.first : bound(before: index, in: tokens)
        guard tokens[code: index + 2] == "to", let subject else { throw Self.unreadableSubscription(at: location) }
        return Subscription(
          owner: owner, subject: subject, isDurable: arguments.contains("durablyAs"), location: location)
      }
    }
  }

  /// The `OrderEvent` of the enclosing `func subscribe<E: OrderEvent>`.
  private func bound(before index: Int, in tokens: [Token]) -> String? {
    guard let start = tokens[..<index].lastIndex(where: { $0.code == "func" }) else { return nil }
    return tokens[code: start + 2] == "<" && tokens[code: start + 4] == ":" ? tokens[code: start + 5] : nil
  }

  private static func unreadableSubscription(at location: Location) -> Failure {
    Failure(
      "\(location.path):\(location.line): cannot tell which event this subscribes to. Name its type, or subscribe "
        + "in a function that is generic over a protocol of events.")
  }
}
