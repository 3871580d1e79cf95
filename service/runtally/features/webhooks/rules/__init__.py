"""Pure rules for webhooks: their settings, addresses, messages and retries."""
