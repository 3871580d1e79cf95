"""The registry of tools, collected from one module per topic."""

from runtally.mcp.tool import McpTool
from runtally.mcp.tools import (
    audits,
    history,
    marks,
    results,
    runs,
    search,
    stats,
    verdicts,
    workspace,
)

TOOLS = {
    each.name: each
    for topic in (workspace, runs, search, stats, results, verdicts, history, marks, audits)
    for each in vars(topic).values()
    if isinstance(each, McpTool)
}
