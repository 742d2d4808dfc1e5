"""A right solution that differs from the reference wherever the exercises allow it."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass


@dataclass(eq=False)
class Speler:
    naam: str
    x: int
    y: int

    def __post_init__(self):
        self._stap(0, 0)

    def _stap(self, dx, dy):
        self.x, self.y = max(self.x + dx, 0), max(self.y + dy, 0)
        return self

    def get_xy(self):
        return self.x, self.y

    def get_naam(self):
        return self.naam

    def __str__(self):
        return f"[{self.naam}:<{self.x},{self.y}>]"

    def __eq__(self, other):
        return isinstance(other, Speler) and self.naam == other.naam

    def ga_rechts(self):
        return self._stap(1, 0)

    def ga_links(self):
        return self._stap(-1, 0)

    def ga_boven(self):
        return self._stap(0, 1)

    def ga_onder(self):
        return self._stap(0, -1)


class BordSpel(dict):
    def __iadd__(self, speler):
        self.setdefault(speler.naam, speler)
        return self

    def get_aantal_spelers_x(self, x):
        return len(self.filter_spelers(FilterX(x)))

    def is_bezet(self, x, y):
        return (x, y) in {speler.get_xy() for speler in self.values()}

    def filter_spelers(self, f):
        return list(map(str, filter(f.filter, self.values())))


class GeefAlles:
    def filter(self, speler):
        return True


@dataclass
class FilterNaam(GeefAlles):
    begin: str

    def filter(self, speler):
        return speler.naam[: len(self.begin)] == self.begin


@dataclass
class FilterX(GeefAlles):
    x: int

    def filter(self, speler):
        return speler.x == self.x


class ArcadeMachine:
    __slots__ = ("_stand", "nummer", "spel")
    speelhal = "De Flipperkast"

    def __init__(self, spel, nummer, credits, highscore):
        self.spel, self.nummer, self._stand = spel, nummer, (credits, highscore)

    @property
    def credits(self):
        return self._stand[0]

    def get_credits(self):
        return self.credits

    def get_highscore(self):
        return self._stand[1]

    def voeg_credits_toe(self, aantal):
        self._stand = (self.credits + aantal, self.get_highscore())
        return self.credits

    def speel(self, score):
        if not self.credits:
            return False
        self._stand = (self.credits - 1, max(score, self.get_highscore()))
        return True

    def __repr__(self):
        delen = (self.spel, f"machine {self.nummer}", f"credits: {self.credits}", f"highscore: {self._stand[1]}")
        return " | ".join(delen)

    def __eq__(self, other):
        return self.spel == other.spel

    def __lt__(self, other):
        return self.get_highscore() < other.get_highscore()


class Vorm:
    def __init__(self, naam, soort="?", *zijden):
        self._naam, self._soort, self._zijden = naam, soort, zijden

    def __str__(self):
        zijden = str(list(self._zijden)).replace(" ", "") if self._zijden else ""
        return f"({self._naam},{self._soort}){zijden}"

    def __eq__(self, other):
        return self._naam == other._naam

    def __hash__(self):
        return sum(map(ord, self._naam[:1]))

    def oppervlakte(self):
        return self._zijden[0] * self._zijden[1] if self._zijden else 0


class Rechthoek(Vorm):
    def __init__(self, naam, lengte, breedte):
        super().__init__(naam, "R", lengte, breedte)


class Driehoek(Vorm):
    def __init__(self, naam, basis, hoogte):
        super().__init__(naam, "D", basis, hoogte)

    def oppervlakte(self):
        return super().oppervlakte() >> 1


def als_in_een_woordenboek(vorm):
    return [teken for teken in unicodedata.normalize("NFD", vorm._naam.casefold()) if teken.isalnum()]


class Figuur(list):
    def __iadd__(self, vorm):
        if not isinstance(vorm, Vorm):
            vorm = SOORTEN[vorm[0]](*vorm[1:])
        if vorm not in self:
            self.insert(0, vorm)
        return self

    def __str__(self):
        return "{" + ",".join(map(str, sorted(self, key=als_in_een_woordenboek))) + "}"

    def oppervlakte(self):
        return sum(vorm.oppervlakte() for vorm in self)

    def max_oppervlakte(self):
        return max(self, key=lambda vorm: (vorm.oppervlakte(), vorm._naam))


SOORTEN = {"R": Rechthoek, "D": Driehoek}

machine1 = ArcadeMachine("Astro Run", 4, 2, 3000)
print(ArcadeMachine.speelhal, machine1, "é☺")
ArcadeMachine.speelhal = "Game Zone"

if __name__ == "__main__":
    input("Druk op Enter om te stoppen")
