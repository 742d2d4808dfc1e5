"""Seeded scripts with loops. Each is also valid Python when appended to a correct solution."""

from __future__ import annotations

from collections.abc import Callable
from random import Random


def generate_shapes(rng: Random, iteration_count: int) -> str:
    """Shapes from comprehensions, added in a `for`: three fifths as many as iterations."""
    n, low = iteration_count // 5, rng.randint(1, 99)
    return f"""
v = [Vorm(str(i)) for i in range({n})]
r = [Rechthoek(str(i), l, b) for (i, l, b) in zip(range({n}, {2 * n}), range({n}), range({low}, {low + n}))]
d = [Driehoek(str(i), b, h) for (i, b, h) in zip(range({2 * n}, {3 * n}), range(0, {2 * n}, 2), range({n}))]
fig = Figuur()
for vorm in v + r + d:
    fig += vorm
print(fig.oppervlakte())
print(fig.max_oppervlakte())
"""


def generate_plays(rng: Random, iteration_count: int) -> str:
    """One machine, played and printed."""
    return f"""
m = ArcadeMachine("Astro Run", 4, {iteration_count - rng.randint(1, 99)}, {rng.randrange(iteration_count)})
for score in range({iteration_count}):
    m.speel(score)
    print(m)
"""


def generate_moves(rng: Random, iteration_count: int) -> str:
    """A thousand players on a board, moved and printed in nested loops."""
    return f"""
spelers = [Speler(str(i), i, {rng.randint(0, 300)}) for i in range(1000)]
spel = BordSpel()
for speler in spelers:
    spel += speler
for i in range({iteration_count // 1000}):
    for speler in spelers:
        speler.ga_rechts()
        print(speler)
"""


def generate_numbers(rng: Random, iteration_count: int) -> str:
    """Plays that print one number each, the cheapest output for Python."""
    return f"""
m = ArcadeMachine("Astro Run", 4, {iteration_count}, {rng.randrange(iteration_count)})
for score in range({iteration_count}):
    m.speel(score)
    print(m.get_highscore())
"""


def generate_large_world(rng: Random, iteration_count: int) -> str:
    """A fifth as many players as iterations, each moved five times and unpacked."""
    return f"""
spelers = [Speler(str(i), i, {rng.randint(0, 300)}) for i in range({iteration_count // 5})]
for i in range(5):
    for speler in spelers:
        speler.ga_boven()
        x, y = speler.get_xy()
        print(x, y)
"""


def generate_short_loops(rng: Random, iteration_count: int) -> str:
    """A tenth as many loops as iterations, of three iterations each."""
    loops = (
        f"for score in [{rng.randrange(999)}, 2, 3]:\n    m.speel(score)\n    print(m.get_credits())\n"
        for _ in range(iteration_count // 10)
    )
    return f'm = ArcadeMachine("Astro Run", 4, {iteration_count}, 0)\n' + "".join(loops)


def generate_mixed_types(rng: Random, iteration_count: int) -> str:
    """A variable whose type changes in every iteration."""
    return f"""
fig = Figuur()
fig += ('R', 'RC', 4, {rng.randint(1, 99)})
for i in range({iteration_count // 2}):
    for e in [fig, Driehoek('D', 2, i)]:
        print(e.oppervlakte())
"""


def generate_growing_list(rng: Random, iteration_count: int) -> str:
    """`v = v + [i]`, a fiftieth as many times as `iteration_count`."""
    return f"""
v = [{rng.randrange(999)}]
for i in range({iteration_count // 50}):
    v = v + [i]
print(len(v), v[0], v[-1])
"""


def generate_expressions(rng: Random, iteration_count: int) -> str:
    """Arithmetic, comparisons and an f-string in every iteration."""
    return f"""
total = {rng.randrange(999)}
for i in range({iteration_count}):
    total = (total + i * {rng.randint(2, 99)} - i // 3) % 1000003
    is_large = total > {rng.randrange(1_000_000)} and i % 2 == 0
    print(f"{{i}}: {{total}} {{is_large}}")
"""


LoopGenerator = Callable[[Random, int], str]

LOOPS: dict[str, LoopGenerator] = {
    "shapes from comprehensions, added in a `for`": generate_shapes,
    "plays, each printing the machine": generate_plays,
    "moves in nested loops, each printing the player": generate_moves,
    "plays, each printing one number": generate_numbers,
    "many players, each moved and unpacked five times": generate_large_world,
    "many loops of three iterations": generate_short_loops,
    "a variable whose type changes in every iteration": generate_mixed_types,
}

# These use no class of the exercises, and are compared with CPython only.
EXPRESSION_LOOPS: dict[str, LoopGenerator] = {
    "`v = v + [i]`": generate_growing_list,
    "arithmetic, comparisons and an f-string": generate_expressions,
}
