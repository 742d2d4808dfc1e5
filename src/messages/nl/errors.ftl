### Errors in statements: `error-` is the first line or a note, and `advice-` a help line.

## Types, as noun phrases for use inside a sentence.

type-integer = een geheel getal
type-boolean = een boolean
type-string = een string
type-list = een lijst
type-tuple = een tuple
type-set = een verzameling
type-class = een klasse
type-any = een waarde
type-nothing = niets
type-speler = een Speler
type-bordspel = een BordSpel
type-filter = een filter
type-machine = een ArcadeMachine
type-vorm = een Vorm
type-figuur = een Figuur

## Notes and help lines that many errors share.

error-iteration = in iteratie { $number }, waarin { $target } de waarde { $item } heeft
advice-write = schrijf `{ $code }`
advice-write-either = schrijf `{ $first }` of `{ $second }`
advice-usages =
    schrijf `{ $first }`
    of      `{ $second }`
advice-sample-variable = `{ $name }` staat hier voor { $type_name }
advice-example = bijvoorbeeld: `{ $code }`
advice-quote-string = als je een string bedoelt, schrijf dan "{ $source }"
advice-one-statement = schrijf één instructie per regel

## Characters, strings and integers.

error-unexpected-character = onverwacht teken `{ $character }`
error-unexpected-unicode-character = onverwacht teken `{ $character }` ({ $code_point })
advice-straight-quotes = zet een string tussen rechte aanhalingstekens: "Astro Run"
advice-plain-minus = typ een gewoon minteken: `-`
advice-colon = een dubbele punt staat vóór een commando, zoals `:help`, of vóór de instructies van een `for`-lus
advice-remove-character = verwijder het, of gebruik aanhalingstekens als het bij een string hoort
error-tab-in-string = een string mag geen tabteken bevatten
advice-tab-in-string = schrijf `\t`, of gebruik een spatie
error-control-character = de regel bevat het stuurteken { $code_point }
advice-control-character = verwijder het, of typ de regel opnieuw
error-line-separator = het commentaar bevat het regelscheidingsteken { $code_point }
advice-line-separator = sla het bestand op met LF of CRLF als regeleinde
error-unterminated-string = de string wordt niet afgesloten met een aanhalingsteken
advice-unterminated-string = sluit de string af met hetzelfde soort aanhalingsteken als aan het begin
error-unknown-escape = de escapecode `{ $source }` wordt niet ondersteund
advice-unknown-escape = je kunt de escapecodes \n, \t, \\, \" en \' gebruiken
error-not-an-integer = hier hoort een geheel getal, maar er staat `{ $source }`
advice-decimal-comma = kommagetallen worden niet ondersteund; als je twee getallen bedoelt, zet er dan een spatie tussen
advice-digits-only = schrijf een geheel getal met alleen cijfers, zoals 5 of 1000
error-integer-overflow = `{ $source }` past niet in een geheel getal van 64 bits
advice-integer-range = gehele getallen lopen van { $min } tot en met { $max }
error-name-starts-with-digit = `{ $source }` is geen geheel getal en ook geen geldige naam
advice-name-starts-with-digit = een naam mag niet met een cijfer beginnen; als je een string bedoelt, schrijf dan "{ $source }"
error-format-brace = bij `{ $brace }` in de f-string ontbreekt de bijbehorende accolade
advice-format-brace = zet een expressie tussen `{"{"}` en `{"}"}`; een gewone accolade schrijf je als `{"{"}{"{"}` of `{"}"}{"}"}`

## The structure of a statement.

