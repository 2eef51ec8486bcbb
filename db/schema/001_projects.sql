-- The change log: every act, never updated or deleted.
CREATE TABLE changes (
    key      INTEGER PRIMARY KEY, -- local to this file
    device   INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    clock    INTEGER NOT NULL,    -- logical time
    time     INTEGER NOT NULL,    -- by the device's wall clock, in milliseconds since 1970
    author   INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    content  TEXT NOT NULL,       -- JSON
    UNIQUE (device, sequence)
) STRICT;
CREATE INDEX changes_by_clock ON changes (clock);
CREATE INDEX changes_by_kind ON changes (kind, author, clock);

-- Payloads: what is bulky or may have to be erased lies beside the log.
CREATE TABLE payloads (
    change  INTEGER PRIMARY KEY REFERENCES changes,
    content BLOB NOT NULL
) STRICT;

CREATE TABLE posts (
    key    INTEGER PRIMARY KEY AUTOINCREMENT, -- local to this file
    id     TEXT NOT NULL UNIQUE,
    import INTEGER NOT NULL REFERENCES changes,
    text   TEXT NOT NULL,
    parent TEXT NOT NULL,
    thread TEXT NOT NULL,
    title  TEXT NOT NULL,
    author TEXT NOT NULL,
    date   TEXT NOT NULL,
    extra  TEXT NOT NULL                      -- a JSON object, or empty
) STRICT;
CREATE INDEX posts_by_thread ON posts (thread) WHERE thread <> '';

-- Where imports made in different copies bring the same id, `posts` has the earliest one's row, and these the others'.
CREATE TABLE spare_posts (
    id     TEXT NOT NULL,
    import INTEGER NOT NULL REFERENCES changes,
    text   TEXT NOT NULL,
    parent TEXT NOT NULL,
    thread TEXT NOT NULL,
    title  TEXT NOT NULL,
    author TEXT NOT NULL,
    date   TEXT NOT NULL,
    extra  TEXT NOT NULL,
    UNIQUE (id, import)
) STRICT;

-- What is true of this copy alone. It never travels.
CREATE TABLE copy (
    one      INTEGER PRIMARY KEY CHECK (one = 1),
    owner    INTEGER NOT NULL,
    personal INTEGER NOT NULL
) STRICT;

-- Current state. Each table below follows from the log, and of two changes to a row, the later clock wins.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL,
    clock INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE documents (
    shelf   TEXT NOT NULL,
    name    TEXT NOT NULL,
    content TEXT NOT NULL, -- empty once taken away
    change  INTEGER NOT NULL REFERENCES changes,
    clock   INTEGER NOT NULL,
    PRIMARY KEY (shelf, name)
) STRICT;

CREATE TABLE members (
    id          INTEGER PRIMARY KEY,
    name        TEXT NOT NULL,
    lead        INTEGER NOT NULL,
    groups      TEXT NOT NULL, -- a JSON array
    in_gold     INTEGER NOT NULL,
    in_training INTEGER NOT NULL,
    merged_into INTEGER,
    joined      INTEGER NOT NULL,
    has_copy    INTEGER NOT NULL
) STRICT;

-- A task keeps the latest clock of each kind of act, so that the order in which they arrive does not matter.
CREATE TABLE tasks (
    post          INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator     INTEGER NOT NULL,
    work_state    INTEGER NOT NULL, -- as the person left it, or open if a lead sent it back
    work_clock    INTEGER NOT NULL,
    serve_clock   INTEGER NOT NULL,
    release_clock INTEGER NOT NULL,
    state INTEGER NOT NULL AS (CASE -- db::State. Only sending it back opens a labelled post again.
        WHEN work_state = 2 OR (work_state <> 1 AND work_clock >= serve_clock) THEN work_state
        ELSE release_clock <= max(work_clock, serve_clock) END) STORED,
    clock INTEGER NOT NULL AS (iif(state > 1, work_clock, max(work_clock, serve_clock, release_clock))) STORED,
    PRIMARY KEY (post, annotator)
) STRICT, WITHOUT ROWID;
CREATE INDEX tasks_by_annotator ON tasks (annotator, state);

CREATE TABLE answers (
    post       INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator  INTEGER NOT NULL,
    dimension  INTEGER NOT NULL,
    labels     TEXT,             -- label ids, each between commas; null once withdrawn
    blind      TEXT,             -- the same, as last given with nothing to lean on
    guidelines INTEGER NOT NULL,
    clock      INTEGER NOT NULL,
    PRIMARY KEY (post, dimension, annotator)
) STRICT, WITHOUT ROWID;

CREATE TABLE imported_answers (
    post      INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator INTEGER NOT NULL,
    dimension INTEGER NOT NULL,
    labels    TEXT NOT NULL,
    PRIMARY KEY (post, annotator, dimension, labels)
) STRICT, WITHOUT ROWID;

CREATE TABLE notes (
    post      INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator INTEGER NOT NULL,
    change    INTEGER NOT NULL REFERENCES changes,
    clock     INTEGER NOT NULL,
    PRIMARY KEY (post, annotator)
) STRICT, WITHOUT ROWID;

CREATE TABLE servings (
    post        INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator   INTEGER NOT NULL,
    clock       INTEGER NOT NULL,
    rank        INTEGER NOT NULL,
    reason      INTEGER NOT NULL, -- db::Reason
    probability REAL,
    phase       INTEGER NOT NULL, -- 0 outside phases
    PRIMARY KEY (post, annotator, clock)
) STRICT, WITHOUT ROWID;
CREATE INDEX servings_by_reason ON servings (reason, clock, rank);
CREATE INDEX servings_by_annotator ON servings (annotator, clock);

CREATE TABLE sights (
    post      INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    annotator INTEGER NOT NULL,
    PRIMARY KEY (post, annotator)
) STRICT, WITHOUT ROWID;

CREATE TABLE rulings (
    post      INTEGER NOT NULL REFERENCES posts ON DELETE CASCADE,
    dimension INTEGER NOT NULL,
    labels    TEXT, -- as in answers; null once withdrawn
    lead      INTEGER NOT NULL,
    clock     INTEGER NOT NULL,
    PRIMARY KEY (post, dimension)
) STRICT, WITHOUT ROWID;

-- Changes that name a post which this file does not have. They are applied again if it comes.
CREATE TABLE awaited (
    id     TEXT NOT NULL,
    change INTEGER NOT NULL REFERENCES changes,
    PRIMARY KEY (id, change)
) STRICT, WITHOUT ROWID;

CREATE TABLE erased_posts (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE erased_authors (digest TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
