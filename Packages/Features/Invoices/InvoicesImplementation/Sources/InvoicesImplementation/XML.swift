import UIMarkup

/// Escaped as HTML is, less the characters that XML has no way to write.
func xmlFile(_ markup: HTML) -> String {
  let scalars: [Unicode.Scalar] = markup.description.unicodeScalars.filter {
    ($0.value >= 0x20 || $0 == "\n" || $0 == "\t") && $0.value | 1 != 0xFFFF
  }
  return #"<?xml version="1.0" encoding="UTF-8"?>"# + "\n" + String(String.UnicodeScalarView(scalars)) + "\n"
}