error-unclosed-bracket = het haakje `{ $bracket }` wordt niet gesloten
advice-unclosed-bracket = voeg het bijbehorende `{ $bracket }` toe
error-unmatched-bracket = bij `{ $bracket }` ontbreekt het openingshaakje
advice-unmatched-bracket = verwijder het, of voeg het bijbehorende openingshaakje toe
error-expected-value = hier hoort een waarde, maar er staat `{ $source }`
error-expected-value-at-end = aan het einde van de regel ontbreekt een waarde
advice-expected-value = schrijf een variabele, een geheel getal, een string tussen aanhalingstekens of een oproep zoals `Vorm('A')`
error-expected-member = na de punt ontbreekt een methode of attribuut
error-unexpected-comma = onverwachte komma buiten haakjes
advice-unexpected-comma = zet de waarden tussen haakjes, zoals in `Speler('An', 5, 10)`, of scheid argumenten met alleen spaties; `+=` voegt één waarde per keer toe
error-transcript-prompt = `{ $prompt }` hoort in een transcript, niet in een script
advice-transcript-prompt = laat de `>>>` weg, of voer het transcript uit met `speeltuin replay BESTAND`
advice-continuation-prompt = laat de `...` weg en behoud de inspringing erna
error-shell-command = `{ $name }` is een commando voor de terminal, geen Python-code
advice-shell-command = typ het in je terminal, buiten speeltuin; met `:quit` verlaat je de prompt
advice-load-and-check = aan de prompt laad je je klassen met `:with { $file }`, en daarna controleer je ze met `:check`
error-trailing-terms = `{ $source }` kan niet na { $type_name } staan
advice-space-before-index = als je een index bedoelt, laat dan de spatie vóór `[` weg
advice-missing-comma = zet een komma tussen de waarden
advice-trailing-terms = hier hoort een operator of het einde van de regel; schrijf één instructie per regel
error-unquoted-string = een string van meerdere woorden moet tussen aanhalingstekens staan: "{ $source }"
advice-unquoted-string = alleen bij één enkel woord mag je de aanhalingstekens weglaten
error-operator-in-arguments = zonder haakjes eindigen de argumenten van `{ $name }` bij de eerste operator
advice-operator-in-arguments = zet een berekening tussen haakjes, zoals `(n + 1)`, en een naam zoals "F-15" tussen aanhalingstekens

## Loops and unpacking.

error-loop-header = na `for` horen een variabele, `in` en een lijst
error-uppercase-keyword = het sleutelwoord `{ $source }` moet in kleine letters staan
error-expected-colon = na de lijst van de `for`-lus ontbreekt een `:`
error-expected-body = de `for`-lus bevat geen instructies
advice-expected-body = schrijf een instructie na de `:`, of laat de volgende regels inspringen met Tab of spaties
error-indentation = de inspringing van deze regel past niet bij de lus
advice-indentation = laat de regel even ver inspringen als de andere regels in de lus, of even ver als de `for` om de lus te beëindigen
error-tabs-and-spaces = de inspringing van de lus gebruikt tabs en spaties door elkaar
advice-tabs-and-spaces = gebruik alleen spaties of alleen tabs
error-command-in-loop = een commando kan niet in een lus staan
advice-command-in-loop = schrijf het na de lus, zonder inspringing
error-not-iterable = je kunt { $type_name } niet met `for` doorlopen
advice-iterate-integer = schrijf `range({ $source })` om de lus zoveel keer uit te voeren
advice-not-iterable = `for` werkt met een lijst, een tuple, een verzameling of een string; bewaar je objecten ook in een lijst: `v = [a, b]`
error-unpack-set = je kunt een verzameling niet uitpakken, want ze heeft geen volgorde
error-unpack-type = je kunt { $type_name } niet uitpakken in `{ $targets }`
advice-unpack-type = gebruik één variabele, of geef een tuple met één element per variabele
error-unpack-count = verkeerd aantal waarden om uit te pakken: { $expected } verwacht, { $actual } gekregen
advice-unpack-count = schrijf één variabele per waarde

## Python that the language does not support.

