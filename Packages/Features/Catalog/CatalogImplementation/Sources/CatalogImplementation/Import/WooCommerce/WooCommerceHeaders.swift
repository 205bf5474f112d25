import Models
import TextReading

/// What WooCommerce calls its columns in English, German, French, Spanish, Italian, Dutch, Portuguese and Polish.
enum WooCommerceHeaders {
  static let all: [(column: SheetColumn, names: [String])] =
    fixed.map { ($0, spellings($1)) } + [(.weight, weights.map(\.name))]
    + SheetColumn.optionNumbers.flatMap { number in
      [(SheetColumn.optionName(number), attributeName), (.optionValue(number), attributeValue)].map {
        ($0, spellings($1.replacing("#", with: String(number))))
      }
    }

  private static let weights: [(name: String, unit: WeightUnit)] = spellings("Weight|Gewicht|Poids|Peso|Waga").flatMap {
    word in
    [("kg", WeightUnit.kilogram), ("g", .gram), ("lbs", .pound), ("lb", .pound), ("oz", .ounce)].map {
      ("\(word) (\($0))", $1)
    }
  }
  private static let weightUnits: [String: WeightUnit] = weights.reduce(into: [:]) {
    $0[CSVReader.key(ofHeader: $1.name)] = $1.unit
  }

  private static let attributeName: String = """
    Attribute # name|Attribut # Name|Nom de l’attribut #|Nombre del atributo #|Nome dell'attributo #|Attributo # nome
    Attribuut # naam|Naam eigenschap #|Atributo # nome|Nome do atributo #|Nazwa atrybutu #
    """
  private static let attributeValue: String = """
    Attribute # value(s)|Attribut # Wert(e)|Valeur(s) de l’attribut #|Valor(es) del atributo #|Valore dell'attributo #
    Attributo # valuta(e)|Attribuut # waarde(n)|Waarde eigenschap #|Atributo # valor(es)|Valores do atributo #
    Wartości atrybutu #
    """

  private static let fixed: [(SheetColumn, String)] = [
    (.id, "ID|Identyfikator"),
    (.kind, "Type|Typ|Tipo|Rodzaj"),
    (.sku, "SKU|Artikelnummer|UGS|COD|REF"),
    (.title, "Name|Nom|Nombre|Nome|Naam|Nazwa"),
    (.published, "Published|Veröffentlicht|Publié|Publicado|Pubblicato|Gepubliceerd|Opublikowano|Opublikowany"),
    (
      .visibility,
      """
      Visibility in catalog|Visibility in catalogue|Sichtbarkeit im Katalog|Visibilité dans le catalogue
      Visibilidad en el catálogo|Visibilità nel catalogo|Zichtbaarheid in catalogus|Visibilidade no catálogo
      Widoczność w katalogu
      """
    ),
    (
      .shortDescription,
      """
      Short description|Kurzbeschreibung|Description courte|Descripción corta|Breve descrizione|Korte beschrijving
      Korte omschrijving|Descrição breve|Descrição curta|Krótki opis
      """
    ),
    (.description, "Description|Beschreibung|Descripción|Descrizione|Beschrijving|Descrição|Opis"),
    (
      .saleStart,
      """
      Date sale price starts|Datum, an dem der Angebotspreis beginnt|Datum, an dem Angebotspreis beginnt
      Date de début de promo|Día en que empieza el precio rebajado|Data di partenza del prezzo in saldo
      Startdatum actieprijs|Data de início do preço promocional|Data de preço promocional começa em
      Data rozpoczęcia promocji
      """
    ),
    (
      .saleEnd,
      """
      Date sale price ends|Datum, an dem der Angebotspreis endet|Datum, an dem Angebotspreis endet|Date de fin de promo
      Día en que termina el precio rebajado|Data in cui termina l'offerta|Termine data del prezzo di vendita
      Einddatum actieprijs|Data de término do preço promocional|Data de preço promocional termina em
      Data zakończenia promocji
      """
    ),
    (
      .taxable,
      """
      Tax status|Steuerstatus|État de la TVA|Estado del impuesto|Stato delle imposte|Btw status|Situação fiscal
      Status da taxa|Status do imposto|Status podatku
      """
    ),
    (
      .taxClass,
      """
      Tax class|Steuerklasse|Classe de TVA|Clase de impuesto|Aliquota di imposta|Belastingklasse|Classe de imposto
      Classe de taxa|Klasa podatkowa
      """
    ),
    (
      .inStock,
      "In stock?|Vorrätig?|En stock ?|¿Existencias?|¿En inventario?|Op voorraad?|Em stock?|Em estoque?|W magazynie?"
    ),
    (.quantity, "Stock|Bestand|Lager|Inventario|Magazzino|Voorraad|Estoque|Stan magazynowy|Magazyn"),
    (
      .policy,
      """
      Backorders allowed?|Lieferrückstände erlaubt?|Lieferrückstande erlaubt?|Rückstände erlaubt?
      Autoriser les commandes de produits en rupture ?|¿Permitir reservas de productos agotados?
      Abilita gli ordini arretrati?|Nabestellingen toestaan?|Permitir encomendas pendentes?|São permitidas encomendas?
      Pozwalać na zamówienia oczekujące (na dostawę do magazynu)?
      """
    ),
    (
      .salePrice,
      "Sale price|Angebotspreis|Tarif promo|Precio rebajado|Prezzo in offerta|Actieprijs|Preço promocional|Cena promocyjna"
    ),
    (
      .price,
      "Regular price|Regulärer Preis|Tarif régulier|Precio normal|Prezzo di listino|Reguliere prijs|Preço normal|Preço|Cena"
    ),
    (.categories, "Categories|Kategorien|Catégories|Categorías|Categorie|Categorieën|Categorias|Kategorie"),
    (.tags, "Tags|Schlagwörter|Étiquettes|Etiquetas|Tag|Etichette|Znaczniki|Tagi"),
    (.imageURL, "Images|Bilder|Imágenes|Immagine|Afbeeldingen|Imagens|Obrazki"),
    (
      .parent,
      """
      Parent|Übergeordnetes Produkt|Superior|Genitore|Hoofd|Pai|Produto ascendente|Ascendente|Nadrzędny|Rodzic
      Element nadrzędny
      """
    ),
    (.vendor, "Brands|Marken|Marques|Marcas|Marchi|Merken|Marki"),
    (.barcode, ["or", "oder", "ou", "o", "of", "lub"].map { "GTIN, UPC, EAN, \($0) ISBN" }.joined(separator: "|")),
    (.seoTitle, "Meta: _yoast_wpseo_title|Méta : _yoast_wpseo_title"),
    (.seoDescription, "Meta: _yoast_wpseo_metadesc|Méta : _yoast_wpseo_metadesc"),
  ]

  /// A supplier's list may say Name and Bestand too, and have its prices under a header that we would pass over.
  static func isChanceLikeness(_ names: [String], _ columns: [SheetColumn?]) -> Bool {
    columns.contains(.title) && Set(columns).isDisjoint(with: [.kind, .id, .price, .salePrice])
      && Set(names.map(CSVReader.key(ofHeader:))).isDisjoint(with: ["stock", "instock"])
  }

  static func weightUnit(ofHeader name: String) -> WeightUnit? { weightUnits[CSVReader.key(ofHeader: name)] }

  private static func spellings(_ text: String) -> [String] { text.split { $0 == "|" || $0 == "\n" }.map(String.init) }
}
