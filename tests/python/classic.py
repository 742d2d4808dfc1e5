"""A right solution as a first-year student writes it. `tests/suite/grader/mutations.rs` edits it."""


class Speler:
    def __init__(self, naam, x, y):
        self.__naam = naam
        self.__x = x if x > 0 else 0
        self.__y = y if y > 0 else 0

    def get_xy(self):
        return (self.__x, self.__y)

    def get_naam(self):
        return self.__naam

    def __str__(self):
        return f"[{self.__naam}:<{self.__x},{self.__y}>]"

    def __repr__(self):
        return f"Speler({self.__naam!r}, {self.__x}, {self.__y})"

    def __eq__(self, ander):
        return self.get_naam() == ander.get_naam()

    def ga_rechts(self):
        self.__x += 1

    def ga_links(self):
        if self.__x > 0:
            self.__x -= 1

    def ga_boven(self):
        self.__y += 1

    def ga_onder(self):
        if self.__y > 0:
            self.__y -= 1


class BordSpel:
    def __init__(self):
        self.spelers = []

    def __iadd__(self, speler):
        if speler not in self.spelers:
            self.spelers.append(speler)
        return self  # the board

    def get_aantal_spelers_x(self, x):
        aantal = 0
        for speler in self.spelers:
            if speler.get_xy()[0] == x:
                aantal += 1
        return aantal

    def is_bezet(self, x, y):
        for speler in self.spelers:
            if speler.get_xy() == (x, y):
                return True
        return False

    def filter_spelers(self, f):
        return [str(speler) for speler in self.spelers if f.filter(speler)]


class GeefAlles:
    def filter(self, speler):
        return True  # everyone


class FilterNaam:
    def __init__(self, begin):
        self.begin = begin

    def filter(self, speler):
        return speler.get_naam().startswith(self.begin)


class FilterX:
    def __init__(self, x):
        self.x = x

    def filter(self, speler):
        return speler.get_xy()[0] == self.x


class ArcadeMachine:
    speelhal = "Pixel Palace"

    def __init__(self, spel, nummer, credits, highscore):
        self.spel = spel
        self.nummer = nummer
        self.__credits = credits
        self.__highscore = highscore

    def get_credits(self):
        return self.__credits

    def get_highscore(self):
        return self.__highscore

    def voeg_credits_toe(self, aantal):
        self.__credits += aantal

    def speel(self, score):
        if self.__credits > 0:
            self.__credits -= 1
            if score > self.__highscore:
                self.__highscore = score

    def __str__(self):
        return f"{self.spel} | machine {self.nummer} | credits: {self.__credits} | highscore: {self.__highscore}"

    def __eq__(self, ander):
        return self.spel == ander.spel

    def __gt__(self, ander):
        return self.__highscore > ander.__highscore


class Vorm:
    def __init__(self, naam):
        self.naam = naam
        self.type = "?"

    def __str__(self):
        return f"({self.naam},{self.type})"

    def __eq__(self, ander):
        return self.naam == ander.naam

    def __hash__(self):
        return hash(self.naam)

    def oppervlakte(self):
        return 0


class Rechthoek(Vorm):
    def __init__(self, naam, lengte, breedte):
        super().__init__(naam)
        self.type = "R"
        self.lengte = lengte
        self.breedte = breedte

    def __str__(self):
        return super().__str__() + f"[{self.lengte},{self.breedte}]"

    def oppervlakte(self):
        return self.lengte * self.breedte


class Driehoek(Vorm):
    def __init__(self, naam, basis, hoogte):
        super().__init__(naam)
        self.type = "D"
        self.basis = basis
        self.hoogte = hoogte

    def __str__(self):
        return super().__str__() + f"[{self.basis},{self.hoogte}]"

    def oppervlakte(self):
        return self.basis * self.hoogte // 2


class Figuur:
    def __init__(self):
        self.vormen = set()

    def __iadd__(self, vorm):
        if isinstance(vorm, tuple):
            soort, naam, a, b = vorm
            vorm = Rechthoek(naam, a, b) if soort == "R" else Driehoek(naam, a, b)
        self.vormen.add(vorm)
        return self  # the figure

    def __str__(self):
        op_naam = sorted(self.vormen, key=lambda vorm: vorm.naam)
        return "{" + ",".join(str(vorm) for vorm in op_naam) + "}"

    def oppervlakte(self):
        return sum(vorm.oppervlakte() for vorm in self.vormen)

    def max_oppervlakte(self):
        return max(self.vormen, key=lambda vorm: vorm.oppervlakte())