error-unsupported = `{ $source }` uit Python wordt in speeltuin niet ondersteund
advice-unsupported = `:help all` toont wat je wel kunt gebruiken
advice-only-for = gebruik een `for`-lus, die altijd tot het einde loopt: `for i in range(3): …`
advice-conditional = typ alleen de voorwaarde om True of False te zien, of filter een lijst: `[e for e in v if e > 0]`
error-definition = `{ $source }` wordt niet ondersteund: de klassen van de opgaven zijn ingebouwd
advice-own-classes = wil je je eigen klassen uitproberen, sla ze dan op in een bestand en start `speeltuin --with oplossing.py`, of typ `:with oplossing.py` aan de prompt
advice-remove-line = laat deze regel weg
advice-format-string = gebruik een f-string: `f"credits: {"{"}n{"}"}"`
error-format-specifier = `{ $source }` wordt in een f-string niet ondersteund
advice-format-specifier = schrijf alleen `{"{"}waarde{"}"}` of `{"{"}waarde!r{"}"}`
error-true-division = `/` wordt niet ondersteund, want het resultaat is een kommagetal
advice-true-division = speeltuin kent alleen gehele getallen: `//` deelt en rondt af naar beneden, en `%` geeft de rest
advice-power = schrijf een macht als een product: `n * n`
advice-logical-operators = combineer voorwaarden met `and`, `or` en `not`; zet het teken tussen aanhalingstekens als het bij een string hoort
error-reversed-add-assign = `=+` telt niets op: Python leest het als `=` met een plusteken erachter
advice-reversed-add-assign = schrijf `+=` om iets bij een variabele op te tellen
error-increment = `++` is in Python geen operator
error-keyword-argument = argumenten met een naam, zoals `{ $name }=`, worden niet ondersteund
advice-keyword-argument = laat `{ $name }=` weg en geef de argumenten in de juiste volgorde mee; vergelijken doe je met `==`
advice-key-argument = vergelijk tuples die met de sleutel beginnen: `sorted((e.oppervlakte(), str(e)) for e in v)`
advice-reverse-argument = sorteer de lijst en keer ze daarna om: `[v[-1 - i] for i in range(len(v))]`
advice-conditional-expression = filter een lijst met een comprehension, zoals `[e for e in v if e > 0]`, of schrijf deze code in je eigen Python-bestand
advice-lambda = gebruik een comprehension om voor elk element een waarde te berekenen: `[e + 1 for e in v]`
advice-identity = vergelijk met `==` of `!=`; een klasse test je met `isinstance(a, Vorm)`
advice-none-test = schrijf `{ $code }`: None telt als False, en een object uit de opgaven als True
    andere waarden vergelijk je met `== None` of `!= None`
advice-python-method = in je eigen Python-bestand werkt dit wel; `:help all` toont wat je hier kunt gebruiken
error-triple-quotes = strings tussen driedubbele aanhalingstekens worden niet ondersteund
advice-triple-quotes = gebruik aan elke kant één aanhalingsteken, en `\n` voor een nieuwe regel; commentaar begint met `#`
error-bare-tuple = in speeltuin moet een tuple na `+=` tussen haakjes staan
error-chained-comparison = meerdere vergelijkingen na elkaar worden niet ondersteund
advice-chained-comparison = vergelijk twee waarden per keer: `a < b and b < c`
error-misplaced-assignment = een instructie mag maar één `=`, `+=` of `-=` bevatten, en niet tussen haakjes
advice-misplaced-assignment = vergelijken doe je met `==`; zet elke toekenning op een eigen regel
error-braces = verzamelingen en dictionary's tussen accolades worden niet ondersteund
advice-braces = een verzameling maak je met `set([a, b])`
error-slice = slices worden niet ondersteund
advice-slice = neem één element, zoals in `v[0]`, of maak een nieuwe lijst
error-generator = een comprehension hoort tussen vierkante haken, behalve als enig argument van een functie zoals `sum`
error-multiple-for-clauses = een comprehension met meer dan één `for` wordt niet ondersteund
advice-multiple-for-clauses = gebruik geneste lussen: `for a in v: for b in w: …`

## Variables and assignment.

