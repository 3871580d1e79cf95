"""Pure rules for the ledger, holds, refunds and the grouping of usage reports."""
