import CatalogInterface
import Models
import MovingInterface
import UIComponents
import UIMarkup

/// Draws the page from which a shop moves in, or out.
struct HomeView {
  let forms: Forms
  let currencies: [Currency]
  var recent: [ImportReport] = []
  var pictures: PictureCopy = PictureCopy()
  var invitations: Invitations?

  @HTMLBuilder var html: HTML {
    Element.heading(say("Import and export"))
    Element.stack {
      Element.card(nil, upload)
      if !recent.isEmpty { Element.card(say("Recent imports"), history) }
      if let invitations, invitations.customers + invitations.giftCards + invitations.sending > 0 {
        Element.card(say("Tell your customers"), letters(invitations))
      }
      Element.card(say("Photos"), photos)
      Element.card(say("Take your data along")) {
        Element.hint(say("Each file has Shopify's columns, and can be imported here again."))
        Element.inline {
          for content in ExportSheet.Content.known {
            Element.button(label(of: content.rawValue), to: SheetFileScreen(content: content))
          }
        }
      }
    }
  }

  private var upload: HTML {
    forms("import", hasFile: true) { form in
      Element.text(say("Choose or drop products from Shopify, from WooCommerce or in any sheet."))
      Element.text(say("Shopify's inventory, customers, orders, discounts, gift cards and redirects can come too."))
      Element.hint(
        say(
          "Each file is checked whole before anything changes. Importing one twice adds nothing, and nobody gets mail.")
      )
      Element.row {
        form.input("file", say("CSV files"), type: "file", attributes: #"required multiple accept=".csv,text/csv""#)
        form.select("currency", say("Currency of its prices"), options: currencies.map { ($0.rawValue, $0.rawValue) })
      }
      form.checkbox("dryRun", say("Dry run: only report what would change"))
      form.checkbox("stock", say("Also set the stock of variants that are already here"))
      form.checkbox("copyPictures", say("Copy the products' photos into this shop"))
      form.button(say("Import"))
    }
  }

  private var history: HTML {
    let rows: [[HTML]] = recent.map { report in
      [
        Element.link(label(of: report.kind.rawValue), to: report.screen), Element.time(report.createdAt),
        report.dryRun
          ? Element.badge(say("Dry run"))
          : report.status == .running ? Element.badge(say("Running"), .warn) : Element.badge(say("Done"), .good),
        "\(report.noteCount)",
      ]
    }
    return Element.table([say("File"), say("When"), say("Status"), say("Notes")], numbers: [3], rows: rows)
  }

  @HTMLBuilder private func letters(_ waiting: Invitations) -> HTML {
    if waiting.sending > 0 {
      Notice.info(say("\(waiting.sending) letters are waiting to go out.", one: "\(1) letter is waiting to go out."))
    }
    if waiting.customers > 0 {
      Element.text(say("Passwords cannot be moved. Each customer gets a link to choose one, which works for 30 days."))
      forms.button(
        "invite", id: "customers", say("Invite \(waiting.customers) customers", one: "Invite \(1) customer"),
        sending: ["customers": "true"])
    }
    if waiting.giftCards > 0 {
      Element.text(say("The old codes of gift cards do not work here. Each holder gets a new one."))
      forms.button(
        "invite", id: "cards", say("Send \(waiting.giftCards) gift cards", one: "Send \(1) gift card"),
        sending: ["giftCards": "true"])
    }
  }

  @HTMLBuilder private var photos: HTML {
    if pictures.isRunning {
      progress(
        say("Copying photos: \(pictures.progress.done) of \(pictures.progress.total) products"), pictures.progress.done,
        of: pictures.progress.total)
    } else {
      Element.text(
        say("Imported photos stay on the earlier shop's servers, and go when that shop closes, unless you copy them."))
      if pictures.copied > 0 {
        Notice.success(say("\(pictures.copied) photos were copied.", one: "\(1) photo was copied."))
      }
      forms.button("pictures", say("Copy the photos now"))
    }
    if pictures.failureCount > 0 {
      let rows: [[HTML]] = pictures.failures.map {
        [Element.link($0.handle, to: AdminProductScreen(handle: $0.handle)), wrapping($0.url), wrapping($0.reason)]
      }
      Notice.error(say("\(pictures.failureCount) photos could not be copied.", one: "\(1) photo could not be copied."))
      Element.table([say("Product"), say("Photo"), say("What is wrong")], rows: rows)
    }
  }
}