error-unknown-variable = de naam `{ $name }` is niet gedefinieerd
advice-unknown-variable = `:list` toont je variabelen en `:help all` de ingebouwde klassen en functies
advice-unknown-item = als je een string bedoelt, schrijf dan "{ $name }"; `:list` toont je variabelen
advice-python-quotes = in Python staat een string tussen aanhalingstekens: "{ $name }"
advice-expected-integer = hier hoort een geheel getal
advice-expected-class = schrijf de naam van een klasse zoals in de opgave, bijvoorbeeld `Vorm`
error-reserved-name = `{ $name }` is gereserveerd en kan niet de naam van een variabele zijn
advice-reserved-name = kies een andere naam
error-automatic-name = het object kan niet automatisch `{ $name }` heten: die variabele bestaat al
advice-automatic-name = ken het zelf toe: `NAAM = { $source }`, waarbij NAAM ook `{ $name }` mag zijn
error-not-assignable = je kunt geen waarde toekennen aan `{ $target }`
advice-not-assignable = links hoort een variabele of een van deze attributen: { $attributes }
advice-item-assignment = in speeltuin kun je geen element vervangen; maak een nieuwe lijst
error-class-variable-via-instance = `{ $name }` is een klassevariabele, dus je kunt ze niet via één object wijzigen
error-add-assign = met `+=` kun je niets toevoegen aan { $type_name }
advice-add-assign = `:help +=` toont waar je het wel kunt gebruiken
error-augmented-attribute = `{ $operator }` werkt op een variabele, maar `{ $target }` is een attribuut
advice-immutable-sequence = in speeltuin kun je een lijst of tuple niet wijzigen; maak een nieuwe:
    `{ $name } = { $name } + { $operand }`

## Methods and attributes.

error-unknown-method = { $owner } heeft geen methode `{ $name }`
error-unknown-attribute = { $owner } heeft geen attribuut `{ $name }`
error-unspecified-attribute = de opgave legt voor { $owner } geen attribuutnamen vast, dus `{ $name }` is niet beschikbaar
advice-member-of = `{ $name }` hoort bij { $type_name }
advice-member-of-item = `{ $name }` hoort bij { $type_name }; doorloop de elementen met `for e in { $object }:`
advice-special-methods = op een object uit de opgaven kun je `__str__`, `__repr__`, `__hash__`, `__eq__` en `__gt__` oproepen; `print({ $object })` toont de waarde
advice-no-members = in speeltuin heeft een waarde van dit type geen methoden of attributen
advice-members = je kunt kiezen uit { $members }; `print({ $object })` toont het object
error-private-attribute = het attribuut `{ $name }` is privaat: vraag het op met `{ $getter }`
advice-inspect = heb je je eigen klassen geladen (`:with BESTAND`), dan toont `:inspect { $name }` de attributen van jouw object
error-missing-receiver = vóór `{ $name }` ontbreekt een object
error-class-as-object = `{ $name }` is een klasse, geen object
advice-create-instance = maak eerst een object: `{ $code }`
advice-call-constructor = roep de constructor op om een object te maken: `{ $code }`

## Calls and arguments.

