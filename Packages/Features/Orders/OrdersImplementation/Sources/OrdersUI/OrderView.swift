import CatalogInterface
import Models
import OrdersInterface
import PaymentsInterface
import StoreInterface
import UIComponents
import UIMarkup

/// Draws an order for its buyer.
struct OrderView {
  let order: Order
  /// Whether it has only just been placed.
  let isNew: Bool
  /// Other features' cards.
  var aside: [HTML] = []
  var forms: Forms = Forms()
  var providers: [PaymentProvider] = []
  var account: GetTransfer.Account?
  var mayReturn: Bool = false

  @HTMLBuilder var html: HTML {
    Element.heading(isNew && order.status != .canceled ? say("Thank you for your order") : order.name) {
      order.paymentBadge
      order.progressBadge
    }
    if order.status == .canceled { Notice.info(say("This order has been cancelled.")) }
    Element.split {
      Element.stack {
        if order.paymentStatus == .pending { howToPay }
        if order.paymentStatus == .partiallyPaid { Element.card(say("Payment"), balance) }
        if let balance = order.balance, balance < 0 {
          Notice.info(say("We owe you \(order.currency.format(Money(-balance))), and will write when it is refunded."))
        }
        (order.returns ?? []).reversed().map { ReturnView(item: $0).card(forms) }
        order.shipmentsCard()
        order.receipt {
          $0.refundedQuantity > 0 ? Element.hint(say("\($0.refundedQuantity) returned or refunded")) : ""
        }
        order.refundsCard(isForAdmin: false)
      }
      Element.stack {
        Element.card(say("Details"), details)
        order.addressCards(isForAdmin: false)
        aside
        if RenderContext.current.notices.rules.contains(.withdrawal), order.status != .canceled {
          Element.button(
            say("Withdraw from contract here"), to: WithdrawalScreen(orderId: order.id), style: "secondary wide")
        }
        if mayReturn {
          Element.button(say("Return items"), to: ReturnRequestScreen(orderId: order.id), style: "secondary wide")
        }
        Element.button(say("Continue shopping"), to: ProductsScreen(), style: "secondary wide")
      }
    }
  }

  @HTMLBuilder static func history(_ page: Page<Order>) -> HTML {
    if page.items.isEmpty {
      Element.empty(
        say("No orders yet"),
        say("Orders that you placed as a guest appear here once your e-mail address is verified."),
        action: Element.button(say("Browse the shop"), to: CollectionScreen(), style: "primary"), isPage: true)
    } else {
      Element.heading(say("Your orders"))
      Element.stack { page.items.map(summary) }
      Element.more(page.nextCursor.map { OrderHistoryScreen(cursor: $0) })
    }
  }

  private static func summary(of order: Order) -> HTML {
    let names = order.lines.prefix(3).map(\.label).joined(separator: ", ")
    return Element.card {
      Element.box("heading") {
        "<h2>\(Element.link(order.name, to: OrderScreen(orderId: order.id)))</h2>"
        Element.inline { [order.paymentBadge, order.progressBadge] }
      }
      Element.box {
        Element.text(order.lines.count > 3 ? say("\(names) and more") : names)
        Element.hint("\(order.placedAt.shownDay) · \(order.total)")
      }
    }
  }

  @HTMLBuilder private var details: HTML {
    Element.box {
      "<p><strong>\(order.name)</strong></p>"
      Element.text(order.email)
      Element.hint(html: say(html: "Placed \(Element.time(order.placedAt))"))
    }
    if order.customerId == nil { Element.hint(say("Bookmark this page to follow your order.")) }
  }

  @HTMLBuilder private var balance: HTML {
    let awaited: Order.Tender? =
      order.tenders?.first { $0.status == .underWay } ?? order.tenders?.first { $0.status == .pending }
    if let awaited, awaited.status == .underWay || awaited.instructions != nil {
      let amount: String = order.currency.format(awaited.amount)
      if let instructions = awaited.instructions {
        Element.tag("p") {
          say(
            html: "Please pay \(Element.strong(amount)), quoting order number \(Element.strong(String(order.number))).")
        }
        Notice.info(translate(instructions))
      } else {
        Notice.info(say("Your payment of \(amount) needs one more step."))
        forms.button(
          "pay", say("Continue paying"), style: "primary", sending: ["expectedAmount": awaited.amount.description])
      }
      forms.button("stop", say("Pay another way"), style: "link")
    } else if order.amountDue == 0 {
      Notice.info(say("Your payment is being processed. There is nothing more to do."))
    } else if providers.isEmpty {
      Notice.error(say("This shop is not taking payments at the moment."))
    } else {
      forms("pay") { form in
        Receipt(in: order.currency).sums([(say("To pay"), order.amountDue)], isTotal: true)
        form.hidden("expectedAmount", order.amountDue.description)
        form.paymentMethods(of: providers)
        form.button(say("Pay \(order.currency.format(order.amountDue))"), style: "primary wide")
      }
    }
  }

  /// Only a manual payment has instructions. Any other is on its way, and paying again would pay twice.
  @HTMLBuilder private var howToPay: HTML {
    if let instructions = order.paymentInstructions {
      let (amount, number) = (
        Element.strong(order.balance.map { order.currency.format(Money($0)) } ?? order.total),
        Element.strong(String(order.number))
      )
      Element.card(say("How to pay")) {
        if order.paymentWay == .cash {
          Element.tag("p") { say(html: "Please have \(amount) ready when you get the goods.") }
        } else {
          Element.tag("p") { say(html: "Please pay \(amount), quoting order number \(number).") }
          if let iban = account?.iban { "<p>\(account?.accountHolder)<br><code>\(iban)</code></p>" }
          account?.qrCode.map { Element.qrCode($0, label: say("For your banking app")) }
          Notice.info(translate(instructions))
        }
        if order.paymentWay == .invoice, let due = order.paymentDueAt {
          Element.hint(say("Please pay by \(due.shownDay)."))
        } else if order.paymentWay != .cash, let due = order.paymentDueAt {
          Element.hint(html: say(html: "The order is cancelled if it is not paid by \(Element.time(due))."))
        }
      }
    } else {
      Notice.info(say("Your payment is being processed. There is nothing more to do."))
    }
  }
}
