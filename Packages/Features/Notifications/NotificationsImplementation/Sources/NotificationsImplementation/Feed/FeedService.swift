import CatalogInterface
import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface

/// Enters each event in the transaction that causes it, and serves them all in one order.
struct FeedService {
  let events: OfferedEvents

  func record<E: ChangeEvent>(_ event: E, in transaction: any Transaction) throws {
    try EventTable(transaction).add(E.name, about: event.subjectIds)
  }

  func record<E: WebhookEvent>(_ event: E, in transaction: any Transaction) throws {
    guard !OfferedEvents.ofOrders.contains(E.name) else {
      return try EventTable(transaction).add(E.name, about: [event.subjectId])
    }
    try EventTable(transaction).add(
      E.name, about: [event.subjectId], data: Eraser.data(of: event, in: transaction), owner: event.dataOwner)
  }

  func orderAnonymized(_ event: OrderAnonymized, in transaction: any Transaction) throws {
    try EventTable(transaction).forgetData(of: .buyer(of: event.orderId))
    try EventTable(transaction).add(OrderUpdated.name, about: [event.orderId.rawValue])
  }

  /// A reader from outside first has what has been committed placed, which a query alone could not do.
  func placeAndList(_ request: ListEvents, in workflow: any WorkflowContext) async throws -> FeedPage {
    let (page, hasUnplaced): (FeedPage, Bool) = try await workflow.read {
      (try list(request, in: $0), try EventTable($0).hasUnplaced())
    }
    guard hasUnplaced, page.items.count < request.limit ?? Limits.defaultPageSize else { return page }
    try await workflow.write { try EventTable($0).place() }
    return try await workflow.read { try list(request, in: $0) }
  }

  func list(_ request: ListEvents, in transaction: any Transaction) throws -> FeedPage {
    guard (try? transaction.caller.authorize(ListAllProducts.self)) != nil else {
      throw Problem(.forbidden, "event.list needs a key with the scopes orders:read and catalog:read.")
    }
    let paging: Paging<EventTable.Place> = try Paging(cursor: request.cursor, limit: request.limit)
    let table: EventTable = EventTable(transaction)
    let found: [EventTable.Entry] = try table.entries(after: paging.after ?? .start, limit: paging.fetchLimit)
    if found.first?.isMark == true, request.cursor != nil {
      throw Problem(
        .cursorExpired, "Events after this cursor have been deleted. Read the lists anew, then start with no cursor.")
    }
    let entries: [EventTable.Entry] = Array(found.filter { !$0.isMark }.prefix(paging.fetchLimit - 1))
    var subjects: [String: [String: JSON]] = [:]
    for (type, same) in Dictionary(grouping: entries.filter { $0.data == nil }, by: \.type) {
      subjects[type] = try events.subjects(Array(Set(same.map(\.subject))), of: type, in: transaction)
    }
    let items: [FeedEvent] = try entries.map { entry in
      let data: JSON? = try entry.data.map { try JSON(parsing: $0) } ?? subjects[entry.type]?[entry.subject]
      return FeedEvent(
        id: "evt_\(entry.place.arrival)", type: entry.type, timestamp: entry.occurredAt, subjectId: entry.subject,
        data: Document(json: data ?? Eraser.remains(of: entry.subject)))
    }
    return FeedPage(
      items: items, nextCursor: ((entries.last ?? found.last)?.place ?? paging.after ?? .start).description,
      hasMore: try found.count == paging.fetchLimit || table.hasUnplaced())
  }
}