error-not-callable = `{ $source }` is { $type_name } en kan dus niet opgeroepen worden
advice-not-callable = met ronde haakjes roep je een klasse, functie of methode op; een index staat tussen vierkante haken
error-missing-parentheses = de methode `{ $name }` moet je met haakjes oproepen
error-constant-called = `{ $name }` is een constante, dus er horen geen haakjes achter
error-attribute-called = `{ $name }` is een attribuut, dus er horen geen haakjes achter
error-no-return-value = `{ $name }` geeft geen waarde terug
advice-print-statement = gebruik `print` alleen aan het begin van een instructie, zoals in `for e in v: print(e)`
advice-mutator-statement = deze methode wijzigt het object; roep ze op een aparte regel op, of na `for … in …:`
error-argument-count = { $expected ->
    [0] `{ $name }` verwacht geen argumenten, maar kreeg er { $actual }
    [one] `{ $name }` verwacht 1 argument ({ $parameters }), maar kreeg er { $actual }
   *[other] `{ $name }` verwacht { $expected } argumenten ({ $parameters }), maar kreeg er { $actual }
}
error-name-after-constructor = `{ $class }` verwacht geen argumenten, maar kreeg `{ $name }`
advice-name-after-constructor = ken het object toe aan een variabele om het een naam te geven: `{ $name } = { $class }`
error-special-method-arguments = { $expected ->
    [0] `{ $name }` verwacht geen argumenten
   *[other] `{ $name }` verwacht precies 1 argument
}
error-argument-type = `{ $name }` verwacht { $expected }, maar kreeg { $actual }
error-parameter-type = `{ $name }` verwacht { $expected } voor `{ $parameter }`, maar kreeg { $actual }
error-rejected-type = `{ $name }` werkt niet met { $type_name }
advice-object-not-sequence = in de opgave heeft { $type_name } geen lengte en kun je er niet met een lus door lopen; bewaar je objecten ook in een lijst: `v = [a, b]`
error-add-assign-type = `+=` op { $container } verwacht { $expected }, maar kreeg { $actual }
advice-tuple-not-list = gebruik een tuple, met ronde haakjes in plaats van vierkante haken
advice-add-each = voeg de elementen één voor één toe: `for e in { $items }: { $container } += e`
advice-add-object = voeg een bestaand object toe, of maak er een aan: `{ $code }`
error-tuple-tag = het eerste element van de tuple moet { $expected } zijn, niet `{ $actual }`

## Operators, lists and sets.

error-incomparable = `{ $operator }` kan { $left } niet vergelijken met { $right }
advice-incomparable = `:help { $operator }` toont wat je ermee kunt vergelijken
advice-only-greater = de opgave definieert alleen `>`, waaruit Python `<` afleidt; schrijf `{ $code }`
advice-compare-none = de `__eq__` uit de opgaven vergelijkt twee objecten van dezelfde klasse; `not a` is True voor None en False voor een object
advice-order-items = de elementen moeten van hetzelfde type zijn: gehele getallen, strings of machines, of lijsten of tuples daarvan
error-operand-types = `{ $operator }` werkt niet tussen { $left } en { $right }
advice-operand-types = `:help { $operator }` toont met welke waarden het wel werkt
advice-convert-to-string = zet de andere waarde om met `str()`, zoals in `"credits: " + str(n)`, of gebruik een f-string
advice-convert-to-integer = als de string een getal bevat, zet hem dan om met `int()`
advice-membership = `in` zoekt een element in een lijst, een tuple of een string, en een vorm, string of geheel getal in een verzameling
error-division-by-zero = deling door nul
advice-division-by-zero = rechts van `{ $operator }` mag geen 0 staan
error-result-overflow = het resultaat van `{ $name }` past niet in een geheel getal van 64 bits
error-integer-string = `int` verwacht een string van cijfers, eventueel met een plus- of minteken ervoor
error-empty-sequence = `{ $name }` heeft minstens één element nodig, maar kreeg er geen
advice-empty-sequence = geef meerdere waarden mee, zoals in `{ $name }(a, b)`, of een lijst die niet leeg is
error-sum-item = `sum` telt gehele getallen op, maar een van de elementen is { $type_name }
advice-sum-item = bereken voor elk element een geheel getal: `sum(e.oppervlakte() for e in v)`
advice-use-add-assign = schrijf `+=` om iets aan { $type_name } toe te voegen
advice-concatenate-collections = `+` voegt twee lijsten of twee tuples samen; met `list(…)` maak je een lijst van een tuple of een verzameling
advice-concatenate-item = `+` voegt twee lijsten samen, dus zet een los element tussen vierkante haken
error-index-set = een verzameling heeft geen volgorde, dus je kunt er geen index op gebruiken
advice-iterate-set = doorloop ze met `for`, of maak er een lijst van: `list(…)`
error-not-indexable = je kunt geen index gebruiken op { $type_name }
advice-not-indexable = een index zoals `[0]` werkt op een lijst, een tuple of een string
error-index-type = een index moet { $expected } zijn, niet { $actual }
error-index-count = tussen de vierkante haken hoort precies één index
advice-index = `v[0]` is het eerste element en `v[-1]` het laatste
error-index-out-of-range = index { $index } valt buiten het bereik: de lengte is { $length }
advice-index-range = { $length ->
    [0] er zijn geen elementen, dus geen enkele index is geldig
    [one] het enige element heeft index 0 of -1
   *[other] het eerste element heeft index 0 en het laatste index { $last } of -1
}
error-range-argument-count = `range` verwacht 1 tot 3 argumenten, maar kreeg er { $actual }
advice-range = schrijf `range(stop)`, `range(start, stop)` of `range(start, stop, stap)`
error-zero-step = de stapgrootte van `range` mag niet 0 zijn
advice-zero-step = gebruik een positieve stap om vooruit te tellen, of een negatieve om terug te tellen
error-set-argument = `set(…)` verwacht één lijst
error-set-item-type = in speeltuin bevat een verzameling alleen vormen, strings of gehele getallen, maar dit element is { $type_name }
error-set-mixed-types = in speeltuin kan een verzameling niet zowel { $first } als { $second } bevatten
advice-set-of-list = geef die lijst zelf aan `set(…)` om een verzameling van de elementen te maken
advice-set-of-strings = zet de elementen eerst om naar strings: `set([str(e) for e in …])`

