import Models
import NotificationsInterface
import UIComponents
import UIMarkup

/// Draws the shop's mail, and its addresses.
struct MailView {
  let forms: Forms

  @HTMLBuilder func html(_ page: Page<Mail>, settings: MailSettings?, server: MailServer? = nil) -> HTML {
    Element.heading(say("Mail"))
    Element.split {
      Element.card {
        page.items.map(letter)
        if page.items.isEmpty {
          Element.empty(say("No mail yet"), say("What the shop writes to buyers is listed here."))
        }
      }
      Element.stack {
        if let server { Element.card(say("Mail server"), connection(to: server)) }
        if let settings { Element.card(say("Addresses"), addresses(settings)) }
        if !page.items.isEmpty { Element.card(say("Unsent mail"), resendAll) }
      }
    }
    Element.more(page.nextCursor.map { AdminMailScreen(cursor: $0) })
  }

  private func letter(_ mail: Mail) -> HTML {
    let id = mail.delivery.id.rawValue
    let envelope = say(html: "To \(mail.letter.to), \(Element.time(mail.delivery.createdAt))")
    let content = Element.stack {
      Element.hint(html: "\(envelope) \(mail.delivery.lastError)")
      Notice.info(mail.letter.text)
      forms("resend", id: id) { form in
        form.hidden("mailId", id)
        form.button(say("Send again"), style: "secondary small")
      }
    }
    return forms.folded("resend", id: id, under: "\(mail.letter.subject) \(mail.delivery.badge)", content)
  }

  private func addresses(_ settings: MailSettings) -> HTML {
    let sender = TextFormat.email.accepts(settings.from) ? settings.from : nil
    return forms("settings") { form in
      form.input("from", say("Send from"), value: sender, type: "email")
      form.input("merchant", say("Tell me of new orders and alerts at"), value: settings.merchant, type: "email")
      form.button(say("Save addresses"))
    }
  }

  @HTMLBuilder private func connection(to server: MailServer) -> HTML {
    server.status.explanation.map(Notice.info)
    if server.status.canBeEntered {
      forms("server") { form in
        Element.hint(say("Your mail provider lists these under SMTP."))
        form.input("host", say("Server"), value: server.host, attributes: #"required placeholder="smtp.example.com""#)
        form.number("port", say("Port"), value: server.port ?? 465, attributes: "required")
        form.input("user", say("User name"), value: server.user, attributes: #"autocomplete="off""#)
        form.input(
          "password", say("Password"), type: "password",
          hint: server.user.map { _ in say("Type it again with each change.") },
          attributes: #"autocomplete="new-password""#)
        form.button(say("Save mail server"))
      }
    }
    if server.status == .entered { forms.button("noServer", say("Stop sending mail")) }
  }

  private var resendAll: HTML {
    forms("resendAll") { form in
      Element.hint(say("Sends now every mail that has failed, or is waiting for a retry."))
      form.checkbox("includeKept", say("Also what was kept while there was no mail server"))
      form.button(say("Send all again"), style: "secondary")
    }
  }
}
