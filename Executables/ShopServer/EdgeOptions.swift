import CommandOptions
import HTTPGateway
import Models

extension Option {
  static let trustedProxy: Option = Option(
    name: "trusted-proxy", placeholder: "ADDRESSES", isList: true,
    summary: "Proxies or ranges whose X-Forwarded-For is believed, with commas between")
  static let allowOrigin: Option = Option(
    name: "allow-origin", placeholder: "ORIGINS", isList: true,
    summary: "Sites that may call the API from a browser, with commas between")
  static let rateLimit: Option = Option(
    name: "rate-limit", placeholder: "on|off", defaultValue: "on", summary: "Whether clients' rates are limited")
}

extension EdgePolicy {
  init(_ options: OptionValues) throws {
    let origins = try options.list(.allowOrigin, expecting: "origins such as https://shop.example.com") {
      text -> String? in
      let origin = (text.hasSuffix("/") ? String(text.dropLast()) : text).lowercased()
      return TextFormat.webAddress.accepts(origin) && origin.count(where: "/?#@*".contains) == 2 ? origin : nil
    }
    let proxies = try options.list(.trustedProxy, expecting: "IP addresses or ranges, such as 10.0.0.0/8") {
      IPNetwork($0)
    }
    try self.init(
      trustedProxies: proxies, allowedOrigins: origins,
      limitsRates: options.value(.rateLimit, expecting: "on or off") { ["on": true, "off": false][$0] })
  }
}
