import Models

/// Where well-known carriers let a parcel be followed.
enum Carriers {
  /// By the name in lower case, without its spaces and marks. The number goes at the end.
  private static let pages: [String: String] = [
    "australiapost": "https://auspost.com.au/mypost/track/details/",
    "canadapost": "https://www.canadapost-postescanada.ca/track-reperage/en#/search?searchFor=",
    "colissimo": "https://www.laposte.fr/outils/suivre-vos-envois?code=",
    "correos": "https://www.correos.es/es/es/herramientas/localizador/envios/detalle?tracking-number=",
    "deutschepost": "https://www.deutschepost.de/de/s/sendungsverfolgung.html?piececode=",
    "dhl": "https://www.dhl.com/global-en/home/tracking.html?submit=1&tracking-id=",
    "dhlexpress": "https://www.dhl.com/global-en/home/tracking.html?submit=1&tracking-id=",
    "dpd": "https://tracking.dpd.de/status/en_US/parcel/",
    "evri": "https://www.evri.com/track/parcel/",
    "fedex": "https://www.fedex.com/fedextrack/?trknbr=",
    "gls": "https://gls-group.eu/EU/en/parcel-tracking?match=",
    "hermes": "https://www.myhermes.de/empfangen/sendungsverfolgung/sendungsinformation#",
    "laposte": "https://www.laposte.fr/outils/suivre-vos-envois?code=",
    "royalmail": "https://www.royalmail.com/track-your-item#/tracking-results/",
    "ups": "https://www.ups.com/track?tracknum=",
    "usps": "https://tools.usps.com/go/TrackConfirmAction?tLabels=",
  ]

  static func link(to number: String, with carrier: String) -> String? {
    let number: String = number.filter { !$0.isWhitespace }
    return number.isEmpty ? nil : pages[carrier.lowercased().filter(\.isLetter)].map { $0 + number.percentEncoded }
  }
}
