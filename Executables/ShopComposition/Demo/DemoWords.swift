// swift-format-ignore-file
import Models
import StoreInterface

/// The demo's texts in its other languages, model-translated.
enum DemoWords {
  static let languages: [String] = ["de", "fr", "es"]

  /// Those of products, collections and pages.
  private static let content: [String: [String]] = [
    "Harbour Tee": ["Hafen-Shirt", "T-shirt du port", "Camiseta del puerto"],
    "Heavy organic cotton, cut straight.": ["Schwere Bio-Baumwolle, gerade geschnitten.", "Coton bio épais, coupe droite.", "Algodón orgánico grueso, de corte recto."],
    "Wool Beanie": ["Wollmütze", "Bonnet de laine", "Gorro de lana"],
    "Ribbed merino that covers the ears.": ["Gerippte Merinowolle, die über die Ohren reicht.", "Mérinos côtelé qui couvre les oreilles.", "Merino de canalé que cubre las orejas."],
    "Enamel Mug": ["Emaillebecher", "Mug émaillé", "Taza esmaltada"],
    "Holds 350 ml, and survives a campfire.": ["Fasst 350 ml und übersteht jedes Lagerfeuer.", "Contient 350 ml et résiste au feu de camp.", "Caben 350 ml y aguanta una hoguera."],
    "Canvas Tote": ["Segeltuchtasche", "Cabas en toile", "Bolsa de lona"],
    "Waxed canvas, with a pocket for keys.": ["Gewachstes Segeltuch, mit Schlüsselfach.", "Toile cirée, avec une poche pour les clés.", "Lona encerada, con bolsillo para las llaves."],
    "Twelve Useful Knots": ["Zwölf nützliche Knoten", "Douze nœuds utiles", "Doce nudos útiles"],
    "An illustrated guide, as a PDF.": ["Eine bebilderte Anleitung als PDF.", "Un guide illustré, en PDF.", "Una guía ilustrada, en PDF."],
    "Storm Lantern": ["Sturmlaterne", "Lampe-tempête", "Farol de tormenta"],
    "Burns for twenty hours, in any wind.": ["Brennt zwanzig Stunden, bei jedem Wind.", "Brûle vingt heures, par tous les vents.", "Arde veinte horas, con cualquier viento."],
    "Steel Flask": ["Stahlflasche", "Gourde en acier", "Termo de acero"],
    "Keeps 750 ml hot from dawn to dusk.": ["Hält 750 ml von früh bis spät heiß.", "Garde 750 ml au chaud du matin au soir.", "Mantiene 750 ml calientes de sol a sol."],
    "Deck Socks": ["Decksocken", "Chaussettes de pont", "Calcetines de cubierta"],
    "Thick enough for boots, with a padded heel.": ["Dick genug für Stiefel, mit gepolsterter Ferse.", "Assez épaisses pour des bottes, talon renforcé.", "Gruesos para botas, con talón acolchado."],
    "Our favourites": ["Unsere Lieblinge", "Nos préférés", "Nuestros favoritos"],
    "Layers for a cold morning on the water.": ["Schichten für einen kalten Morgen auf dem Wasser.", "De quoi affronter un matin froid sur l’eau.", "Capas para una mañana fría en el agua."],
    "For the stove, the deck and the long way home.": ["Für den Kocher, das Deck und den langen Heimweg.", "Pour le réchaud, le pont et le long retour.", "Para el hornillo, la cubierta y el largo regreso."],
    "Useful things that fit in a pocket.": ["Nützliches, das in jede Tasche passt.", "Des objets utiles qui tiennent dans la poche.", "Cosas útiles que caben en un bolsillo."],
    "Harbour Goods is a demonstration. Its products are made up, and nothing that you order will be sent.": ["Harbour Goods ist eine Vorführung. Die Produkte sind erfunden, und nichts wird versandt.", "Harbour Goods est une démonstration. Ses produits sont fictifs et rien ne sera expédié.", "Harbour Goods es una demostración. Sus productos son ficticios y no se enviará nada."],
    "You see the total, with tax and shipping, before you pay.": ["Sie sehen die Summe mit Steuer und Versand, bevor Sie zahlen.", "Vous voyez le total, taxes et livraison comprises, avant de payer.", "Ves el total, con impuestos y envío, antes de pagar."],
    "We keep your name and addresses to deliver your order. Our cookies follow you nowhere else.": ["Wir speichern Namen und Adressen, um Ihre Bestellung zu liefern. Unsere Cookies folgen Ihnen nirgendwohin.", "Nous gardons vos nom et adresses pour livrer votre commande. Nos cookies ne vous suivent pas ailleurs.", "Guardamos tu nombre y direcciones para entregar tu pedido. Nuestras cookies no te siguen a otros sitios."],
    "Send anything back unused within 30 days, and we refund it to the way that you paid.": ["Senden Sie Unbenutztes innerhalb von 30 Tagen zurück, und wir erstatten den Preis.", "Renvoyez tout article non utilisé sous 30 jours et nous le remboursons.", "Devuelve lo que no hayas usado en 30 días y te lo reembolsamos."],
    "Chest": ["Brust", "Poitrine", "Pecho"],
    "Length": ["Länge", "Longueur", "Largo"],
  ]

