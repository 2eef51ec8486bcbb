-- A team's database. Members may read the tables that hold the log. They can write only through the functions at the
-- end, which run with their owner's rights and decide from session_user what is allowed.
CREATE SCHEMA crivo;

CREATE TABLE crivo.project (
    id           text PRIMARY KEY,
    format       integer NOT NULL DEFAULT 1,
    latest       bigint NOT NULL DEFAULT 0, -- the latest clock
    sender       xid8,                      -- the transaction that is sending, or was last
    people_stale boolean NOT NULL DEFAULT false
);

-- The member that each database role is.
CREATE TABLE crivo.accounts (
    role   text PRIMARY KEY,
    member bigint NOT NULL
);

CREATE TABLE crivo.devices (
    device bigint PRIMARY KEY,
    author bigint NOT NULL,
    last   bigint NOT NULL
);

CREATE TABLE crivo.changes (
    device   bigint NOT NULL,
    sequence bigint NOT NULL,
    clock    bigint NOT NULL,
    time     bigint NOT NULL,
    author   bigint NOT NULL,
    kind     text NOT NULL,
    content  text NOT NULL,
    payload  bytea NOT NULL,
    sender   xid8 NOT NULL DEFAULT pg_current_xact_id(),
    PRIMARY KEY (device, sequence)
);
CREATE INDEX ON crivo.changes (kind) WHERE kind IN ('enrol', 'merge', 'retract', 'note');

-- Bytes, because a post may hold a null character and text may not.
CREATE TABLE crivo.posts (
    device   bigint NOT NULL,
    sequence bigint NOT NULL,
    position bigint NOT NULL,
    id       bytea NOT NULL,
    text     bytea NOT NULL,
    parent   bytea NOT NULL,
    thread   bytea NOT NULL,
    title    bytea NOT NULL,
    author   bytea NOT NULL,
    date     bytea NOT NULL,
    extra    bytea NOT NULL,
    PRIMARY KEY (device, sequence, position)
);

-- The rest follows from the log.
CREATE TABLE crivo.people (
    id     bigint PRIMARY KEY,
    person bigint NOT NULL, -- the same, unless they were merged into someone
    lead   boolean NOT NULL,
    joined bigint NOT NULL
);
CREATE TABLE crivo.erased_posts (id bytea PRIMARY KEY);
CREATE TABLE crivo.erased_authors (digest text PRIMARY KEY);
CREATE TABLE crivo.retracted (device bigint, sequence bigint, PRIMARY KEY (device, sequence));

CREATE FUNCTION crivo.act(content text) RETURNS jsonb IMMUTABLE
RETURN replace(content, E'\\u0000', E'\\ufffd')::jsonb;

CREATE FUNCTION crivo.person(member bigint) RETURNS bigint STABLE
RETURN coalesce((SELECT person FROM crivo.people WHERE id = member), member);

-- Null for a role that is not a member.
CREATE FUNCTION crivo.me() RETURNS bigint STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp
RETURN (SELECT member FROM crivo.accounts WHERE role = session_user);

-- Whether an act concerns nobody but its author. It mirrors db::isOwnWork().
CREATE FUNCTION crivo.is_own_work(author bigint, kind text, act jsonb) RETURNS boolean STABLE
RETURN coalesce(CASE
    WHEN kind IN ('annotate', 'note', 'see', 'serve', 'release', 'import-answers')
        THEN act -> 'annotator' = to_jsonb(author)
    WHEN kind = 'enrol' THEN act #> '{member,id}' = to_jsonb(author) AND act -> 'scope' IN ('1', '2', '3')
    ELSE kind = 'import' END, false);

-- Replays who has joined, who leads and who was merged, as every copy does.
CREATE FUNCTION crivo.refresh_people() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    change record;
    source bigint;
    target bigint;
