import CatalogInterface
import Models
import UIComponents
import UIMarkup

/// Draws a product's photos, with the forms that change them.
struct PhotosView {
  let forms: Forms

  func html(_ images: [ProductImage]) -> HTML {
    Element.card(say("Photos")) {
      if !images.isEmpty { Element.tag("ul", "photos") { images.enumerated().map(photo) } }
      forms("upload", hasFile: true) { form in
        form.input(
          "file", say("Photo"), type: "file", hint: say("JPEG, PNG, WebP, GIF or SVG, up to 10 MiB."),
          attributes: #"required accept="image/jpeg,image/png,image/webp,image/gif,image/svg+xml""#)
        form.input("alt", say("What it shows (optional)"), attributes: #"maxlength="512""#)
        form.button(say("Upload photo"), style: "secondary")
      }
    }
  }

  private func photo(at index: Int, _ image: ProductImage) -> HTML {
    func button(_ action: String, _ label: String) -> HTML {
      forms.button(action, id: String(index), label, style: "link small", sending: ["url": image.url])
    }
    return Element.tag("li") {
      Element.thumbnail(image.url, side: 128)
      Element.hint(say("Photo \(index + 1)"))
      Element.inline {
        button("removePhoto", say("Remove"))
        if index > 0 { button("leadPhoto", say("Put first")) }
      }
    }
  }
}
