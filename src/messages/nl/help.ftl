### The pages of :help.

## Group titles

help-title-bordspel = Bordspel
help-title-arcade = Arcade
help-title-figuur = Figuren
help-title-lists = Lijsten
help-title-general = Algemeen

## Built-ins: bordspel

help-speler = Maakt een speler. Een negatieve coördinaat wordt 0.
help-get-xy = Geeft de positie van de speler terug als een tuple (x, y).
help-get-naam = Geeft de naam van de speler terug.
help-ga-rechts = Verhoogt x met 1. De speler verplaatst zich op elk bord waarop hij staat.
help-ga-links = Verlaagt x met 1, tenzij x al 0 is.
help-ga-boven = Verhoogt y met 1.
help-ga-onder = Verlaagt y met 1, tenzij y al 0 is.
help-bordspel = Maakt een leeg bord. In een nieuwe wereld zit er al een in de variabele `spel`.
help-add-player = Zet een speler op het bord, tenzij er al een speler met die naam op staat.
help-is-bezet = Geeft True terug als er een speler op positie (x, y) staat, en anders False.
help-get-aantal-spelers-x = Geeft het aantal spelers met deze x-coördinaat terug.
help-filter-spelers = Geeft een lijst terug van de spelers die aan de filter voldoen, als strings, in de volgorde waarin ze zijn toegevoegd.
help-geefalles = Maakt een filter die elke speler doorlaat.
help-filternaam = Maakt een filter die de spelers doorlaat van wie de naam met de string `begin` begint.
help-filterx = Maakt een filter die de spelers met deze x-coördinaat doorlaat.
help-filter = Geeft True terug als de speler aan de filter voldoet, en anders False.

## Built-ins: arcade

help-spel = De naam van het spel op de machine.
help-set-spel = Wijzigt de naam van het spel op de machine.
help-machine = Maakt een arcademachine. Zonder toekenning komt machine 4 in de variabele `machine4`.
help-speel = Gebruikt één credit en past de highscore aan als `score` hoger is. Zonder credits verandert er niets.
help-voeg-credits-toe = Voegt `aantal` credits toe aan de machine.
help-get-credits = Geeft het aantal credits terug. Het attribuut zelf is privaat.
help-get-highscore = Geeft de highscore terug. Het attribuut zelf is privaat.
help-spelnaam = Een andere naam voor het attribuut `spel`.
help-nummer = Het nummer van de machine.
help-set-nummer = Wijzigt het nummer van de machine.
help-speelhal = De naam van de speelhal: een klassevariabele die alle machines delen. Je kunt die ook via een machine opvragen.
help-set-speelhal = Wijzigt de naam van de speelhal voor alle machines.

## Built-ins: figuur

help-rechthoek = Maakt een rechthoek met lengte `l` en breedte `b`.
help-driehoek = Maakt een driehoek met basis `b` en hoogte `h`. Minstens één van de twee moet even zijn.
help-vorm = Maakt een vorm met een naam, maar zonder afmetingen.
help-hash = Geeft een geheel getal terug dat alleen afhangt van de naam van de vorm.
help-shape-oppervlakte = Geeft de oppervlakte van de vorm terug. Voor een gewone Vorm is die 0.
help-figuur = Maakt een lege figuur. In een nieuwe wereld zit er al een in de variabele `fig`.
help-add-shape = Voegt een vorm toe aan de figuur, tenzij die al een vorm met die naam bevat.
help-add-rechthoek = Maakt een rechthoek en voegt die toe aan de figuur.
help-add-driehoek = Maakt een driehoek en voegt die toe aan de figuur.
help-figure-oppervlakte = Geeft de totale oppervlakte van de vormen in de figuur terug.
help-max-oppervlakte = Geeft de vorm met de grootste oppervlakte terug. Zijn er meerdere, dan krijg je de vorm waarvan de naam bij het sorteren vooraan komt.

## Built-ins: lists

help-index = Geeft het element op positie `index` terug. Het eerste element heeft index 0, het laatste index -1.
help-len = Geeft het aantal elementen van een lijst, tuple of verzameling terug, of het aantal tekens van een string.
help-range = Geeft een lijst van gehele getallen terug: `range(stop)`, `range(start, stop)` of `range(start, stop, stap)`. `stop` zelf hoort er niet bij.
help-zip = Geeft een lijst van tuples terug: een met alle eerste elementen, een met alle tweede, enzovoort, tot de kortste lijst op is.
help-set = Geeft een verzameling van vormen, strings of gehele getallen terug. Van gelijke elementen blijft het eerste over. Een verzameling wordt gesorteerd getoond.

## Built-ins: general

help-equal = Test of twee waarden gelijk zijn. Bij spelers en vormen telt de naam, bij machines het spel, en bij gehele getallen, strings, lijsten en tuples de waarde.
help-not-equal = Het tegengestelde van `==`.
help-greater = Test of `a` groter is dan `b`, voor twee gehele getallen, strings, lijsten, tuples of machines. Bij machines telt de highscore.
help-less = `a < b` is hetzelfde als `b > a`.
help-print = Toont een waarde, net zoals wanneer je alleen de waarde typt. In Python-syntaxis mag je meerdere argumenten meegeven.
help-str = Geeft de string terug die `print` voor de waarde toont.
help-repr = Geeft een string terug met de Python-expressie die de waarde maakt. Voor een bord, figuur of verzameling is dat hetzelfde als `str`.
help-isinstance = Geeft True terug als de waarde een object van de klasse is: een klasse uit de opgaven, `int`, `str`, `bool`, `list`, `tuple` of `set`. Een tuple van klassen mag ook. Een Rechthoek of Driehoek is ook een Vorm.
help-true = De booleaanse waarde van een voorwaarde die waar is.
help-false = De booleaanse waarde van een voorwaarde die niet waar is.

