"""The load harness: generates load on a service, measures it, and checks what was stored."""
