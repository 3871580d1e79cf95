"""A LangGraph agent with a tool and a sub-agent. A test appends the code that runs it."""

from langchain.agents import create_agent

researcher = create_agent("openai:gpt-4o", name="research_agent")


def find_order() -> str:
    """Finds the order."""
    return "Shipped."


def research() -> str:
    """Asks the researcher."""
    return researcher.invoke({"messages": ["When will it arrive?"]})["messages"][-1].content


agent = create_agent("openai:gpt-4o", [find_order, research], name="support")
