import Models
import UIComponents
import UIMarkup

/// For a form whose effect is shown before it is done.
extension Visit {
  /// Whether the form has come from its ``confirmation(_:button:fixing:_:)``.
  public var isConfirmed: Bool { posted["_confirmed"] != nil }

  /// A page that shows what the form would do. Its button sends the form again with `fixed` values, such as a version,
  /// and its other button goes back to the form as it was filled in.
  public func confirmation(
    _ title: String, button: String, fixing fixed: [String: String] = [:], @HTMLBuilder _ content: () -> HTML
  ) -> ScreenReply {
    let values: [String: String] = posted.values.filter { !$0.key.hasPrefix("_") }.merging(fixed) { $1 }.merging([
      "_confirmed": "1"
    ]) { $1 }
    let form: HTML = forms(posted[Forms.nameField] ?? "", style: "inline") { form in
      for (field, value) in values.sorted(by: <) { form.hidden(field, value) }
      form.button(button)
      form.button(say("Go back"), style: "secondary", attributes: #"name="\#(Forms.redrawField)" value="again""#)
    }
    return .page(title: title, HTML { [Element.heading(title), Element.card(nil, HTML { [content(), form] })] })
  }
}
