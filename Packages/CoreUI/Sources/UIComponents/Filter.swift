import Models
import UIMarkup

/// The controls of a form that only chooses what a page shows. Their values travel in its address.
public enum Filter {
  /// A form that leads to a screen, with its controls' values as the screen's fields.
  public static func form(for screen: some Screen, style: String, @HTMLBuilder _ controls: () -> HTML) -> HTML {
    #"<form class="\#(style)" action="\#(link: screen)" role="search">\#(controls())</form>"#
  }

  /// A line of text.
  public static func search(_ field: String, _ label: String, value: String?) -> HTML {
    labelled(field, label) {
      #"<input type="search" id="\#(field)" name="\#(field)" maxlength="254" value="\#(value)">"#
    }
  }

  /// A day, such as `2030-01-31`.
  public static func day(_ field: String, _ label: String, value: String?) -> HTML {
    labelled(field, label) { #"<input type="date" id="\#(field)" name="\#(field)" value="\#(value)">"# }
  }

  /// One of several, from a menu.
  public static func select(_ field: String, _ label: String, options: [(value: String, label: String)], value: String?)
    -> HTML
  {
    labelled(field, label) { #"<select id="\#(field)" name="\#(field)">\#(Form.options(options, value))</select>"# }
  }

  /// A value that the page was asked for with, and keeps.
  public static func kept(_ field: String, _ value: String?) -> HTML? {
    value.map { #"<input type="hidden" name="\#(field)" value="\#($0)">"# }
  }

  /// The button that sends the form.
  public static func button(_ label: String, style: String = "secondary") -> HTML {
    #"<button class="button \#(style)">\#(label)</button>"#
  }

  private static func labelled(_ field: String, _ label: String, control: () -> HTML) -> HTML {
    Element.box("field") {
      #"<label for="\#(field)">\#(label)</label>"#
      control()
    }
  }
}
