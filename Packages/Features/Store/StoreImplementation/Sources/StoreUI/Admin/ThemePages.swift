import Models
import StoreInterface
import UIComponents
import UIMarkup
import UIScreens

/// Edits the draft of the theme, and publishes it.
struct ThemePages {
  func show(_ screen: AdminThemeScreen, _ visit: Visit) async throws -> ScreenReply {
    .page(title: say("Theme"), ThemeView(forms: visit.forms).html(try await visit.send(GetTheme())))
  }

  func choosePreset(_ screen: AdminThemeScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.submit(UpdateTheme.self)
    return .show(screen)
  }

  func save(_ screen: AdminThemeScreen, _ visit: Visit) async throws -> ScreenReply {
    try visit.require(UpdateTheme.self)
    var change: UpdateTheme = try visit.posted.message(UpdateTheme.self)
    change.logoUrl = try await visit.picture(in: "logoUrl").map(Patch.set) ?? .clear
    change.iconUrl = try await visit.picture(in: "iconUrl").map(Patch.set) ?? .clear
    try await visit.send(change)
    return .show(screen)
  }

  func publish(_ screen: AdminThemeScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(PublishTheme())
    return visit.done(say("The theme is published."), show: screen)
  }

  func discard(_ screen: AdminThemeScreen, _ visit: Visit) async throws -> ScreenReply {
    try await visit.send(DiscardTheme())
    return visit.done(say("The draft is dropped."), show: screen)
  }
}

/// Draws the theme's settings.
struct ThemeView {
  let forms: Forms

  @HTMLBuilder func html(_ themes: Themes) -> HTML {
    let theme: Theme = themes.draft ?? themes.published
    Tabs.heading(at: AdminThemeScreen())
    if themes.draft != nil {
      Element.card(say("Your draft is saved, and shoppers do not see it yet")) {
        Element.inline {
          #"<a class="button" href="\#(url: themes.previewUrl ?? "/")" target="_blank">\#(say("Preview"))</a>"#
          forms.button("publish", say("Publish"), style: "primary")
          forms.button("discard", say("Drop the draft"), style: "link")
        }
      }
    }
    Element.split {
      settings(of: theme)
      Element.card(say("Start from a preset"), presets(chosen: theme.preset))
    }
  }

  private func presets(chosen: Theme.Preset) -> HTML {
    let all: [(preset: Theme.Preset, name: String, look: String)] = [
      (.market, say("Market"), say("Warm paper, soft corners and uncropped pictures.")),
      (.atelier, say("Atelier"), say("White, with serifs, tall pictures and the name in the middle.")),
      (.studio, say("Studio"), say("Dark, with bold capitals and round corners.")),
    ]
    return forms("preset", style: "choices") { _ in
      for (preset, name, look) in all {
        #"<button class="choice" name="preset" value="\#(preset)" aria-pressed="\#(String(preset == chosen))">"#
        #"<span><strong>\#(name)</strong><br><span class="hint">\#(look)</span></span></button>"#
      }
    }
  }

  private func settings(of theme: Theme) -> HTML {
    let schemes: [(String, String)] = [
      ("device", say("As the visitor's device asks")), ("light", say("Light")), ("dark", say("Dark")),
    ]
    let fonts: [(String, String)] = [
      ("sans", say("Plain")), ("serif", say("Serif")), ("humanist", say("Friendly")), ("poster", say("Poster")),
      ("typewriter", say("Typewriter")),
    ]
    let shapes: [(String, String)] = [
      ("square", say("Square")), ("portrait", say("Tall")), ("landscape", say("Wide")), ("whole", say("Never cropped")),
    ]
    return forms("theme", hasFile: true) { form in
      Element.card(say("Logo")) {
        form.picture("logoUrl", say("Logo"), value: theme.logoUrl, hint: say("It stands in place of the shop's name."))
        form.picture("iconUrl", say("Icon"), value: theme.iconUrl, hint: say("A small square, for a browser's tab."))
        form.checkbox("isCentered", say("Put it in the middle, above the menu"), isOn: theme.isCentered)
      }
      Element.card(say("Colours")) {
        form.select("scheme", say("Light or dark"), options: schemes, value: theme.scheme.rawValue)
        Element.row {
          form.input("accentColor", say("Buttons and links"), value: theme.accentColor, type: "color")
          form.input("lightBackground", say("Light page"), value: theme.lightBackground, type: "color")
          form.input("darkBackground", say("Dark page"), value: theme.darkBackground, type: "color")
        }
        Element.hint(say("A colour is made lighter or darker wherever words would be hard to read."))
      }
      Element.card(say("Type and shapes")) {
        Element.row {
          form.select("headingFont", say("Headings"), options: fonts, value: theme.headingFont.rawValue)
          form.select("bodyFont", say("Text"), options: fonts, value: theme.bodyFont.rawValue)
        }
        Element.row {
          form.select("pictureShape", say("Pictures"), options: shapes, value: theme.pictureShape.rawValue)
          form.number(
            "cornerRadius", say("Round corners, from 0 to 32"), value: theme.cornerRadius,
            attributes: #"min="0" max="32""#)
        }
        form.textArea("css", say("A stylesheet of your own (optional)"), value: theme.css, rows: 3)
      }
      form.button(say("Save draft"))
    }
  }
}
