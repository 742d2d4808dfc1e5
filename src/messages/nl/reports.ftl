### Class results, rules files, the worker and exported tests.

## Rules files and scripts as tests

rules-empty-file = het bestand bevat geen tests; begin elke test met `## ` en een titel
rules-missing-title = deze test heeft geen titel; schrijf er een na `## `
rules-duplicate-title = een eerdere test heeft dezelfde titel
rules-malformed-title = een titel begint met `##` en een spatie, en commentaar met één `#`
rules-title-in-loop = deze lus bevat een titel; een titel mag niet in een lus staan
rules-outside-test = deze regel hoort bij geen enkele test; zet er `## ` en een titel boven
rules-quit = in een test kun je speeltuin niet afsluiten; een test eindigt bij de volgende titel, dus verwijder deze regel
rules-unsupported-statement = deze instructie kan niet in een test uitgevoerd worden
rules-test-checks-nothing = deze test controleert niets van een oplossing; voeg een regel toe die een object of het resultaat van een methode toont
rules-script-checks-nothing = { $file } controleert niets van een oplossing; voeg een regel toe die een object of het resultaat van een methode toont
rules-python-syntax = schrijf dit als `#python CODE -> VERWACHT`
rules-python-arrow = dit is geen geldige Python-code; schrijf het als `#python CODE -> VERWACHT`, met een spatie voor en na `->`
rules-python-in-loop = deze lus bevat een `#python`-regel, en die mag niet in een lus staan
rules-invalid-python = `{ $source }` is geen geldige Python-code: { $reason }
rules-output-limit = de uitvoer overschrijdt de limiet van { $size } MiB
rules-cannot-compile = Python kan `{ $source }` niet compileren: { $reason }; splits die instructie op
rules-too-many-loops = er zijn meer dan { $count } geneste lussen
rules-nested-too-deeply = de instructie is te diep genest

## Finding and running Python

python-not-found-windows = geen werkende Python 3.8 of nieuwer gevonden met het commando { $commands }; installeer Python via python.org, zodat `py --version` werkt, of geef het pad op met --python
python-not-found-macos = geen werkende Python 3.8 of nieuwer gevonden met het commando { $commands }; installeer Python via python.org, zodat `python3 --version` werkt, of geef het pad op met --python
python-not-found-linux = geen werkende Python 3.8 of nieuwer gevonden met het commando { $commands }; installeer het pakket python3 van je systeem, zodat `python3 --version` werkt, of geef het pad op met --python
python-option-unusable = { $program } is geen werkende Python 3.8 of nieuwer; laat --python weg om `{ $default }` te gebruiken
python-option-not-found = de Python-interpreter `{ $program }` is niet gevonden; laat --python weg om `{ $default }` te gebruiken
python-option-cannot-run = kan { $program } niet uitvoeren: { $reason }; laat --python weg om `{ $default }` te gebruiken
python-option-timeout = { $program } reageerde niet binnen { $seconds } seconden; laat --python weg om `{ $default }` te gebruiken
python-early-exit = het Python-proces stopte voordat de oplossing gelezen was
python-helper-failed = het Python-proces stopte met een fout
python-cannot-validate = kan de tests niet compileren: { $reason }
python-invalid-response = het Python-proces stuurde een ongeldig antwoord: { $reason }
python-unexpected-response = het Python-proces stuurde een antwoord van het verkeerde type

## Exported tests. Exports are ASCII, so a header should have no accents.

export-invalid-module = een modulenaam bestaat uit ASCII-letters, cijfers en `_`, en begint met een letter
export-own-tests = Eigen tests
export-header = Tests voor { $file }. Ze laden de oplossing zonder het hoofdprogramma uit te voeren.
export-doctest-usage = Bewaar dit bestand naast de oplossing en voer uit: { $python } -m doctest DIT_BESTAND
export-unittest-usage = Bewaar dit bestand als test_*.py naast de oplossing en voer daar `{ $python } -m unittest` of `pytest` uit.
export-tested-header = Tests voor TESTed, de judge van Dodona. Ze laden de oplossing zonder het hoofdprogramma uit te voeren.
export-tested-stand-in = De judge importeert `submission` voor elke context. Dit lege pakket komt daarvoor in de plaats.
export-case = testgeval { $number } van { $count }
export-unspecified = Niet vastgelegd in de opgaven: { $statement }
export-input = input() kan niet gebruikt worden tijdens een test
export-exit = de code roept exit() op
export-timeout = de code overschrijdt de tijdslimiet; zoek naar een oneindige lus
export-expected = verwacht:
export-actual = gekregen:
export-no-line = (niets)
export-missing-newline = de uitvoer eindigt niet met een regeleinde
export-unexpected-output = een methode drukt { $text } af, maar mag niets afdrukken
export-no-classes = { $module }.py bevat geen klassen
export-no-solution = er staat geen { $stem }.py naast de tests, in { $directory }
export-no-doctest-path = de doctest heeft geen bestandsnaam, dus de oplossing ernaast is niet te vinden

## Tests in plain Python

example-wrong-output = een voorbeeld geeft de verkeerde uitvoer ({ $origin })
example-wrong-output-advice = Voer deze regels met de hand uit en vergelijk elke stap met de opgave. De oorzaak kan in code zitten die door een eerdere regel opgeroepen wordt.
example-exception = een voorbeeld veroorzaakt een { $exception } ({ $origin })
example-exception-advice = Vergelijk de namen, parameters en returnwaarden die de laatste regel gebruikt met je code.
example-undefined = `{ $name }` is nog niet gedefinieerd
example-undefined-advice = De voorbeelden gebruiken `{ $name }`. Definieer die naam zonder inspringing in je bestand, en let op hoofdletters en kleine letters.
example-forward-annotation = deze annotatie gebruikt een naam die nog niet gedefinieerd is, wat in Python 3.13 en ouder een NameError geeft; zet de annotatie tussen aanhalingstekens.
export-earlier-examples = Eerst worden de vorige voorbeelden van de opgave uitgevoerd.

## Sheets as tests

rules-sheet-checks-nothing = { $file } bevat geen Python-voorbeeld dat een klasse, functie of constante van een oplossing gebruikt; voeg een `>>>`-sessie toe, of code met de uitvoer als commentaar of na het label `Uitvoer:` of `Output:`
rules-sheet-too-long = { $file } bevat te veel voorbeelden om als tests te gebruiken; splits het bestand vóór regel { $line }
rules-sheet-detached-output = `{ $text }` lijkt uitvoer, maar hoort bij geen enkele instructie
rules-sheet-ambiguous = het commentaar wordt vergeleken als de uitvoer van deze `print`, maar kan ook een toelichting zijn; schrijf de uitvoer na `# ->`
rules-sheet-unstated-output = de uitvoer van deze `print` wordt niet getest; schrijf die als commentaar, of onder de code na het label `Uitvoer:` of `Output:`
