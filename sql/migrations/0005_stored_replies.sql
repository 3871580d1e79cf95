-- step: transaction

-- An ended run as lists show it. See runtally.models.stored_replies.
ALTER TABLE runs ADD reply text;

-- step: index

-- Empty once the runs that an earlier release wrote have been given their replies.
CREATE INDEX CONCURRENTLY runs_without_reply ON runs (ended_at)
    WHERE ended_at IS NOT NULL AND coalesce((ending ->> 'reply_version')::integer, 0) < 1;
