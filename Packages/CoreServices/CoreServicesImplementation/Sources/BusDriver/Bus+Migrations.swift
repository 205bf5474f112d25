import CoreServicesInterface

extension Bus {
  /// The tables for jobs, idempotency keys and the revisions of caches.
  public static let migrations: Migrations = Migrations(
    owner: "core",
    steps: [
      Migrations.Step(
        """
        CREATE TABLE core_jobs (
          name TEXT NOT NULL, key \(.sortableText) NOT NULL, payload TEXT NOT NULL, run_at BIGINT NOT NULL,
          revision BIGINT NOT NULL DEFAULT 0, failures BIGINT NOT NULL DEFAULT 0,
          lease TEXT, leased_until BIGINT NOT NULL DEFAULT 0,
          PRIMARY KEY (name, key))
        """,
        "CREATE INDEX core_jobs_by_time ON core_jobs (run_at)",
        """
        CREATE TABLE core_idempotency (
          key_hash TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, state TEXT NOT NULL, body TEXT,
          busy_until BIGINT NOT NULL, expires_at BIGINT NOT NULL)
        """,
        "CREATE INDEX core_idempotency_by_expiry ON core_idempotency (expires_at)"),
      // Replies of checkout.complete that hold Stripe's client secret go back to being intents, so a repeat asks again.
      Migrations.Step(
        """
        UPDATE core_idempotency SET state = 'begun', body = '{"isOwn":false}', busy_until = 0
        WHERE state = 'replied' AND body LIKE '%"nextAction":{%!_secret!_%' ESCAPE '!'
        """),
      // A revision is random. A counter would come back to the number of a change that was undone, or restored over.
      Migrations.Step(
        sqlite: [revisions],
        postgres: [
          revisions,
          """
          CREATE FUNCTION core_revise() RETURNS trigger LANGUAGE plpgsql AS
          'BEGIN UPDATE core_revisions SET revision = random() * 9e18 WHERE owner = TG_ARGV[0]; RETURN NULL; END'
          """,
        ]),
    ])

  private static let revisions: SQL =
    "CREATE TABLE core_revisions (owner TEXT PRIMARY KEY, revision BIGINT NOT NULL, watched TEXT NOT NULL)"
}
