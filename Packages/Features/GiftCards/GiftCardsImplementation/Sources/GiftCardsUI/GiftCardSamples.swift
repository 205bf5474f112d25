import GiftCardsInterface
import Models
import UIComponents
import UIScreens

/// The states of GiftCards' screens.
enum GiftCardSamples {
  static var all: [Sample] {
    let noon = Timestamp(milliseconds: 1_780_315_200_000)
    let card = GiftCard(
      id: "gift_1", kind: .issued, status: .active, lastCharacters: "7KQ2", currency: "USD", amount: 5000,
      balance: 3000, email: "ada@example.com", createdAt: noon)
    let entries: [GiftCardEntry] = [
      GiftCardEntry(kind: .spend, change: -2000, currency: "USD", balance: 3000, orderId: "ord_1", createdAt: noon),
      GiftCardEntry(kind: .issue, change: 5000, currency: "USD", balance: 5000, reason: "Late parcel", createdAt: noon),
    ]
    let report = GiftCardReport(
      currency: "USD", opening: 0, changes: [.issue: 5000, .spend: -2000], outstanding: 3000, unusable: 0)
    return [
      Sample(
        "Gift card balance",
        BalancePage.html(
          GiftCardBalance(lastCharacters: "7KQ2", status: .active, currency: "USD", balance: 3000), Forms())),
      Sample(
        "Admin gift cards", isAdmin: true,
        GiftCardListView(screen: AdminGiftCardsScreen(), page: Page(items: [card]), reports: [report], mayIssue: true)
          .html),
      Sample(
        "Admin gift card", isAdmin: true, GiftCardView(card: card, entries: Page(items: entries), forms: Forms()).html),
      Sample("Admin gift card: new", isAdmin: true, GiftCardView.creation(for: nil, in: ["USD"], Forms())),
    ]
  }
}
