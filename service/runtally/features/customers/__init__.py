"""End customers: their records and allowances."""
