"""Seeded exercise sheets in each format, with prose between examples that each compare two outputs."""

from __future__ import annotations

import html
from collections.abc import Callable, Iterator
from random import Random

PROSE = "Elke figuur bestaat uit een verzameling vormen."


def generate_example(rng: Random) -> str:
    width = rng.randrange(9999)
    return f"""fig = Figuur()
for e in [('R', 'A', 2, {width}), ('D', 'B', 2, 2)]:
    fig += e
print(fig.oppervlakte())  #{2 * width + 2}
print(fig)
#{{(A,R)[2,{width}],(B,D)[2,2]}}"""


def generate_text_sheet(rng: Random, example_count: int) -> Iterator[str]:
    for index in range(example_count):
        yield f"Klasse {index}\n\n{PROSE}\n\nVoorbeeld\n\n{generate_example(rng)}\n"


def generate_markdown_sheet(rng: Random, example_count: int) -> Iterator[str]:
    for index in range(example_count):
        yield f"## Klasse {index}\n\n{PROSE}\n\n### Voorbeeld\n\n```python\n{generate_example(rng)}\n```\n"


def generate_html_sheet(rng: Random, example_count: int) -> Iterator[str]:
    for index in range(example_count):
        yield f"<h2>Klasse {index}</h2>\n<p>{PROSE}</p>\n<h3>Voorbeeld</h3>"
        yield f"<pre><code>{html.escape(generate_example(rng))}</code></pre>"


# The keys are file extensions, which select the format.
SHEETS: dict[str, Callable[[Random, int], Iterator[str]]] = {
    "txt": generate_text_sheet,
    "md": generate_markdown_sheet,
    "html": generate_html_sheet,
}
