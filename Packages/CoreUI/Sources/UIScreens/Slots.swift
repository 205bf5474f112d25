import CoreServicesInterface
import Models
import UIComponents
import UIMarkup

/// What one feature shows in another's slot.
struct SlotCard: Sendable {
  let path: String
  let slot: String
  let position: Int
  let draw: @Sendable (any Sendable, Visit) async throws -> HTML?
}

extension ScreenRouter {
  /// Shows a card in another feature's slot. Lower positions come first, and one that draws `nil` is left out.
  ///
  /// Its forms post to the page that it is on, so their names must differ from those of that page and its other cards.
  public mutating func fill<Host, Subject>(
    _ slot: Slot<Host, Subject>, at position: Int, _ draw: @escaping @Sendable (Subject, Visit) async throws -> HTML?,
    actions: [String: Handler<Host>] = [:]
  ) throws {
    try add(actions, to: Host.self)
    cards.append(
      SlotCard(path: Host.path, slot: slot.name, position: position) { subject, visit in
        if let subject = subject as? Subject { try await draw(subject, visit) } else { nil }
      })
    cards.sort { $0.position < $1.position }
  }
}

extension Visit {
  /// Draws the cards in a slot. One that the visitor may not see is left out, and one that fails spares the page.
  public func cards<Host, Subject>(in slot: Slot<Host, Subject>, about subject: Subject) async -> [HTML] {
    var drawn: [HTML] = []
    for card in site.router.cards where card.path == Host.path && card.slot == slot.name {
      do {
        if let html = try await card.draw(subject, self) { drawn.append(html) }
      } catch  where ![.forbidden, .unauthorized].contains(Problem(reporting: error).code) {
        site.services.log.record(.error, "screen", ["requestId": envelope.requestID, "cause": "\(error)"])
        drawn.append(Notice.error(say("A part of this page could not be shown.")))
      } catch {}
    }
    return drawn
  }
}
