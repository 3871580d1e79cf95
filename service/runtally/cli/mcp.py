"""`runtally mcp`: serves the MCP tools to clients that use the stdio transport."""

import asyncio
from pathlib import Path

import click

from runtally.cli.options import connection_options
from runtally.client.connection import find_connection


@click.command()
@connection_options
def mcp(url: str | None, api_key: str | None, data_dir: Path) -> None:
    """Serve the MCP tools on standard input and output."""
    connection = find_connection(url, api_key, data_dir)

    from runtally.mcp.bridge import run_bridge

    asyncio.run(run_bridge(connection))
