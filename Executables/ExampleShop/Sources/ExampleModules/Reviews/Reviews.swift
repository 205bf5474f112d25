import AuthInterface
import CatalogInterface
import CoreServicesInterface
import Models
import ShopServer
import UIScreens

/// Customers review products, and a moderator decides what is shown.
struct Reviews: ShopModule {
  let contract: Contract = Contract(
    feature: "Reviews",
    requests: [
      WriteReview.self, ListReviews.self, ListWaitingReviews.self, ModerateReview.self, ExportReviews.self,
      AuditReviews.self,
    ], events: [ReviewPublished.self])

  let migrations: Migrations = Migrations(
    owner: "reviews",
    steps: [
      Migrations.Step(
        """
        CREATE TABLE reviews_entries (
          id TEXT PRIMARY KEY, customer_id TEXT NOT NULL, handle TEXT NOT NULL, stars BIGINT NOT NULL,
          text TEXT NOT NULL, published BIGINT NOT NULL, UNIQUE (customer_id, handle))
        """, "CREATE INDEX reviews_by_product ON reviews_entries (published, handle, id)")
    ])

  func build(in context: inout ModuleContext) throws {
    let service: ReviewService = ReviewService()
    _ = try [
      context.bus.handle(WriteReview.self, service.write),
      context.bus.handle(ListReviews.self, service.list),
      context.bus.handle(ListWaitingReviews.self, service.listWaiting),
      context.bus.handle(ModerateReview.self, service.moderate),
      context.bus.handle(ExportReviews.self, service.export),
      context.bus.handle(AuditReviews.self, service.audit),
      context.bus.subscribe(to: CustomerErased.self, service.erase),
    ]

    let pages: ReviewPages = ReviewPages()
    try context.screens.fill(ProductScreen.below, at: 10, pages.card, actions: ["review": pages.write])
    try context.screens.show(ReviewsScreen.self, pages.all)
    try context.screens.show(AdminReviewsScreen.self, pages.waiting, actions: ["moderate": pages.moderate])
    context.screens.addToMenu(say("Reviews"), AdminReviewsScreen(), at: 45, needs: ListWaitingReviews.self)
  }
}
