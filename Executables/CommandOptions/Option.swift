/// A flag, or an option with a value.
package struct Option: Sendable {
  package let name: String
  /// A flag has none.
  package let placeholder: String?
  package let defaultValue: String?
  /// Whether giving it again adds to it.
  let isList: Bool
  /// What stands for it in the environment.
  package let variable: String
  package let summary: String

  /// Unless another is given, the variable of `--pool-size` is `SHOP_POOL_SIZE`.
  package init(
    name: String, placeholder: String? = nil, defaultValue: String? = nil, isList: Bool = false,
    variable: String? = nil, summary: String = ""
  ) {
    self.name = name
    self.placeholder = placeholder
    self.defaultValue = defaultValue
    self.isList = isList
    self.variable = variable ?? "SHOP_" + name.uppercased().split(separator: "-").joined(separator: "_")
    self.summary = summary
  }

  /// As it is typed.
  package var spelling: String { "--\(name)" }
}
