import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models

/// The bus has checked each request's caller and fields. A value in `SQL` is bound, and never becomes its text.
struct ReviewService {
  func write(_ request: WriteReview, in transaction: any Transaction) throws -> Review {
    let product: Product = try transaction.send(GetProduct(handle: request.handle))
    let id: ReviewID = transaction.newID()
    // The table's constraint decides, since two requests could both find no earlier review.
    let row: Row? = try transaction.database.row(
      """
      INSERT INTO reviews_entries (id, customer_id, handle, stars, text, published)
      VALUES (\(id), \(transaction.caller.customerID), \(product.handle), \(request.stars), \(request.text ?? ""), 0)
      ON CONFLICT (customer_id, handle) DO NOTHING RETURNING *
      """)
    guard let row else { throw Problem(.alreadyReviewed, "You have reviewed this product already.") }
    return try review(in: row)
  }

  func list(_ request: ListReviews, in transaction: any Transaction) throws -> Page<Review> {
    let product: Product = try transaction.send(GetProduct(handle: request.handle))
    let paging: Paging<String> = try Paging(cursor: request.cursor, limit: request.limit)
    return try page(paging, where: "published = 1 AND handle = \(product.handle)", in: transaction)
  }

  func listWaiting(_ request: ListWaitingReviews, in transaction: any Transaction) throws -> Page<Review> {
    try page(Paging(cursor: request.cursor, limit: request.limit), where: "published = 0", in: transaction)
  }

  func moderate(_ request: ModerateReview, in transaction: any Transaction) throws -> Done {
    let change: SQL =
      request.publish
      ? "UPDATE reviews_entries SET published = 1 WHERE id = \(request.reviewId) AND published = 0 RETURNING *"
      : "DELETE FROM reviews_entries WHERE id = \(request.reviewId) RETURNING *"
    guard let row = try transaction.database.row(change) else {
      throw Problem(.notFound, "That review is gone, or is published already.")
    }
    if request.publish {
      try transaction.publish(ReviewPublished(data: review(in: row), customerId: row["customer_id"]))
    }
    return Done()
  }

  func export(_ request: ExportReviews, in transaction: any Transaction) throws -> [Document] {
    try transaction.database.rows("SELECT * FROM reviews_entries WHERE customer_id = \(request.customerId) ORDER BY id")
      .map { try Document(showing: review(in: $0)) }
  }

  func erase(_ event: CustomerErased, in transaction: any Transaction) throws {
    try transaction.database.perform("DELETE FROM reviews_entries WHERE customer_id = \(event.subject.customerId)")
  }

  /// The accounts are in another feature's table, so it asks by message.
  func audit(_ request: AuditReviews, in transaction: any Transaction) throws -> [String] {
    try transaction.database.rows("SELECT id, customer_id FROM reviews_entries ORDER BY id").compactMap { row in
      do {
        _ = try transaction.send(GetCustomer(customerId: row["customer_id"]))
        return nil
      } catch  where Problem(reporting: error).code == .notFound {
        return "the review \(try row["id"] as ReviewID) has outlived its author's account"
      }
    }
  }

  private func page(_ paging: Paging<String>, where filter: SQL, in transaction: any Transaction) throws -> Page<Review>
  {
    let older: SQL = paging.after.map { "AND id < \($0)" } ?? ""
    let rows: [Row] = try transaction.database.rows(
      "SELECT * FROM reviews_entries WHERE \(sql: filter) \(sql: older) ORDER BY id DESC LIMIT \(paging.fetchLimit)")
    return try paging.page(of: rows, key: { try $0["id"] }, item: review)
  }

  private func review(in row: Row) throws -> Review {
    try Review(
      id: row["id"], handle: row["handle"], stars: row["stars"], text: row["text"], isPublished: row["published"])
  }
}
