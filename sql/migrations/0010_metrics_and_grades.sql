-- step: transaction

-- See runtally.models.metrics.
ALTER TABLE result_chunks ADD metrics json;

ALTER TABLE upload_links
    ADD metrics json,
    ADD grades  json;

ALTER TABLE runs
    ADD metric_options json,
    ADD result_totals  json;

-- See runtally.models.grades.ChunkGrades.
CREATE TABLE result_grades (
    workspace_id uuid NOT NULL,
    upload_id    uuid NOT NULL,
    run_id       uuid NOT NULL,
    first_index  integer NOT NULL,
    number       integer NOT NULL,
    indexes      integer[] NOT NULL,
    marks        text NOT NULL,
    metrics      json,
    messages     json,
    PRIMARY KEY (workspace_id, upload_id, first_index, run_id, number),
    CONSTRAINT one_mark_for_each_index CHECK (cardinality(indexes) = length(marks))
);
