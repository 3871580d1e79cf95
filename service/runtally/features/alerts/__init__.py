"""Alert rules: a change of a rule's state is an event, which webhooks can deliver."""
