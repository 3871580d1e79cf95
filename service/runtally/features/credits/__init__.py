"""Credits: the ledger, holds, refunds and usage reports."""
