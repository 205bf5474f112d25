/// The loop at a terminal: read a line, run it, and go on whatever happened.
struct Prompt {
  let session: Session
  let console: Console
  let historyPath: String?

  func run() -> Int32 {
    guard Foreground.wait(for: { [session] in await session.greet() }) == .succeeded else { return 1 }
    guard let editor = LineEditor(console: console) else {
      console.complain([Line("\(session.options.program): Cannot start the line editor.")])
      return 1
    }
    let history = HistoryFile(path: historyPath, messages: session.messages, adminKey: session.options.adminKey)
    history.load().forEach(editor.remember)
    Foreground.catchInterrupts()
    while let line = editor.readLine(completion: Foreground.wait { [session] in await session.completion }) {
      if history.record(line) != .never { editor.remember(line) }
      if Foreground.wait(for: { [session] in await session.run(line: line) }) == .exit { return 0 }
    }
    console.show([Line()])
    return 0
  }
}
