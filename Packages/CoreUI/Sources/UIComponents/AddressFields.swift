import Foundation
import Models
import UIMarkup

extension Country {
  /// Its name, in the language of whatever is being drawn.
  public var name: String { shownName }
}

extension Form {
  /// The fields of an address at `field`, in any of these countries or, with `nil`, all.
  ///
  /// With a `format`, they are that country's. Without one, they are those that suit any. `redraws` adds a button that
  /// has the form drawn again for the country that is chosen. One that `isOptional` may be sent blank.
  public func address(
    _ field: String, value: Address?, countries: [Country]?, format: AddressFormat? = nil, redraws: Bool = false,
    isOptional: Bool = false, asksForName: Bool = true
  ) -> HTML {
    let required: HTML = isOptional ? "" : "required"
    func line(_ part: String, _ label: String, _ text: String?, _ attributes: HTML) -> HTML {
      input("\(field).\(part)", label, value: text, attributes: attributes)
    }
    let parts: [String: HTML?] = [
      "city": line("city", say("City"), value?.city, #"\#(required) autocomplete="address-level2""#),
      "region": region(at: field + ".", value?.region, format),
      "postcode": postcode(at: field + ".", value?.postcode, format),
    ]
    return HTML {
      country(at: field + ".", format?.country ?? value?.country, among: countries, redraws: redraws)
      if asksForName { line("name", say("Full name"), value?.name, #"\#(required) autocomplete="name""#) }
      line("line1", say("Street and number"), value?.line1, #"\#(required) autocomplete="address-line1""#)
      line("line2", say("Flat or company (optional)"), value?.line2, #"autocomplete="address-line2""#)
      Element.row { (format?.order ?? ["city", "region", "postcode"]).compactMap { parts[$0] ?? nil } }
      input(
        "\(field).phone", say("Phone (optional)"), value: value?.phone, type: "tel", attributes: #"autocomplete="tel""#)
    }
  }

  /// The fields of a locality, with `prefix` before their names.  A postcode stands in for a region if it can.
  public func locality(_ prefix: String, value: Locality?, countries: [Country]?, format: AddressFormat?) -> HTML {
    HTML {
      country(at: prefix, format?.country ?? value?.country, among: countries, redraws: false)
      if format?.region?.required == true { region(at: prefix, value?.region, format) }
      postcode(at: prefix, value?.postcode, format)
    }
  }

  private func country(at prefix: String, _ value: Country?, among countries: [Country]?, redraws: Bool) -> HTML {
    let options = (countries ?? Country.known).map { (value: $0.rawValue, label: $0.name) }
      .sorted { $0.label.placeKey < $1.label.placeKey }
    let chosen: Country? = value ?? countries?.first
    let menu: HTML = select(
      prefix + "country", say("Country"), options: (chosen == nil ? [("", say("Choose…"))] : []) + options,
      value: chosen?.rawValue, attributes: #"autocomplete="country""#)
    guard redraws, options.count > 1 else { return menu }
    return Element.box("inline grow") {
      // The Enter key presses a form's first button, which must not be the one that only draws it again.
      #"<button class="unseen" tabindex="-1" aria-hidden="true"></button>"#
      menu
      button(
        say("Change country"), style: "secondary", attributes: #"name="\#(Forms.redrawField)" value="1" formnovalidate"#
      )
    }
  }

  // Neither of these is `required` in the browser, since the country may be changed without drawing the form again.
  private func region(at prefix: String, _ value: String?, _ format: AddressFormat?) -> HTML? {
    guard let label = format.map({ $0.region.map { retell($0.label) } }) ?? say("State or region") else { return nil }
    let (regions, list): ([Region], String) = (format?.regions ?? [], prefix + "regions")
    let attributes: HTML = #"autocomplete="address-level1"\#(if: !regions.isEmpty, #" list="\#(list)""#)"#
    return HTML {
      input(prefix + "region", label, value: value, attributes: attributes)
      if !regions.isEmpty {
        #"<datalist id="\#(list)">\#(each: regions, { #"<option value="\#($0.name)"></option>"# })</datalist>"#
      }
    }
  }

  private func postcode(at prefix: String, _ value: String?, _ format: AddressFormat?) -> HTML? {
    guard let label = format.map({ $0.postcode.map { retell($0.label) } }) ?? say("Postcode") else { return nil }
    return input(prefix + "postcode", label, value: value, attributes: #"autocomplete="postal-code""#)
  }
}

extension Address {
  /// The address as it goes on a parcel.
  public var html: HTML {
    Element.tag("address") {
      for line in [name] + postalLines + [country.name, phone].compactMap(\.self) { "\(line)<br>" }
    }
  }
}
