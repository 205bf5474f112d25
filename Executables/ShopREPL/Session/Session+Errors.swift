import CheckoutInterface
import CommandOptions
import Models
import ShopClient

extension Session {
  /// A `total_changed`, with the checkout that must be seen again before its new total is agreed to.
  struct ChangedTotal: Error {
    let refusal: Refusal
    let checkoutId: CheckoutID?
  }

  /// Says what went wrong on standard error. With `--json` a problem also goes to standard output, as the reply.
  func report(_ error: any Error, line number: Int?) async -> Outcome {
    let refusal = (error as? ChangedTotal)?.refusal ?? error as? Refusal
    let problem = refusal?.problem ?? error as? Problem
    if options.printsJSON, let json = refusal?.json ?? Self.json(forOwn: error) { console.show([Line(json: json)]) }

    let place = Line(isInteractive ? "" : "\(options.program): " + (number.map { "line \($0): " } ?? ""))
    if let problem {
      console.complain([place + Line("\(problem.code): ", .bad) + Line(explanation(of: problem))])
    } else {
      console.complain([place + Line(explanation(of: error), .bad)])
    }
    if isInteractive, !options.printsJSON, let id = (error as? ChangedTotal)?.checkoutId { await showAgain(id) }
    return .failed
  }

  /// A mistake that was caught before sending, in the form that the daemon would have given it.
  private static func json(forOwn error: any Error) -> JSON? {
    let problem = error as? Problem ?? (error as? UsageError).map { Problem(.invalid, $0.description) }
    return problem.flatMap { try? JSON(encoding: $0, absence: .null) }
  }

  private func showAgain(_ id: CheckoutID) async {
    guard let checkout = try? await fetch(GetCheckout(checkoutId: id)) else { return }
    try? await show(checkout, asReplyTo: GetCheckout.self)
    console.show([Line("Send checkout.complete again to pay this total.", .warning)])
  }

  private func explanation(of problem: Problem) -> String {
    var text = problem.detail ?? problem.title
    for error in problem.errors ?? [] where !text.contains(error.detail) { text += " \(error.field) \(error.detail)." }
    if problem.code == .unauthorized, options.adminKey == nil, text.contains("admin key") {
      text += " Set SHOP_ADMIN_KEY to an admin key."
    }
    if problem.errors?.first?.field.hasPrefix("row ") == true {
      text += " --skip-bad-rows imports the other rows; with --dry-run --report FILE, it lists every bad one."
    }
    if problem.status >= 500, let id = problem.requestId { text += " (request \(id))" }
    return text
  }

  private func explanation(of error: any Error) -> String {
    switch error {
    case is CancellationError: "Stopped waiting. What was already sent may still take effect."
    case ClientError.unreachable(let reason): "Cannot reach a shop at \(options.url): \(reason). Is shopd running?"
    case ClientError.connectionLost(let reason): "Lost the connection to \(options.url): \(reason)."
    case ClientError.unexpectedReply(let reason): "Cannot understand \(options.url): \(reason)."
    default: "\(error)"
    }
  }
}
