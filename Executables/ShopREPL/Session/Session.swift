import AuthInterface
import CartInterface
import CheckoutInterface
import CommandOptions
import Models
import OrdersInterface
import ShopClient

/// Turns lines into messages, sends them and shows what comes back.
actor Session {
  enum Outcome {
    case succeeded, failed, exit
  }

  /// The daemon's refusal, as it wrote it.
  struct Refusal: Error {
    let problem: Problem
    let json: JSON
  }

  static let builtIns: [String] = ["help", "watch", "import", "export", "next", "exit"]

  let client: ShopClient
  /// One of the client's interceptors.
  let keyring: Keyring
  let console: Console
  let options: ShopOptions
  let isInteractive: Bool
  let messages: Messages
  let pause: @Sendable () async throws -> Void
  var memory: Memory = Memory()
  /// The request for what follows the last page.
  private var following: (type: any Request.Type, fields: JSON)?

  init(
    client: ShopClient, keyring: Keyring, console: Console, options: ShopOptions, isInteractive: Bool,
    messages: Messages,
    pause: @escaping @Sendable () async throws -> Void = { try await Task.sleep(for: .milliseconds(200)) }
  ) {
    self.client = client
    self.keyring = keyring
    self.console = console
    self.options = options
    self.isInteractive = isInteractive
    self.messages = messages
    self.pause = pause
  }

  var completion: Completion { Completion(messages: messages, seenValues: memory.seenValues) }

  /// Whether a person is reading, who is helped by more than the one reply that they asked for.
  private var showsFollowUps: Bool { !options.printsJSON && (isInteractive || console.isTerminal) }

  /// Runs a typed line. A script gives its `number`, for the error.
  func run(line: String, number: Int? = nil) async -> Outcome {
    guard line.utf8.first(where: { !$0.isAny(of: " \t") }) != UInt8(ascii: "#") else { return .succeeded }
    do {
      return try await perform(WordScanner.words(in: line))
    } catch {
      return await report(error, line: number)
    }
  }

  /// Runs words that a shell has already split.
  func run(arguments: [String]) async -> Outcome {
    do {
      return try await perform(arguments.map { Word(text: $0) })
    } catch {
      return await report(error, line: nil)
    }
  }

  private func perform(_ words: [Word]) async throws -> Outcome {
    let arguments = words.dropFirst()
    switch words.first?.text {
    case nil: break
    case "exit", "quit": return .exit
    case "help", "?": try show(Help(messages: messages).lines(about: arguments.first?.text))
    case "import": try await importFile(arguments.map(\.text))
    case "export": try await export(arguments.map(\.text))
    case "next":
      guard let (type, fields) = following else { throw UsageError("There is no next page. Send a list first.") }
      try await send(type, fields: fields)
    case let name?:
      let type = try messages.named(name)
      try await send(type, fields: JSON(assignments: arguments, schema: type.schema))
    }
    return .succeeded
  }

  private func send<Message: Request>(_ type: Message.Type, fields: JSON) async throws {
    var fields = fields
    if type is AddCartItem.Type, fields["cartId"] == nil, memory.ids["cartId"] == nil {
      try await startCart(for: fields)
    }
    try memory.fill(&fields, for: type.schema)
    try offerCart(to: type, in: &fields)
    let message = try Message(validating: fields)
    if let watch = message as? any Watch { return try await follow(watch) }
    do {
      let reply = try await fetch(message)
      try followAccount(after: reply, to: type)
      if let cursor = reply["nextCursor"] {
        var next: JSON = fields
        next["cursor"] = cursor
        following = cursor == .null ? nil : (type, next)
      }
      try await show(reply, asReplyTo: type)
      if fields["preview"] == true, !options.printsJSON {
        try show([Line(), Line("This is a preview: nothing has changed.", .warning)])
      }
    } catch let refusal as Refusal where refusal.problem.code == .unauthorized && type is SignOut.Type {
      // The session had ended already.
      forgetCustomer()
      throw refusal
    } catch let refusal as Refusal where refusal.problem.code == .totalChanged {
      throw ChangedTotal(refusal: refusal, checkoutId: fields["checkoutId"]?.string.map(CheckoutID.init(rawValue:)))
    }
  }

  private func startCart(for item: JSON) async throws {
    // A mistyped line must not leave a cart behind.
    var trial = item
    trial["cartId"] = "new"
    try AddCartItem.schema.validate(trial)
    memory.note(shown: try await fetch(CreateCart()), of: Cart.self)
  }

  private func follow<Message: Watch>(_ message: Message) async throws {
    var isFirst = true
    for try await event in client.watchRaw(message) {
      if let problem = event.problem { throw Refusal(problem: problem, json: event.json) }
      if !isFirst, !options.printsJSON { try show([Line()]) }
      try await show(event.json, asReplyTo: Message.self)
      if isFirst, showsFollowUps { try show([Line("Watching; Ctrl-C stops.", .dim)]) }
      isFirst = false
    }
    if !Task.isCancelled { throw ClientError.connectionLost("it ended the stream") }
  }

  func fetch(_ message: some Request) async throws -> JSON {
    let reply = try await client.sendRaw(message)
    if let problem = reply.problem { throw Refusal(problem: problem, json: reply.json) }
    return reply.json
  }

  func show<Message: Request>(_ reply: JSON, asReplyTo type: Message.Type) async throws {
    try show(options.printsJSON ? [Line(json: reply)] : ReplyView.lines(for: reply, of: Message.Reply.self))
    memory.note(shown: reply, of: Message.Reply.self)
    // The purchase stands even if its order cannot be read just now.
    if showsFollowUps, Message.kind.writes, Message.Reply.self is Checkout.Type, let id = reply["orderId"]?.string,
      let order = try? await fetch(GetOrder(orderId: OrderID(rawValue: id)))
    {
      try show([Line()] + ReplyView.lines(for: order, of: Order.self))
    }
  }

  func show(_ lines: [Line]) throws(UsageError) {
    guard console.show(lines) else { throw UsageError("Cannot write to standard output.") }
  }
}
