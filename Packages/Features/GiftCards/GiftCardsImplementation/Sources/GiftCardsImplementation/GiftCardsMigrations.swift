import CoreServicesInterface

extension Migrations {
  static let giftCards: Migrations = Migrations(
    owner: "giftcards",
    steps: [
      Step(
        """
        CREATE TABLE giftcards_cards (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, last_characters TEXT NOT NULL,
          currency TEXT NOT NULL, amount BIGINT NOT NULL, balance BIGINT NOT NULL CHECK (balance >= 0),
          is_enabled BIGINT NOT NULL, expires_at BIGINT, email TEXT, email_key TEXT, customer_id TEXT, order_id TEXT,
          message TEXT, language TEXT, generation BIGINT NOT NULL DEFAULT 0, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX giftcards_cards_by_ending ON giftcards_cards (last_characters, sequence)",
        "CREATE INDEX giftcards_cards_by_email ON giftcards_cards (email_key, sequence)",
        "CREATE INDEX giftcards_cards_by_customer ON giftcards_cards (customer_id, sequence)",
        "CREATE INDEX giftcards_cards_by_order ON giftcards_cards (order_id, sequence)",
        "CREATE TABLE giftcards_codes (hash TEXT PRIMARY KEY, card_id TEXT NOT NULL)",
        "CREATE INDEX giftcards_codes_by_card ON giftcards_codes (card_id)",
        """
        CREATE TABLE giftcards_entries (
          sequence \(.serialKey), card_id TEXT NOT NULL, kind TEXT NOT NULL, currency TEXT NOT NULL,
          amount BIGINT NOT NULL, balance BIGINT NOT NULL, order_id TEXT, reason TEXT, created_at BIGINT NOT NULL)
        """,
        "CREATE INDEX giftcards_entries_by_card ON giftcards_entries (card_id, sequence)",
        "CREATE INDEX giftcards_entries_by_order ON giftcards_entries (order_id)",
        """
        CREATE TABLE giftcards_holds (
          checkout_id TEXT NOT NULL, card_id TEXT NOT NULL, amount BIGINT NOT NULL, is_committed BIGINT NOT NULL,
          PRIMARY KEY (checkout_id, card_id))
        """,
        "CREATE INDEX giftcards_holds_by_card ON giftcards_holds (card_id)")
    ])
}
