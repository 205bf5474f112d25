import CoreServicesInterface
import Models
import NotificationsInterface
import OrdersInterface
import PricingInterface
import StoreInterface
import Testing

/// The shop's clock stands at 2030-01-01 00:00 UTC, which in Los Angeles is four in the afternoon of the day before.
struct TimeZoneTests {
  private let shop: AccountShop

  init() async throws {
    shop = try await AccountShop()
    try await shop.admin.send(UpdateStore(timeZone: .set("America/Los_Angeles")))
    try await shop.admin.sell("MUG")
  }

  private func page(_ target: String, posting form: String? = nil) async -> String {
    let cookie = ["cookie": "shop_admin=\(shop.admin.credential ?? "")"]
    let head = HTTPRequestHead(method: form == nil ? "GET" : "POST", target: target, headers: cookie)
    guard case .bytes(let bytes) = await shop.system.http.respond(to: head, body: Array((form ?? "").utf8)).body else {
      return ""
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  @Test func pagesAndLettersGiveTheShopsOwnTime() async throws {
    let order = try await shop.guest.buy(["MUG": 1], by: PaymentMethod(provider: "manual"))
    try await shop.wait()

    #expect(await page("/orders/\(order.id)").contains(">December 31, 2029 at 4:00\u{202F}PM PST</time>"))
    for path in ["/admin/orders", "/admin/reports"] {
      #expect(await page(path).contains("<td>Dec 31, 2029</td>"), "\(path)")
    }
    let letter = try #require(await shop.admin.send(ListMail()).items.first).letter
    #expect(letter.text.contains("Please pay by January 14, 2030 at 4:00\u{202F}PM PST."))
  }

  @Test func aTimeThatIsTypedIsTheShopsOwn() async throws {
    _ = await page("/admin/promotions", posting: "_form=save&promotionId=a&kind=freeShipping&endsAt=2030-07-01T00:00")

    #expect(try await shop.admin.send(GetPromotion(promotionId: "a")).endsAt == Timestamp("2030-07-01T07:00:00Z"))
    #expect(await page("/admin/promotions/a").contains(#"value="2030-07-01T00:00""#))
  }

  @Test func salesAreAddedUpByTheShopsOwnDaysEvenWhenTheClocksChange() async throws {
    for time in ["2030-03-10T07:59:00Z", "2030-03-10T08:00:00Z", "2030-03-11T06:59:00Z", "2030-03-11T07:00:00Z"] {
      shop.clock.advance(seconds: (try #require(Timestamp(time)).milliseconds - shop.clock.now.milliseconds) / 1000)
      try await shop.guest.buy(["MUG": 1])
    }

    let sales = try await shop.admin.send(GetSales(days: 3)).sales

    let days: [String] = sales.map { "\($0.day) \($0.orders)" }
    #expect(days == ["2030-03-09T08:00:00Z 1", "2030-03-10T08:00:00Z 2", "2030-03-11T07:00:00Z 1"])
  }
}