## Other pages

help-assignment = Kent een waarde toe aan een variabele, of elk element van een lijst of tuple aan een eigen variabele. Objecten worden gedeeld, niet gekopieerd.
help-for = Een lus voert een instructie uit voor elk element, en een list comprehension berekent een waarde voor elk element. Meerdere instructies schrijf je ingesprongen op de regels eronder; aan de prompt sluit je de lus af met een lege regel. Als een iteratie mislukt, verandert de lus niets.
help-check = Het eerste commando test of je eigen Python-klassen aan de opgaven voldoen. Het tweede voert elke instructie ook uit met jouw klassen. Typ ze in je terminal; aan deze prompt typ je `:with oplossing.py` en daarna `:check`.
help-record = `record` schrijft een script met de uitvoer naar een transcript, `replay` controleert een transcript of een opgaveblad, en `export` zet een script om in Python-tests. Typ ze in je terminal; zie `speeltuin --help`.
help-init = De constructor: de methode die een nieuw object van een klasse initialiseert.
help-usage-assignment = naam = waarde
help-usage-unpacking = naam, naam = lijst
help-usage-loop = for naam in lijst: instructie
help-usage-comprehension = [waarde for naam in lijst]
help-usage-replay = speeltuin replay PAD
help-special-str = `str` en `print` roepen de methode `__str__` op. Die moet een string teruggeven.
help-special-repr = `repr` roept de methode `__repr__` op. Die moet een string teruggeven.
help-special-eq = `==` roept de methode `__eq__` op. Die moet True of False teruggeven.
help-special-ne = `!=` roept de methode `__ne__` op. Heeft de klasse die niet, dan neemt Python het tegengestelde van `__eq__`.
help-special-gt = `>` roept de methode `__gt__` op. Die moet True of False teruggeven.
help-special-lt = `<` roept de methode `__lt__` op. Heeft de klasse die niet, dan wisselt Python de twee objecten om en roept `__gt__` op.
help-special-hash = `hash` roept de methode `__hash__` op. Die moet voor gelijke objecten hetzelfde gehele getal teruggeven.
help-special-iadd = `+=` roept de methode `__iadd__` op. Die moet eindigen met `return self`.
help-footer = `:help ONDERWERP` toont een voorbeeld. Je eigen code testen? Zie `:help check`.
help-members = Methoden en attributen: { $members }.

## Colon commands

help-command-help = Toont wat je kunt doen, of legt één onderwerp uit met een voorbeeld: een klasse, een methode, een variabele of een commando. `:help all` toont alle ingebouwde klassen, methoden, functies en commando's.
help-command-list = Toont elke variabele met de klasse en de waarde ervan.
help-command-draw = Tekent een bord, een figuur of een vorm. `:draw speelhal` toont de highscores.
help-command-undo = Maakt de laatste instructie die de wereld veranderde ongedaan. Werkt alleen aan de prompt.
help-command-save = Schrijft een script dat deze wereld opnieuw opbouwt. Werkt alleen aan de prompt.
help-command-load = Voert een script uit in deze wereld. Als een instructie mislukt, wordt het hele script ongedaan gemaakt. Werkt alleen aan de prompt.
help-command-with = Voert elke instructie ook uit met de klassen in je eigen Python-bestand, en toont waar het resultaat verschilt. Telkens als je het bestand opslaat, wordt het opnieuw ingelezen. Met `:with off` stop je de vergelijking. In je terminal: `speeltuin --with oplossing.py`.
help-command-check = Test of het bestand van `:with` aan de opgaven voldoet, en toont de fouten.
help-command-lang = Toont de taal van de meldingen, of kiest een andere: `nl` is Nederlands en `en` is Engels. De uitvoer van een instructie blijft dezelfde. Wil je meteen in het Nederlands starten, gebruik dan `speeltuin --lang nl` of zet de omgevingsvariabele SPEELTUIN_LANG op `nl`.
help-command-reset = Wist alle variabelen en begint een nieuwe wereld.
help-command-quit = Sluit speeltuin af, net als Ctrl-D.
help-command-aliases = Zonder dubbele punt: `{ $aliases }`.
help-command-inspect = Toont de waarde volgens de modeloplossing, met daaronder de klasse en de attributen van je eigen object, ook de private. Hiervoor heb je `:with` of `--with` nodig.

## The first page, and variables

help-task-create = Een object maken
help-task-use = Het object gebruiken zoals in Python
help-task-show = Je variabelen bekijken
help-task-compare = Vergelijken met je eigen klassen
help-task-manage = Ongedaan maken, opslaan of stoppen
help-task-help = Hulp vragen of een andere taal kiezen
help-first-page-footer = `:help all` toont alle methoden, functies en operatoren.
help-variable-object = { $name } is een object van de klasse { $class }.
help-variable-value = { $name } is { $type_name }.
