/// The rows of each product, in the order in which products first appear.
public struct RowGroups {
  private var groups: [[CSVReader.Position]] = []
  private var indexByName: [String: Int] = [:]
  private var aliases: [(name: String, index: Int)] = []

  public init() {}

  public mutating func add(_ position: CSVReader.Position, to name: String, alias: String?) {
    let index = indexByName[name] ?? groups.count
    if index == groups.count { groups.append([]) }
    indexByName[name] = index
    groups[index].append(position)
    if let alias { aliases.append((alias, index)) }
  }

  /// The groups, once those that were gathered under an alias have joined the group that it stands for.
  public func joined() -> [[CSVReader.Position]] {
    var groups = groups
    for (alias, index) in aliases {
      guard let other = indexByName[alias], other != index, !groups[other].isEmpty else { continue }
      groups[index] = (groups[index] + groups[other]).sorted { $0.row < $1.row }
      groups[other] = []
    }
    return groups.filter { !$0.isEmpty }
  }
}
