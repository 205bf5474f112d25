import Models

struct ReviewsScreen: Screen {
  static let path: String = "/products/{handle}/reviews"

  var handle: String
  var cursor: String?
}

struct AdminReviewsScreen: Screen {
  static let path: String = "/admin/reviews"

  var cursor: String?
}
