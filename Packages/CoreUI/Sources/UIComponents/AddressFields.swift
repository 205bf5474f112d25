import Foundation
import Models
import UIMarkup

extension Country {
  /// Its name, in the language of whatever is being drawn.
  public var name: String {
    Locale(identifier: RenderContext.current.language.code).localizedString(forRegionCode: rawValue) ?? rawValue
  }
}

extension Form {
  /// The fields of an address at `field`, in any of these countries or, with `nil`, all.
  public func address(_ field: String, value: Address?, countries: [Country]?) -> HTML {
    let options = (countries ?? Country.known).map { (value: $0.rawValue, label: $0.name) }.sorted {
      $0.label < $1.label
    }
    let country = value?.country ?? countries?.first
    func line(_ part: String, _ label: String, _ text: String?, _ attributes: HTML) -> HTML {
      input("\(field).\(part)", label, value: text, attributes: attributes)
    }
    return HTML {
      line("name", say("Full name"), value?.name, #"required autocomplete="name""#)
      line("line1", say("Street and number"), value?.line1, #"required autocomplete="address-line1""#)
      line("line2", say("Flat or company (optional)"), value?.line2, #"autocomplete="address-line2""#)
      Element.row {
        line("city", say("City"), value?.city, #"required autocomplete="address-level2""#)
        line("postcode", say("Postcode"), value?.postcode, #"autocomplete="postal-code""#)
      }
      Element.row {
        input(
          "\(field).region", say("State or region"), value: value?.region, hint: say("Needed in the US and Canada."),
          attributes: #"autocomplete="address-level1""#)
        select(
          "\(field).country", say("Country"), options: [("", say("Choose…"))] + options, value: country?.rawValue,
          attributes: #"required autocomplete="country""#)
      }
    }
  }
}

extension Address {
  /// The address as it goes on a parcel.
  public var html: HTML {
    let town = [city, region, postcode].compactMap(\.self).joined(separator: " ")
    return Element.tag("address") {
      for line in [name, line1, line2, town, country.name, phone].compactMap(\.self) { "\(line)<br>" }
    }
  }
}