  /// Those of menus, sections and options.
  private static let phrases: [String: [String]] = [
    "Lasting goods for the deck, the kitchen and the outdoors.": ["Haltbare Dinge für Deck, Küche und draußen.", "Des objets durables pour le pont, la cuisine et le plein air.", "Cosas duraderas para la cubierta, la cocina y el aire libre."],
    "10% off with the code WELCOME10": ["10 % Rabatt mit dem Code WELCOME10", "10 % de remise avec le code WELCOME10", "10 % de descuento con el código WELCOME10"],
    "Made for all weathers": ["Für jedes Wetter gemacht", "Fait pour tous les temps", "Hecho para todo tiempo"],
    "Wool, canvas and steel that get better with every season.": ["Wolle, Segeltuch und Stahl, die mit jeder Saison schöner werden.", "Laine, toile et acier qui embellissent à chaque saison.", "Lana, lona y acero que mejoran con cada estación."],
    "Shop everything": ["Alles ansehen", "Tout voir", "Ver todo"],
    "Find your kit": ["Ihre Ausrüstung", "Votre équipement", "Tu equipo"],
    "Built to be mended": ["Zum Reparieren gebaut", "Fait pour être réparé", "Hecho para repararse"],
    "We stock few things, and each can be patched, sharpened or refilled.": ["Wir führen wenige Dinge, und jedes lässt sich flicken, schärfen oder nachfüllen.", "Nous vendons peu de choses, et chacune se rapièce, s’affûte ou se recharge.", "Vendemos pocas cosas, y todas se remiendan, se afilan o se rellenan."],
    "For the trip": ["Für unterwegs", "Pour la route", "Para el viaje"],
    "About us": ["Über uns", "À propos", "Nosotros"],
    "Size guide": ["Größentabelle", "Guide des tailles", "Guía de tallas"],
    "Clothing": ["Kleidung", "Vêtements", "Ropa"],
    "Camp": ["Camping", "Camping", "Acampada"],
    "Gifts": ["Geschenke", "Cadeaux", "Regalos"],
    "Kitchen": ["Küche", "Cuisine", "Cocina"],
    "Bags": ["Taschen", "Sacs", "Bolsas"],
    "Books": ["Bücher", "Livres", "Libros"],
    "Outdoors": ["Draußen", "Plein air", "Aire libre"],
    "Size": ["Größe", "Taille", "Talla"],
    "Colour": ["Farbe", "Couleur", "Color"],
    "Moss": ["Moos", "Mousse", "Musgo"],
    "Rust": ["Rost", "Rouille", "Óxido"],
    "Material": ["Material", "Matière", "Material"],
    "Organic cotton": ["Bio-Baumwolle", "Coton bio", "Algodón orgánico"],
    "Merino wool": ["Merinowolle", "Laine mérinos", "Lana merina"],
    "Care": ["Pflege", "Entretien", "Cuidado"],
    "Wash cold": ["Kalt waschen", "Laver à froid", "Lavar en frío"],
  ]

  static var wording: [UpdateWording] {
    languages.enumerated().map { index, code in
      UpdateWording(language: code, phrases: phrases.map { UpdateWording.Change(phrase: $0, text: $1[index]) })
    }
  }

  /// In `text`, each run of words between tags is translated by itself.
  static func translations(_ title: String, _ text: String?) -> [String: Translation] {
    languages.enumerated().reduce(into: [:]) { all, language in
      func translated(_ english: String) -> String? { (content[english] ?? phrases[english])?[language.offset] }
      let body: String? = text?.replacing(/[^<>]+/) { translated(String($0.output)) ?? String($0.output) }
      all[language.element] = Translation(title: translated(title), description: body)
    }
  }
}
