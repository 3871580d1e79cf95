-- The version of the checks that made the audit. An older replica leaves it out, and has the first.
ALTER TABLE blueprints ADD checks_version integer NOT NULL DEFAULT 1;
