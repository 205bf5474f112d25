import Models
import Synchronization
import UIComponents

/// Keeps an admin's form from an older tab from undoing a newer change.
final class StaleForms: Sendable {
  /// The latest that were let through. The second half of a double click finds its own change, and is no conflict.
  private let passed: Mutex<[Int]> = Mutex([])

  /// The form with the newer values beside what was typed, if anything in it has changed.
  /// `draw` draws its page as it now is.
  func conflict(in form: PostedForm, draw: (Forms) async throws -> Void) async -> Submission? {
    let mark: Int = form.values.hashValue
    guard form[Forms.seenField] != nil, form[Forms.redrawField] == nil, !passed.withLock({ $0.contains(mark) }) else {
      return nil
    }
    let forms = Forms()
    forms.rememberValues()
    try? await draw(forms)
    var posted = Submission(form: form[Forms.nameField] ?? "", values: form.values)
    let changes = forms.changes(under: posted)
    guard !changes.isEmpty else {
      passed.withLock { $0 = $0.suffix(255) + [mark] }
      return nil
    }
    for (field, change) in changes where !change.wasTyped { posted.values[field] = change.value }
    let clashes: [Problem.FieldError] = changes.filter(\.value.wasTyped).sorted { $0.key < $1.key }.map {
      Problem.FieldError(field: $0.key, detail: say("has meanwhile become \($0.value.value.abridged.quoted)"))
    }
    let detail: String = say(
      "This has changed since you opened it, so nothing was saved. What you typed is kept, beside the newer values.")
    // The error without a field stays above the form.
    posted.problem = Problem(.conflict, detail, errors: clashes + [Problem.FieldError(field: "", detail: detail)])
    return posted
  }
}
