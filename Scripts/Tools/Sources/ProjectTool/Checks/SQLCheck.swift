import Foundation

/// Checks the SQL in production code's string literals. Tests may look at any table, and make their own.
struct SQLCheck {
  private static let sqlTypes: Set<String> = ["SQL", "SQLConnection", "Migrations"]

  let project: Project

  func violations() -> [Violation] {
    let production = project.targets.filter(\.isProduction).map { (target: $0, texts: Self.texts(in: $0)) }
    let prefixes = Set(project.packages.compactMap(Self.tablePrefix(of:)))
    let tables = Set(production.flatMap(\.texts).flatMap(\.createdTables).map(\.name))
      .filter { table in prefixes.contains { table.hasPrefix($0) } }

    return production.flatMap { target, texts in
      if target.role == .interface || target.role == .screens { return Self.anySQL(in: target, texts: texts) }
      let prefix = Self.tablePrefix(of: target.package)
      // An outside shop has no prefix from its folder: it owns the tables that it makes.
      let made = Set(target.role == .outsideShop ? texts.flatMap(\.createdTables).map(\.name) : [])
      let isForeign = { (table: Mention) -> Bool in
        prefix.map { !table.name.hasPrefix($0) } ?? !made.contains(table.name)
      }
      let misnamed = texts.flatMap(\.createdTables).filter(isForeign)
      // A prefix alone does not make a table: `cart_id` is a column, and `cart_empty` an error's code.
      let named =
        texts.flatMap(\.words).filter { tables.contains($0.name) }
        + texts.flatMap(\.usedTables).filter { table in prefixes.contains { table.name.hasPrefix($0) } }
      let adopted = Set(texts.compactMap(\.renamedTable))
      return misnamed.map { Violation(.tablePrefix, $0) }
        + named.filter { isForeign($0) && !misnamed.contains($0) && !adopted.contains($0) }.map {
          Violation(.ownTables, $0)
        }
        + Self.dialectQuestions(in: target)
    }
  }

  private static func tablePrefix(of package: ProjectPackage) -> String? {
    package.owner == .core ? "core_" : package.feature.map { $0.lowercased() + "_" }
  }

  private static func texts(in target: Target) -> [SQLText] {
    target.files.flatMap { file in file.tokens.filter { $0.kind == .string }.map { SQLText($0, path: file.path) } }
  }

  private static func anySQL(in target: Target, texts: [SQLText]) -> [Violation] {
    // CoreServicesInterface is where these types are declared.
    let types = target.feature == nil ? [] : target.files.flatMap { $0.words { word, _ in sqlTypes.contains(word) } }
    return (texts.compactMap(\.statementKeyword) + types).map { Violation(.noSQL, $0) }
  }

  private static func dialectQuestions(in target: Target) -> [Violation] {
    guard target.feature != nil else { return [] }
    return target.files.flatMap { file -> [Mention] in
      let path = file.path.dropFirst(target.folder.count)
      guard !path.contains("Migration"), !path.contains("Search") else { return [] }
      return file.words { word, index in
        word == "SQLDialect" || (word == "dialect" && file.tokens[code: index - 1] == ".")
      }
    }
    .map { Violation(.dialect, $0) }
  }
}
