"""A Pydantic AI agent with a tool and a sub-agent. A test appends the code that runs it."""

from pydantic_ai import Agent

agent = Agent("openai-chat:gpt-4o", name="support")
researcher = Agent("openai-chat:gpt-4o", name="research_agent")


@agent.tool_plain
def find_order() -> str:
    """Finds the order."""
    return "Shipped."


@agent.tool_plain
async def research() -> str:
    """Asks the researcher."""
    return (await researcher.run("When will it arrive?")).output