BEGIN
    DELETE FROM crivo.people;
    FOR change IN
        SELECT kind, clock, crivo.act(content) AS act FROM crivo.changes
        WHERE kind IN ('enrol', 'merge') AND (device, sequence) NOT IN (TABLE crivo.retracted)
        ORDER BY clock, device, sequence
    LOOP
        IF change.kind = 'enrol' THEN
            target := (change.act #> '{member,id}')::bigint;
            INSERT INTO crivo.people VALUES (target, target, false, change.clock) ON CONFLICT DO NOTHING;
            UPDATE crivo.people SET lead = coalesce(change.act #> '{member,lead}' = 'true', false)
            WHERE id = target AND coalesce(change.act -> 'scope', '0') = '0';
        ELSE
            source := crivo.person((change.act -> 'from')::bigint);
            target := crivo.person((change.act -> 'into')::bigint);
            CONTINUE WHEN (SELECT count(*) FROM crivo.people WHERE id IN (source, target)) < 2;
            UPDATE crivo.people SET lead = true WHERE id = target AND (SELECT lead FROM crivo.people WHERE id = source);
            UPDATE crivo.people SET person = target WHERE person = source;
        END IF;
    END LOOP;
END $$;

CREATE FUNCTION crivo.purge() RETURNS void LANGUAGE sql
BEGIN ATOMIC
    INSERT INTO crivo.erased_posts
    SELECT id FROM crivo.posts
    WHERE EXISTS (TABLE crivo.erased_authors) AND author <> ''
      AND encode(sha256(author), 'hex') IN (TABLE crivo.erased_authors)
    ON CONFLICT DO NOTHING;
    DELETE FROM crivo.posts WHERE id IN (TABLE crivo.erased_posts);
    DELETE FROM crivo.posts WHERE (device, sequence) IN (TABLE crivo.retracted);
    UPDATE crivo.posts SET title = ''
    WHERE title <> '' AND (parent IN (TABLE crivo.erased_posts) OR thread IN (TABLE crivo.erased_posts));
    UPDATE crivo.changes SET payload = ''
    WHERE kind = 'note' AND payload <> ''
      AND convert_to(crivo.act(content) ->> 'post', 'UTF8') IN (TABLE crivo.erased_posts);
END;

-- Senders take turns. Each is judged by who was a lead when its turn began.
CREATE FUNCTION crivo.take_turn() RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    stale boolean;
BEGIN
    SELECT people_stale INTO stale FROM crivo.project WHERE sender IS DISTINCT FROM pg_current_xact_id() FOR UPDATE;
    IF FOUND THEN
        UPDATE crivo.project SET sender = pg_current_xact_id(), people_stale = false;
        IF stale THEN
            PERFORM crivo.refresh_people();
        END IF;
    END IF;
END $$;

-- The owner of these tables could write to them anyway, and brings the history from before there was a server.
CREATE FUNCTION crivo.check_rights(author bigint, kinds text[], contents text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    self bigint := crivo.person(crivo.me());
BEGIN
    IF pg_has_role(session_user, current_user, 'MEMBER') THEN
        RETURN;
    END IF;
    IF self IS DISTINCT FROM crivo.person(author) OR EXISTS (
        SELECT FROM unnest(kinds, contents) AS new (kind, content)
        WHERE kind IN ('annotate', 'note') AND NOT crivo.is_own_work(author, kind, crivo.act(content))
    ) THEN
        RAISE 'people may write only as themselves' USING ERRCODE = 'CR001';
    END IF;
    IF NOT EXISTS (SELECT FROM crivo.people WHERE id = self AND lead)
        -- If two leads have made each other annotators, the longest-standing member leads.
        AND self IS DISTINCT FROM (SELECT (array_agg(id ORDER BY joined))[1] FROM crivo.people WHERE id = person
                                   HAVING NOT bool_or(lead))
        AND EXISTS (SELECT FROM unnest(kinds, contents) AS new (kind, content)
                    WHERE NOT crivo.is_own_work(author, kind, crivo.act(content)))
    THEN
        RAISE 'only a lead may make this change' USING ERRCODE = 'CR002';
    END IF;
END $$;

-- Adds a device's next changes.
CREATE FUNCTION crivo.add_changes(
    new_device bigint, first bigint, new_author bigint,
    clocks bigint[], times bigint[], kinds text[], contents text[], payloads bytea[]
) RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    newest bigint := (SELECT max(clock) FROM unnest(clocks) AS clock);
BEGIN
    PERFORM crivo.take_turn();
    PERFORM crivo.check_rights(new_author, kinds, contents);
    INSERT INTO crivo.devices VALUES (new_device, new_author, 0) ON CONFLICT DO NOTHING;
    UPDATE crivo.devices SET last = last + cardinality(clocks)
    WHERE device = new_device AND author = new_author AND last = first - 1;
    IF NOT FOUND THEN
        RAISE 'these are not the next changes of a device of yours' USING ERRCODE = 'CR001';
    END IF;
    -- No wall clock gives more than 2^62. Far beyond that, a clock would leave others no room to follow it.
    UPDATE crivo.project
    SET latest = greatest(latest, newest), people_stale = people_stale OR kinds && '{enrol,merge,retract}'
    WHERE newest <= greatest(latest, 1::bigint << 62) + (1::bigint << 38);
    IF NOT FOUND THEN
        RAISE 'the clock is out of range' USING ERRCODE = 'data_exception';
    END IF;

    INSERT INTO crivo.changes
    SELECT new_device, first + place - 1, clock, time, new_author, kind, content,
        CASE WHEN kind <> 'note' THEN payload
             WHEN convert_to(crivo.act(content) ->> 'post', 'UTF8') IN (TABLE crivo.erased_posts) THEN ''
             ELSE payload END
    FROM unnest(clocks, times, kinds, contents, payloads) WITH ORDINALITY AS new (clock, time, kind, content, payload, place);

    IF kinds && '{erase,retract}' THEN
        WITH acts AS (
            SELECT kind, crivo.act(content) AS act FROM unnest(kinds, contents) AS new (kind, content)
            WHERE kind IN ('erase', 'retract')
        ), posts AS (
            INSERT INTO crivo.erased_posts
            SELECT convert_to(jsonb_array_elements_text(act -> 'posts'), 'UTF8') FROM acts WHERE kind = 'erase'
            ON CONFLICT DO NOTHING
        ), authors AS (
            INSERT INTO crivo.erased_authors SELECT act ->> 'author' FROM acts WHERE kind = 'erase' AND act ->> 'author' <> ''
            ON CONFLICT DO NOTHING
        )
        INSERT INTO crivo.retracted
        SELECT (act #> '{change,device}')::bigint, (act #> '{change,sequence}')::bigint FROM acts WHERE kind = 'retract'
        ON CONFLICT DO NOTHING;
        PERFORM crivo.purge();
    END IF;
END $$;

-- Adds posts to an import that this transaction has sent, less those that have been erased.
CREATE FUNCTION crivo.add_posts(
    new_device bigint, import bigint, first bigint,
    ids bytea[], texts bytea[], parents bytea[], threads bytea[], titles bytea[], authors bytea[], dates bytea[], extras bytea[]
) RETURNS void LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
    any_erased boolean;
BEGIN
    IF NOT EXISTS (SELECT FROM crivo.changes
                   WHERE (device, sequence, kind, sender) = (new_device, import, 'import', pg_current_xact_id())) THEN
        RAISE 'posts must be sent with their import' USING ERRCODE = 'CR001';
    END IF;
    INSERT INTO crivo.erased_posts
    SELECT id FROM unnest(ids, authors) AS new (id, author)
    WHERE EXISTS (TABLE crivo.erased_authors) AND author <> ''
      AND encode(sha256(author), 'hex') IN (TABLE crivo.erased_authors)
    ON CONFLICT DO NOTHING;
    any_erased := FOUND;

    INSERT INTO crivo.posts
    SELECT new_device, import, first + place, id, text, parent, thread,
        CASE WHEN parent IN (TABLE crivo.erased_posts) OR thread IN (TABLE crivo.erased_posts) THEN '' ELSE title END,
        author, date, extra
    FROM unnest(ids, texts, parents, threads, titles, authors, dates, extras)
        WITH ORDINALITY AS new (id, text, parent, thread, title, author, date, extra, place)
    WHERE id NOT IN (TABLE crivo.erased_posts) AND (new_device, import) NOT IN (TABLE crivo.retracted);
    IF any_erased THEN
        PERFORM crivo.purge();
    END IF;
END $$;

-- The database may have been set to give others rights to whatever is made in it.
DO $$
DECLARE
    grantees text := (
        SELECT string_agg(DISTINCT ', ' || grantee::regrole::text, '') FROM pg_default_acl, aclexplode(defaclacl)
        WHERE grantee NOT IN (0, (SELECT oid FROM pg_roles WHERE rolname = current_user)));
    objects text;
BEGIN
    FOREACH objects IN ARRAY '{SCHEMA, ALL TABLES IN SCHEMA, ALL FUNCTIONS IN SCHEMA}'::text[] LOOP
        EXECUTE format('REVOKE ALL ON %s crivo FROM PUBLIC%s', objects, grantees);
    END LOOP;
END $$;
