"""The manual is true: its Python runs, its commands parse, and its links lead somewhere."""

import configparser
import doctest
import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
import typer
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import marcopolo
from marcopolo.cli import COMMANDS, application

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
PROGRAMMERS = ROOT / "docs" / "programmers"
FENCED = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.M | re.S)


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def examples(page: Path, language: str) -> list[str]:
    """Only a bare language counts: ```python fragment marks code that cannot run by itself."""
    return [code for kind, code in FENCED.findall(text_of(page)) if kind == language]


def pages_with(language: str):
    return pytest.mark.parametrize("page", [page for page in PAGES if examples(page, language)], ids=name_of)


def name_of(page: Path) -> str:
    return page.relative_to(ROOT).as_posix()


def not_installed_by(page: Path) -> list[str]:
    """The modules that are here, but that the page's first `pip install` would not bring."""
    project = tomllib.loads(text_of(ROOT / "pyproject.toml"))["project"]
    (extras, *_) = re.findall(r'pip install "?\.(?:\[([\w,]+)\])?', text_of(page)) or [""]
    wanted = [
        line for extra in extras.split(",") if extra for line in project["optional-dependencies"][extra]
    ]
    waiting, brought = [Requirement(line) for line in project["dependencies"] + wanted], {"marcopolo"}
    while waiting:
        needed = waiting.pop()
        if canonicalize_name(needed.name) not in brought or needed.extras:
            brought.add(canonicalize_name(needed.name))
            waiting += [
                further
                for further in map(Requirement, metadata.requires(needed.name) or ())
                if not further.marker
                or any(further.marker.evaluate({"extra": e}) for e in {"", *needed.extras})
            ]
    owners = metadata.packages_distributions()
    return [module for module, names in owners.items() if brought.isdisjoint(map(canonicalize_name, names))]


@pages_with("python")
def test_a_pages_examples_run_one_after_the_other_with_the_install_that_it_names(page, tmp_path):
    script, code = tmp_path / "example.py", "\n".join(examples(page, "python"))
    if "import pyspiel" in code:
        pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel here: pip install open_spiel builds it")
    script.write_text(code, encoding="utf-8")
    hiding = f"import sys\nfor name in {not_installed_by(page)}: sys.modules.setdefault(name, None)"
    (tmp_path / "sitecustomize.py").write_text(
        hiding, encoding="utf-8"
    )  # for the programs that it starts too
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(tmp_path)}, "timeout": 600}
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, **options)
    assert run.returncode == 0, run.stderr


def test_an_install_hides_the_test_tools_and_other_extras():
    plain, with_envs = (not_installed_by(PROGRAMMERS / page) for page in ("http.md", "environments.md"))
    assert {"pytest", "gymnasium"} <= set(plain)
    assert {"pytest", "matplotlib", "gymnasium", "numpy"} & set(with_envs) == {"pytest", "matplotlib"}


@pages_with("pycon")
def test_a_pages_sessions_print_what_it_says(page):
    session = doctest.DocTestParser().get_doctest("\n".join(examples(page, "pycon")), {}, page.name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.IGNORE_EXCEPTION_DETAIL).run(
        session
    )
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_use_only_flags_that_exist(page):
    commands = typer.main.get_command(application()).commands
    pattern = rf"(?:marcopolo|run\.py) ({'|'.join(COMMANDS)})\b([^`|#>\n]*)"
    for name, rest in re.findall(pattern, text_of(page).replace("\\\n", " ")):
        known = {flag for parameter in commands[name].params for flag in parameter.opts} | {"--help"}
        assert set(re.findall(r"(?<!\S)--[\w-]+", rest)) <= known, f"{name}{rest}"


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = FENCED.sub("", text_of(page))
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", text_of(target).lower(), re.M)
            assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], heading


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_files_that_a_page_names_exist(page):
    named = re.findall(r"(?<![\w/])(?:benchmarks|examples|scripts|src|tests)/[\w/]+\.py", text_of(page))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_page_is_in_a_readers_folder_and_in_the_index():
    index = ROOT / "docs" / "README.md"
    listed = re.findall(r"^- \[.*?\]\((\w+/\w+\.md)\)", text_of(index), re.M)
    assert {index.parent / path for path in listed} == set(ROOT.glob("docs/**/*.md")) - {index}


def test_the_readme_links_each_translation():
    readme = text_of(ROOT / "README.md")
    assert [page.name for page in ROOT.glob("README.*.md") if f"({page.name})" not in readme] == []


def test_the_architecture_lists_the_layers_that_are_enforced():
    contracts = configparser.ConfigParser()
    contracts.read(ROOT / ".importlinter", encoding="utf-8")
    layers = contracts["importlinter:contract:layers"]["layers"].strip().splitlines()
    opening = text_of(ROOT / "docs" / "contributors" / "architecture.md").partition("\n## ")[0]
    rows = re.findall(r"^\| (`.*?`) \|", opening, re.M)
    assert [row.replace("`", "").replace(", ", " | ") for row in rows] == layers[1:]  # all but __main__


def test_every_public_name_is_documented():
    manual = text_of(PROGRAMMERS / "python.md")
    members = [name for kind in (marcopolo.Game, marcopolo.Move, marcopolo.View) for name in dir(kind)]
    public = [name for name in (*marcopolo.__all__, *members) if not name.startswith("_")]
    assert [name for name in public if not re.search(rf"[`.]{name}\b", manual)] == []
