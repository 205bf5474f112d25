import Models

extension Permission {
  static let reviews: Permission = Permission(.catalog, "reviews", title: "Product reviews")
}

extension ProblemCode {
  static let alreadyReviewed: ProblemCode = ProblemCode("already_reviewed", status: 409)
}

extension RateLimit {
  static let reviews: RateLimit = RateLimit(name: "reviews", burst: 5, refillSeconds: 600, forgivesSuccess: false)
}

struct WriteReview: Command {
  static let declaration: Declaration<Review> = .init(
    "reviews.write", "Reviews a product. The review waits for a moderator.", access: .customer,
    route: Route(.post, "/v1/products/{handle}/reviews"), rateLimit: .reviews)
  static let fields: [Field] = [
    Field("handle", "The product."), Field("stars", "How good it is.", .range(1...5)),
    Field("text", "Why.", .multiline(2000)),
  ]

  var handle: String
  var stars: Int
  var text: String?
}

struct ListReviews: Query {
  static let declaration: Declaration<Page<Review>> = .init(
    "reviews.list", "Lists a product's published reviews, newest first.", access: .anyone,
    route: Route(.get, "/v1/products/{handle}/reviews"))
  static let fields: [Field] = [Field("handle", "The product."), .cursor, .limit]

  var handle: String
  var cursor: String?
  var limit: Int?
}

struct ListWaitingReviews: Query {
  static let declaration: Declaration<Page<Review>> = .init(
    "reviews.listWaiting", "Lists the reviews that wait for a moderator, newest first.", permission: .reviews,
    route: Route(.get, "/v1/admin/reviews"))
  static let fields: [Field] = [.cursor, .limit]

  var cursor: String?
  var limit: Int?
}

struct ModerateReview: Command {
  static let declaration: Declaration<Done> = .init(
    "reviews.moderate", "Publishes a review, or deletes it.", permission: .reviews,
    route: Route(.post, "/v1/admin/reviews/{reviewId}/moderate"))
  static let fields: [Field] = [Field("reviewId", "The review."), Field("publish", "False deletes it.")]

  var reviewId: ReviewID
  var publish: Bool
}

struct ExportReviews: PersonalDataExport {
  static let declaration: Declaration<[Document]> = .init(internal: "reviews.export", "Gathers a customer's reviews.")

  var customerId: CustomerID
  var verifiedEmail: String?
}

struct AuditReviews: Audit {
  static let declaration: Declaration<[String]> = .init(internal: "reviews.audit", "Finds reviews with no author.")
}
