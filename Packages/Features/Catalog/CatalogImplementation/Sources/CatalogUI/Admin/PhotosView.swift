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
          "file", say("Photos to add"), type: "file", hint: say("JPEG, PNG, WebP, GIF or SVG, up to 10 MiB."),
          attributes: #"required multiple accept="image/jpeg,image/png,image/webp,image/gif,image/svg+xml""#)
        form.input("alt", say("What it shows (optional)"), attributes: #"maxlength="512""#)
        form.button(say("Upload photo"), style: "secondary")
      }
    }
  }

  private func photo(at index: Int, _ image: ProductImage) -> HTML {
    func move(_ label: String, to place: Int) -> HTML {
      forms.button(
        "movePhoto", id: "\(index).\(place)", label, style: "link small",
        sending: ["url": image.url, "to": String(place)])
    }
    return Element.tag("li") {
      Element.thumbnail(image.url, side: 128)
      Element.hint(say("Photo \(index + 1)"))
      Element.inline {
        forms.button("removePhoto", id: String(index), say("Remove"), style: "link small", sending: ["url": image.url])
        if index > 0 { move(say("Put first"), to: 0) }
        if index > 1 { move(say("Move up"), to: index - 1) }
      }
    }
  }
}
