"""The database as it is now. A change here needs a migration, and a test compares the two."""

import sqlalchemy as sa

metadata = sa.MetaData()

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    # A record's header. Its first line names the format, and so the rules that the game is played by.
    sa.Column("deal", sa.Text, nullable=False),
    sa.Column("settings", sa.Text, nullable=False),
    sa.Column("seating", sa.Text, nullable=False),
    sa.Column("standing", sa.Text, nullable=False),
    sa.Column("bot_to_move", sa.Boolean, nullable=False, index=True),
    sa.Column("at_this_computer", sa.Boolean, nullable=False, index=True),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("to_move", sa.Integer),
)

# Only ever appended to. An entry is a play, whose moves are lines of a record, or an undo.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("moves", sa.Text, nullable=False),
    sa.Column("forced", sa.Integer, nullable=False),
    sa.Column("final", sa.Boolean, nullable=False),
    sa.Column("takes_back", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

# While a page is connected its process keeps `until` in the future. After that it is when it was last seen.
presence = sa.Table(
    "presence",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("until", sa.Double, nullable=False),
    sqlite_with_rowid=False,
)

# The help that a seat has had while its game ran. See `answers.seats.Aid`.
aids = sa.Table(
    "aids",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("aid", sa.Text, primary_key=True),
    sqlite_with_rowid=False,
)

records = sa.Table(
    "records",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

# What can be worked out again: the JSON of a review, or of its findings so far, compressed with zlib, by a
# digest of what it depends on. No other process works on it while it is claimed.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("json", sa.LargeBinary, nullable=False),
    sa.Column("created", sa.Double, nullable=False, index=True),
    sa.Column("claimed_by", sa.Text),
    sa.Column("claimed_until", sa.Double),
)

# One row, made with the database: the name of its cookie, and what keeps minted ids from being guessed.
identity = sa.Table(
    "identity",
    metadata,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
)

# One row: for how long this database has had a server. See `Uptime`.
uptime = sa.Table("uptime", metadata, sa.Column("seconds", sa.Double, primary_key=True, autoincrement=False))

# When two players are merged, the rows of every column that points here move. See `players.queries.merge`.
players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("created", sa.Double, nullable=False),
)

# A key that was replaced stays, without a player, so that it is not taken for a new one.
keys = sa.Table(
    "keys",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), index=True),
)

# `player_id` is the organiser, and `state` the JSON of an `Event`.
events = sa.Table(
    "events",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

event_members = sa.Table(
    "event_members",
    metadata,
    sa.Column("event_id", sa.ForeignKey("events.id"), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)

# `player_id` is the organiser, and `state` the JSON of a `Club`, which lists its events.
clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("created", sa.Double, nullable=False),
)

club_members = sa.Table(
    "club_members",
    metadata,
    sa.Column("club_id", sa.ForeignKey("clubs.id"), primary_key=True),
    sa.Column("member", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)

# The standings are worked out from these tables, so they cannot be deleted.
event_tables = sa.Table(
    "event_tables",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id"), primary_key=True),
    sa.Column("event_id", sa.ForeignKey("events.id"), nullable=False),
)

# An index of the players in `tables.seating`, which is written with it.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sqlite_with_rowid=False,
)

# `deal` is a record's header, and `tree` the JSON of `trees.Node`s. `main_line` and `about` follow from them.
analyses = sa.Table(
    "analyses",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("deal", sa.Text, nullable=False),
    sa.Column("bots", sa.Text, nullable=False),
    sa.Column("stints", sa.Text, nullable=False, server_default="[]"),
    sa.Column("tree", sa.Text, nullable=False),
    sa.Column("main_line", sa.Text, nullable=False),
    sa.Column("about", sa.Text, nullable=False),
    sa.Column("uploaded", sa.Boolean, nullable=False),
    sa.Column("recording", sa.Boolean, nullable=False, server_default=sa.false()),
    # The seat that its owner played, and as in `reports` what was found about it in the main line.
    sa.Column("seat", sa.Integer),
    sa.Column("edition", sa.Text),
    sa.Column("report", sa.Text),
    sa.Column("created", sa.Double, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
)

# A browser's address at its push service. It belongs to a key, so that replacing the key silences it.
subscriptions = sa.Table(
    "subscriptions",
    metadata,
    sa.Column("endpoint", sa.Text, primary_key=True),
    sa.Column("key_digest", sa.ForeignKey("keys.digest", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("renewed", sa.Double, nullable=False),
)

# A turn that a browser is still to be told of. `moved` is the table's version when the turn began.
unsent_alerts = sa.Table(
    "unsent_alerts",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("endpoint", sa.ForeignKey("subscriptions.endpoint", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("moved", sa.Integer, nullable=False),
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("not_before", sa.Double, nullable=False),
)

# What can be worked out again: the `Report` that is drawn from a seat's review, and the coach's edition.
reports = sa.Table(
    "reports",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("edition", sa.Text, nullable=False),
    sa.Column("json", sa.Text, nullable=False),
)

# A player's `Repetition` of each puzzle that they have tried. One of their own mistakes has a table.
attempts = sa.Table(
    "attempts",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("puzzle", sa.Text, primary_key=True),
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), index=True),
    sa.Column("streak", sa.Integer, nullable=False),
    sa.Column("due", sa.Double),
    sa.Column("first_solved", sa.Boolean, nullable=False),
    sa.Column("first_tried", sa.Double, nullable=False),
)

# Table talk. `number` counts a table's messages from 1, and `name` is the seat's at the time.
messages = sa.Table(
    "messages",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("written", sa.Double, nullable=False),
)


def _join_notes(db: sa.Connection, gone: str, kept: str) -> None:
    """Where both players have notes for one seat, neither's are lost."""
    for row in db.execute(sa.select(notes).filter_by(player_id=gone)).all():
        twin = sa.update(notes).filter_by(table_id=row.table_id, seat=row.seat, player_id=kept)
        db.execute(twin.values(text=notes.c.text + f"\n{row.text}"))


notes = sa.Table(
    "notes",
    metadata,
    sa.Column("table_id", sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    sa.Column(
        "player_id", sa.ForeignKey("players.id"), primary_key=True, index=True, info={"merge": _join_notes}
    ),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("text", sa.Text, nullable=False),
)
