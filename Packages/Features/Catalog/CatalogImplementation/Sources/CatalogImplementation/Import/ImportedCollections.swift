import CatalogInterface
import CoreServicesInterface
import Models
import TextReading

/// Puts imported products at the end of the collections that their categories stand for. None is ever taken out.
struct ImportedCollections {
  private let transaction: any Transaction

  /// Make it before any product is written, since that is the order in which locks are taken.
  init(_ transaction: any Transaction) throws {
    try transaction.database.lock("catalog.collections")
    self.transaction = transaction
  }

  func add(_ changes: [ImportPlan.Change]) throws -> [Finding] {
    let changes: [ImportPlan.Change] = changes.filter { $0.source.collections?.isEmpty == false }
    guard !changes.isEmpty else { return [] }
    let table: CollectionTable = CollectionTable(transaction.database)
    let existing: [CollectionRecord] = try table.all()
    var byName: [String: CollectionRecord] = existing.reduce(into: [:]) { $0[$1.content.title.asHandle] = $1 }
    for collection in existing { byName[collection.handle] = collection }
    let numbers: [ProductID: Int] = try SearchDocuments(transaction).numbers(of: changes.map(\.new))
    var (members, findings, count): ([CollectionID: [CollectionTable.Member]], [Finding], Int) = (
      [:], [], existing.count
    )
    for (_, product, source) in changes {
      for title in source.collections ?? [] {
        let handle: String = title.asHandle
        if byName[handle] == nil, count < CollectionService.mostCollections {
          (byName[handle], count) = (try create(title, in: table), count + 1)
        }
        guard let collection = byName[handle], let number = numbers[product.id] else {
          findings.append(
            Finding(row: source.row, detail: say("is not in \(title.quoted), since the shop has too many collections")))
          continue
        }
        // Places that were given by hand are below any product's number plus this.
        if collection.selection == nil {
          members[collection.id, default: []].append((product.id, number, 1_000_000 + number))
        }
      }
    }
    for (id, members) in members.sorted(by: { $0.key < $1.key }) { try table.add(members, to: id) }
    return findings
  }

  private func create(_ title: String, in table: CollectionTable) throws -> CollectionRecord {
    let collection: CollectionRecord = CollectionRecord(
      id: transaction.newID(), handle: title.asHandle,
      content: CollectionRecord.Content(title: title, description: "", sort: .featured, translations: [:]))
    try table.save(collection)
    return collection
  }
}
