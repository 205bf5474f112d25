import Foundation

extension Declaration {
  /// Whether code that was written against a released declaration of the same type compiles against this one.
  func serves(usersOf old: Declaration) -> Bool {
    if text == old.text { return true }
    // Conformers spell out a requirement, so it may not even grow.
    if isRequirement || old.isRequirement { return false }
    if text == old.text.replacingOccurrences(of: "{ get }", with: "{ get set }") { return true }
    guard let new = Signature(text), let old = Signature(old.text), new.head == old.head,
      new.tail == old.tail || new.tail == old.tail.replacingOccurrences(of: "{ get }", with: "{ get set }")
    else { return false }
    // A pattern lists all of a case's values.
    if isCase, new.parameters.count != old.parameters.count { return false }
    return Self.accepts(new.parameters[...], callsTo: old.parameters[...])
  }

  /// Whether this member of a protocol's extension spares every conformer from writing the requirement.
  func isDefault(for requirement: Declaration) -> Bool {
    let wanted = String(requirement.text.dropFirst(Self.requirement.count))
    // A default may do with fewer effects than its requirement allows, and may have a setter.
    let forms = ["mutating ", " async", " throws"].reduce([wanted]) { forms, effect in
      forms
        + forms.compactMap { form in
          form.range(of: effect, options: .backwards).map { form.replacingCharacters(in: $0, with: "") }
        }
    }
    let offered = text.replacingOccurrences(of: " = default", with: "")
    return forms.contains(offered) || forms.contains(offered.replacingOccurrences(of: "{ get set }", with: "{ get }"))
  }

  private static func accepts(_ new: ArraySlice<Signature.Parameter>, callsTo old: ArraySlice<Signature.Parameter>)
    -> Bool
  {
    guard let first = new.first else { return old.isEmpty }
    if let released = old.first, first.text == released.text, first.hasDefault || !released.hasDefault,
      accepts(new.dropFirst(), callsTo: old.dropFirst())
    {
      return true
    }
    return first.hasDefault && accepts(new.dropFirst(), callsTo: old)
  }
}
