-- What erasure needs beyond crivo.purge(). "crivo host" runs this every time, so it reaches databases of every age.

-- A lead who erases a borrowed text sends its corpus again without it. The earlier versions then go.
CREATE OR REPLACE FUNCTION crivo.drop_replaced_corpora() RETURNS void LANGUAGE sql
BEGIN ATOMIC
    WITH versions AS (
        SELECT device, sequence,
            rank() OVER (PARTITION BY crivo.act(content) ->> 'name' ORDER BY clock DESC) AS age
        FROM crivo.changes
        WHERE CASE WHEN kind = 'shelve' THEN crivo.act(content) ->> 'shelf' = 'borrowed-posts' END
    )
    UPDATE crivo.changes SET payload = ''
    WHERE payload <> '' AND (device, sequence) IN (SELECT device, sequence FROM versions WHERE age > 1);
END;

CREATE OR REPLACE FUNCTION crivo.on_changes_added() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM added WHERE kind = 'shelve' AND strpos(content, 'borrowed-posts') > 0) THEN
        PERFORM crivo.drop_replaced_corpora();
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE TRIGGER replaced_corpora AFTER INSERT ON crivo.changes REFERENCING NEW TABLE AS added
FOR EACH STATEMENT EXECUTE FUNCTION crivo.on_changes_added();

-- The columns that describe an erased title go with it. It mirrors db::withoutTitleOrigin().
CREATE OR REPLACE FUNCTION crivo.on_title_erased() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    unwanted constant text :=
        '"(parent_author|in_reply_to_user_id|link_author|link_permalink|link_url|permalink)":"([^"\\]|\\.)*"';
    columns text;
BEGIN
    IF position('\x00'::bytea IN NEW.extra) = 0 THEN
        columns := regexp_replace(convert_from(NEW.extra, 'LATIN1'), ',' || unwanted, '', 'g');
        columns := regexp_replace(columns, '^\{' || unwanted || ',?', '{');
        NEW.extra := convert_to(CASE WHEN columns = '{}' THEN '' ELSE columns END, 'LATIN1');
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE TRIGGER erased_titles BEFORE UPDATE OF title ON crivo.posts
FOR EACH ROW WHEN (NEW.title = '' AND OLD.title <> '') EXECUTE FUNCTION crivo.on_title_erased();

REVOKE ALL ON FUNCTION crivo.drop_replaced_corpora, crivo.on_changes_added, crivo.on_title_erased FROM PUBLIC;
SELECT crivo.drop_replaced_corpora();
