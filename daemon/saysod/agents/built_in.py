"""The agents that come with Sayso."""

from saysod.agents.agent import Agent
from saysod.gate.policy import Group

SYSTEM = Agent(name="System", description="Works on files and documents. The others hand such work to it.")
"""It has every verb that stays on this machine and off the screen, apart from the SPECIALITIES."""
SYSTEM_GROUPS = (Group.FILES, Group.DOCUMENTS, Group.QR_CODES, Group.SHELL, Group.DELETING)

WEB_SEARCH = Agent(
    name="Web Search",
    description="Searches and reads the web, with no access to your files.",
    verbs=["web_search", "web_research", "web_lookup", "web_read", "web_summarise"],
)
CODE_REVIEW = Agent(
    name="Code Review",
    description="Reviews a project's code or its uncommitted changes, and shows Git's status, log and diff.",
    verbs=["review_code", "git"],
    hands_over=True,
)
WRITER = Agent(
    name="Writer",
    description="Drafts, edits, translates, measures and formats text, in English and Portuguese.",
    system_prompt="Write clearly, in the language that the user writes in.",
    temperature=0.3,
    verbs=["write", "edit_text", "text_stats", "format_text"],
    hands_over=True,
)
QUICK_ANSWER = Agent(
    name="Quick Answer", description="Answers from what the model knows, with no tools.", verbs=["answer"]
)
ANALYST = Agent(
    name="Analyst",
    description="Works out statistics of CSV files and workbooks, and draws charts.",
    verbs=["table_stats", "chart", "query"],
    hands_over=True,
)
COMPARISON = Agent(
    name="Comparison",
    description="Sets documents, or things that the model knows, side by side in a table.",
    verbs=["compare"],
    hands_over=True,
)
RESEARCH = Agent(
    name="Research",
    description="Gives summaries and key points of documents, and of web pages if the web is on.",
    verbs=["summarise", "key_points", "lookup", "web_research", "web_summarise"],
    hands_over=True,
)
COMPUTER_CONTROL = Agent(
    name="Computer Control",
    description="Sees the screen, and works applications with the pointer and the keyboard.",
    verbs=[
        *("screenshot", "read_screen", "screen_info", "list_windows", "read_clipboard"),
        *("open_app", "click", "move_pointer", "type_text", "press_keys", "write_clipboard"),
    ],
    hands_over=True,
)

BUILT_IN = (SYSTEM, WEB_SEARCH, CODE_REVIEW, WRITER, QUICK_ANSWER, ANALYST, COMPARISON, RESEARCH, COMPUTER_CONTROL)

SPECIALITIES = frozenset(
    {"answer", "review_code", "edit_text", "text_stats", "format_text", "table_stats", "chart", "compare", "key_points"}
)

READINGS = {
    WEB_SEARCH.name: dict.fromkeys(("answer", "lookup", "query"), "web_search"),
    CODE_REVIEW.name: dict.fromkeys(("summarise", "lookup", "run_script"), "review_code"),
    WRITER.name: {"cannot": "write"},
    ANALYST.name: dict.fromkeys(("summarise", "key_points", "text_stats"), "table_stats"),
    COMPARISON.name: dict.fromkeys(("answer", "lookup", "cannot"), "compare"),
    COMPUTER_CONTROL.name: {"lookup": "read_screen"},
}
"""Put to one of these agents, a request that is worded like the first verb's may well mean the second."""
