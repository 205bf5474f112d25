import CoreServicesInterface

extension Migrations {
  static let health: Migrations = Migrations(
    owner: "health",
    steps: [
      Step(
        """
        CREATE TABLE health_alerts (
          sequence \(.serialKey), id TEXT NOT NULL UNIQUE, kind TEXT NOT NULL, since BIGINT NOT NULL, alert TEXT NOT NULL)
        """,
        "CREATE TABLE health_probes (token TEXT PRIMARY KEY, expires_at BIGINT NOT NULL)"),
      Step("CREATE TABLE health_ticks (step TEXT PRIMARY KEY)"),
    ])
}
