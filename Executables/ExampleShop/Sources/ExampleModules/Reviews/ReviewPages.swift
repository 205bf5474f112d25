import AuthInterface
import CatalogInterface
import Models
import UIComponents
import UIMarkup
import UIScreens

/// Draws reviews, and turns their forms into messages. These go as the visitor, so a page has no rights of its own.
struct ReviewPages {
  func card(_ product: Product, _ visit: Visit) async throws -> HTML? {
    let newest: Page<Review> = try await visit.send(ListReviews(handle: product.handle, limit: 3))
    return Element.card(say("Reviews")) {
      newest.items.map(entry)
      if newest.nextCursor != nil { Element.link(say("All reviews"), to: ReviewsScreen(handle: product.handle)) }
      if visit.may(WriteReview.self) {
        visit.forms("review") { form in
          form.number("stars", say("Stars"), attributes: #"required min="1" max="5""#)
          form.textArea("text", say("Your review"))
          form.button(say("Send"))
        }
      } else {
        Element.link(say("Sign in to review it"), to: SignInScreen(next: ProductScreen(handle: product.handle).url))
      }
    }
  }

  func write(_ screen: ProductScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(WriteReview.self, fixed: ["handle": .string(screen.handle)])
    return visit.done(say("Thank you. Your review will show once we have read it."), show: screen)
  }

  func all(_ screen: ReviewsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Review> = try await visit.send(ListReviews(handle: screen.handle, cursor: screen.cursor))
    let html: HTML = HTML {
      Element.heading(say("Reviews"), beside: Element.button(say("Back"), to: ProductScreen(handle: screen.handle)))
      page.items.map { Element.card(nil, entry($0)) }
      Element.more(page.nextCursor.map { ReviewsScreen(handle: screen.handle, cursor: $0) })
    }
    return .page(title: say("Reviews"), html)
  }

  func waiting(_ screen: AdminReviewsScreen, _ visit: Visit) async throws -> ScreenReply {
    let page: Page<Review> = try await visit.send(ListWaitingReviews(cursor: screen.cursor))
    let html: HTML = HTML {
      Element.heading(say("Reviews"))
      if page.items.isEmpty { Element.hint(say("No review is waiting.")) }
      for review in page.items {
        Element.card(review.handle) {
          entry(review)
          if visit.may(ModerateReview.self) { verdicts(on: review.id.rawValue, visit.forms) }
        }
      }
      Element.more(page.nextCursor.map { AdminReviewsScreen(cursor: $0) })
    }
    return .page(title: say("Reviews"), html)
  }

  func moderate(_ screen: AdminReviewsScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(ModerateReview.self)
    return visit.done(say("Done."), show: screen)
  }

  /// `HTML` escapes each string that is put into it.
  private func entry(_ review: Review) -> HTML { "<p><b>\(say("\(review.stars) of 5 stars"))</b> \(review.text)</p>" }

  private func verdicts(on id: String, _ forms: Forms) -> HTML {
    Element.inline {
      forms.button("moderate", id: "\(id)-yes", say("Publish"), sending: ["reviewId": id, "publish": "true"])
      forms.button("moderate", id: "\(id)-no", say("Delete"), sending: ["reviewId": id, "publish": "false"])
    }
  }
}
