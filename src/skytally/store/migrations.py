"""The store's schema, as the steps that build it. Append a step; never edit a released one.

``PRAGMA user_version`` holds the number of steps that a file has had.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE scans (
            key TEXT PRIMARY KEY,
            scan TEXT NOT NULL,
            stored_at REAL NOT NULL
        )""",
        """CREATE TABLE results (
            key TEXT PRIMARY KEY,
            recipe TEXT NOT NULL,
            used_at REAL NOT NULL
        )""",
        """CREATE TABLE parts (
            result TEXT NOT NULL REFERENCES results ON DELETE CASCADE,
            position INTEGER NOT NULL,
            data BLOB NOT NULL,
            PRIMARY KEY (result, position)
        )""",
        """CREATE TABLE conversations (
            id TEXT PRIMARY KEY,
            pixel_hash TEXT NOT NULL,
            inputs TEXT NOT NULL,
            started_at REAL NOT NULL
        )""",
        """CREATE TABLE turns (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            question TEXT NOT NULL,
            answer TEXT NOT NULL,
            asked_at REAL NOT NULL
        )""",
        "CREATE INDEX turns_by_conversation ON turns (conversation, id)",
        """CREATE TABLE evidence (
            result TEXT NOT NULL,
            conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
            PRIMARY KEY (result, conversation)
        )""",
    ),
    (
        """CREATE TABLE logs (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            conversation TEXT NOT NULL,
            answer TEXT,
            question TEXT NOT NULL,
            steps TEXT NOT NULL,
            logged_at REAL NOT NULL
        )""",
        "CREATE INDEX logs_by_conversation ON logs (conversation, id)",
        "CREATE INDEX logs_by_answer ON logs (answer)",
        "CREATE INDEX logs_by_age ON logs (logged_at)",
    ),
    (
        """CREATE TABLE edits (
            pixel_hash TEXT NOT NULL,
            author TEXT NOT NULL,
            revision INTEGER NOT NULL,
            edit TEXT NOT NULL,
            made_at REAL NOT NULL,
            PRIMARY KEY (pixel_hash, author, revision)
        )""",
        """CREATE TABLE samples (
            pixel_hash TEXT NOT NULL,
            author TEXT NOT NULL,
            label TEXT NOT NULL,
            since INTEGER NOT NULL,
            design TEXT NOT NULL,
            boxes BLOB NOT NULL,
            drawn_at REAL NOT NULL,
            PRIMARY KEY (pixel_hash, author, label, since)
        )""",
    ),
    # No table changes. From here on a plan may hold picks, arithmetic, choices and more kinds of
    # place, which an earlier release cannot read: it must refuse the store, not one conversation.
    (),
    # Likewise: a plan may hold a status or a date, and an edit may be a verdict on a change.
    (),
    # Likewise: a plan may be about heights, plots, rows or gaps, and an answer may rest on them.
    (),
    # What resuming reads in place of each whole answer. A missing row is made from its turn.
    (
        """CREATE TABLE short_answers (
            turn INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
            short TEXT NOT NULL
        )""",
        """CREATE TRIGGER short_answers_follow_turns AFTER UPDATE OF answer ON turns BEGIN
            DELETE FROM short_answers WHERE turn = old.id;
        END""",
    ),
)
