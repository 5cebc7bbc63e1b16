import re
from runpy import run_path

from finsense.evidence.references import annotated
from finsense.settings import VARIABLES
from finsense.tools.tool import Context
from finsense_local.paths import PROJECT

DOCS = PROJECT / "docs"


def test_the_tools_page_is_up_to_date():
    generated = run_path(DOCS / "make_tools_page.py")["page"]()
    assert (DOCS / "tools.md").read_text("utf-8") == generated, "run docs/make_tools_page.py"


def test_every_setting_is_described():
    page = (DOCS / "settings.md").read_text("utf-8")
    assert [name for name in VARIABLES if f"`{name}`" not in page] == []


def test_links_between_pages_lead_somewhere():
    links = [
        page.parent / target
        for page in [PROJECT / "README.md", *DOCS.glob("*.md")]
        for target in re.findall(r"\]\(([\w./-]+\.(?:md|png))", page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_example_tool_runs(replay):
    example = {}
    exec(
        re.search(r"```python\n(.*?)```", (DOCS / "adding-a-tool.md").read_text(), re.DOTALL)[1],
        example,
    )
    result = example["round_lot"].run({"symbols": ["Apple"]}, Context("user"))
    assert re.match(
        r"A round lot of Apple.* cost \$[\d,.]+ \[f1\]", annotated(result.text, result.facts)
    )
