import AuthInterface
import Models
import UIComponents
import UIMarkup

/// Draws the staff.
enum StaffView {
  private static var roles: [(value: String, label: String)] {
    [
      ("packer", say("Packer: sends orders, and counts stock")),
      ("support", say("Support: orders, returns, refunds and gift cards")),
      ("accountant", say("Accountant: reads orders, payments and reports")),
      ("manager", say("Manager: all but staff, keys, webhooks, backups, and mail and payment settings")),
      ("owner", say("Owner: everything")),
    ]
  }

  @HTMLBuilder static func list(_ staff: [StaffMember], forms: Forms?) -> HTML {
    Element.heading(say("Staff"))
    for member in staff {
      Element.card(member.name) {
        Element.inline {
          Element.text(member.email)
          if member.isInvited { Element.badge(say("Invited"), .warn) }
          if member.hasTwoSteps { Element.badge(say("One-time codes"), .good) }
        }
        forms.map { controls(for: member, $0) }
          ?? Element.text(roles.first { $0.value == member.role.rawValue }?.label ?? "")
      }
    }
    if let forms {
      Element.card(say("Invite someone")) {
        forms("invite") { form in
          Element.row {
            [
              form.input("name", say("Name"), attributes: "required"),
              form.input("email", say("E-mail"), type: "email", attributes: "required"),
            ]
          }
          form.select("role", say("Role"), options: roles, value: staff.isEmpty ? "owner" : nil)
          form.button(say("Invite"))
        }
      }
    }
  }

  @HTMLBuilder static func link(_ link: StaffLink) -> HTML {
    let (owner, end) = (Element.strong(link.email), Element.time(link.expiresAt))
    Element.heading(say("New link"), beside: Element.button(say("Staff"), to: AdminStaffScreen()))
    Element.card {
      Element.tag("p") {
        say(html: "Give it only to the owner of \(owner). It works once, until \(end), and is not shown again.")
      }
      "<p><code>\(link.url)</code></p>"
    }
  }

  @HTMLBuilder static func own(_ member: StaffMember, offer: BeginTwoSteps.Offer?, _ forms: Forms) -> HTML {
    Element.heading(member.name, beside: Element.badge(member.email))
    Element.card(say("One-time codes")) {
      forms("twoSteps") { form in
        if let offer {
          Element.text(say("Scan this with an authenticator app, or type the letters into it."))
          Element.qrCode(offer.qrCode, label: say("QR code"))
          "<p><code>\(offer.secret)</code></p>"
          form.hidden("secret", offer.secret)
          form.input("code", say("The code that the app shows"), attributes: #"required autocomplete="one-time-code""#)
        }
        if offer != nil || member.hasTwoSteps {
          form.presentPassword("password", say("Your password"))
          form.button(member.hasTwoSteps ? say("Switch them off") : say("Switch them on"), style: "secondary")
        } else {
          Element.text(say("With a code from your phone, a stolen password is not enough to get in."))
          form.button(
            say("Set them up"), style: "secondary", attributes: #"name="\#(Forms.redrawField)" value="again""#)
        }
      }
    }
    Element.card(say("Password")) {
      forms("password") { form in
        [
          form.presentPassword("password", say("Present password")), form.newStaffPassword("newPassword"),
          form.button(say("Change password"), style: "secondary"),
        ]
      }
    }
  }

  @HTMLBuilder static func recovery(_ codes: [String]) -> HTML {
    Element.heading(say("Recovery codes"))
    Element.card {
      Notice.info(
        say(
          "Keep these away from your phone. Each works once in place of a code. They are not shown again."
        ))
      Element.tag("ul") { for code in codes { "<li><code>\(code)</code></li>" } }
    }
  }

  @HTMLBuilder private static func controls(for member: StaffMember, _ forms: Forms) -> HTML {
    let id: String = member.id.rawValue
    let removal: HTML = forms.button(
      "remove", id: id, say("Yes, remove \(member.name)"), style: "danger", sending: ["staffId": id])
    forms("update", id: id, style: "inline grow") { form in
      form.hidden("staffId", id)
      form.select("role", say("Role"), options: roles, value: member.role.rawValue)
      if member.hasTwoSteps { form.checkbox("endTwoSteps", say("Switch their codes off")) }
      form.button(say("Save"), style: "secondary")
    }
    forms.button("link", id: id, say("Make a link to choose a password"), style: "link small", sending: ["staffId": id])
    forms.folded("remove", id: id, under: say(html: "Remove"), removal)
  }
}