## Limits.

error-statement-length = de instructie is langer dan { $limit } MiB
advice-statement-length = splits ze op in kortere instructies; een hele lus telt als één instructie
error-statement-depth = de instructie is meer dan { $limit } niveaus diep genest
advice-statement-depth = ken een deel van de expressie eerst toe aan een variabele
error-iteration-limit = de instructie overschrijdt de limiet van { $limit } iteraties
advice-iteration-limit = de iteraties van alle lussen en comprehensions worden opgeteld; splits de instructie op
error-item-limit = de waarde zou meer dan { $limit } elementen bevatten
advice-item-limit = de elementen van geneste lijsten en tuples tellen mee; gebruik geneste lussen voor meer iteraties
error-value-depth = de waarde zou meer dan { $limit } niveaus diep genest zijn
advice-value-depth = gebruik minder niveaus van lijsten in lijsten
error-string-length = de string zou langer zijn dan { $limit } MiB
advice-string-length = zet een grote waarde op een aparte regel om ze te tonen
error-string-memory = de instructie zou meer dan { $limit } MiB aan strings maken
advice-string-memory = maak minder of kortere strings

## The classes of the exercises.

error-negative-length = de lengte mag niet negatief zijn, maar is { $value }
error-negative-width = de breedte mag niet negatief zijn, maar is { $value }
error-negative-base = de basis mag niet negatief zijn, maar is { $value }
error-negative-height = de hoogte mag niet negatief zijn, maar is { $value }
error-negative-credits = het aantal credits mag niet negatief zijn, maar is { $value }
error-negative-added-credits = het aantal toe te voegen credits mag niet negatief zijn, maar is { $value }
advice-negative = gebruik 0 of een positief geheel getal
error-overflow-credits = het aantal credits zou niet in een geheel getal van 64 bits passen
error-overflow-coordinate = de { $axis }-coördinaat zou niet in een geheel getal van 64 bits passen
error-overflow-shape-area = de oppervlakte van de vorm zou niet in een geheel getal van 64 bits passen
error-overflow-figure-area = de oppervlakte van de figuur zou niet in een geheel getal van 64 bits passen
advice-overflow = het grootste gehele getal is { $max }
error-odd-triangle = de basis en de hoogte van een driehoek mogen niet allebei oneven zijn
advice-odd-triangle = maak een van beide even, zodat de oppervlakte een geheel getal is
error-empty-figure = een lege figuur heeft geen grootste vorm
advice-empty-figure = voeg eerst een vorm toe: `{ $figure } += ('R', 'RC', 4, 5)`
