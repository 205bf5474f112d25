import Models
import UIComponents
import UIMarkup

/// The components, and the pages that are no feature's.
enum ComponentSamples {
  static var all: [Sample] {
    let errors: [Sample] = [Problem(.notFound, "There is no such page."), Problem(.internal, nil)].compactMap {
      guard case .page(let title, let content) = PageRequest.page(for: $0) else { return nil }
      return Sample("Error: \(title)", content)
    }
    let components = [
      Sample("Components: elements", elements), Sample("Components: form with an error", Element.card("A form", form)),
    ]
    return components + errors
  }

  @HTMLBuilder private static var elements: HTML {
    Element.heading("Elements") { Tone.allCases.map { Element.badge($0.rawValue, $0) } }
    Notice.info("A notice.")
    Notice.success("It worked.")
    Notice.error("It did not.")
    Element.table(["Time", "Count"], numbers: [1], rows: [[Element.time(Timestamp(milliseconds: 0)), "12"]])
    Element.card("A card") { Element.empty("Nothing here", "What stands in for an empty list.") }
  }

  private static var form: HTML {
    let problem = Problem(.invalid, field: "email", "must be an e-mail address")
    let forms = Forms(refused: Submission(form: "sample", values: ["email": "ada@"], problem: problem))
    return forms("sample") { form in
      form.input("email", "E-mail")
      form.textArea("note", "Note", rows: 2, hint: "A hint.")
      form.checkbox("agree", "A checkbox", isOn: true)
      form.address("address", value: nil, countries: ["DE", "US"])
      Element.inline { ["primary", "secondary", "danger", "link"].map { form.button($0, style: $0) } }
    }
  }
}
