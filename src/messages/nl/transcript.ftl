### record and replay.

## Malformed files. These follow a file and line.

transcript-no-statement = er is geen instructie; schrijf er een na `>>> `, of in een opgaveblad onder `Voorbeeld` of `Example`
transcript-no-prompt = deze regel staat vóór de eerste `>>> `; begin een instructie met `>>> ` en commentaar met `#`
transcript-mistyped-prompt = dit lijkt een instructie waarvan de prompt ontbreekt of verkeerd getypt is; begin de regel met `>>> `, of verwijder hem als het oude uitvoer is
transcript-mistyped-continuation = deze regel lijkt bij het blok erboven te horen; begin hem met `... `, of verwijder hem als het oude uitvoer is
transcript-outside-body = deze regel hoort niet bij het blok erboven; laat hem inspringen na `... `, of begin hem met `>>> `
transcript-line-separator = deze regel bevat een Unicode-regelscheidingsteken; sla het bestand op met LF of CRLF als regeleinde
transcript-after-quit = deze instructie staat na `:quit` en wordt dus nooit uitgevoerd
transcript-output-limit = de uitvoer is groter dan de limiet van { $limit } MiB

## record

transcript-control-character = deze instructie of het blok eronder bevat een stuurteken; verwijder dat teken
transcript-already-recorded = dit is al een transcript; voer het uit met `speeltuin replay`
transcript-size-limit = het transcript is groter dan de limiet van { $limit } MiB
transcript-empty-script = { $path } bevat geen instructie om op te nemen

## replay

transcript-empty-directory = { $path } bevat geen *.transcript-bestand; geef voor opgavebladen de bestanden zelf op, zoals { $pattern }
transcript-not-regular-file = kan { $path } niet bijwerken: het is geen gewoon bestand
transcript-update-size-limit = kan { $path } niet bijwerken: het zou groter worden dan de limiet van { $limit } MiB
transcript-output-differs = de uitvoer wijkt af
transcript-trailing-whitespace = de gekregen regel eindigt op witruimte; die moet ook in het bestand staan
transcript-more-lines =
    { $count ->
        [one] en nog { $count } regel
       *[other] en nog { $count } regels
    }
transcript-updated =
    { $count ->
        [one] de uitvoer van { $count } instructie is bijgewerkt in { $path }
       *[other] de uitvoer van { $count } instructies is bijgewerkt in { $path }
    }
transcript-update-hint = Klopt de gekregen uitvoer? Sla die dan op met `speeltuin replay --update PAD`.
transcript-summary = transcripten: { $passed } geslaagd, { $failed } mislukt
transcript-update-summary = transcripten: { $passed } geslaagd, { $updated } bijgewerkt, { $failed } mislukt

## Exercise sheets.

sheet-nothing-expected = bij geen enkele instructie staat verwachte uitvoer; schrijf die als commentaar na de instructie, of maak van een script een transcript met `speeltuin record`
sheet-output-not-compared = deze verwachte uitvoer is niet vergeleken; zet de bijbehorende instructie op een eigen regel erboven
sheet-detached-output = deze verwachte uitvoer staat niet direct onder een instructie
sheet-unexpected-output = onverwachte uitvoer; schrijf die als commentaar na de instructie, of onder de code na het label `Uitvoer:` of `Output:`
sheet-unlabeled-output = dit blok kan de uitvoer van de code erboven zijn; zet er dan het label `Uitvoer:` of `Output:` direct boven, en schrijf die uitvoer anders als commentaar na `# ->`
sheet-comment-differs = de uitvoer verschilt van dit commentaar; als het een toelichting is, schrijf de uitvoer er dan onder na `# ->`
sheet-stopped = De rest van het opgaveblad is niet uitgevoerd.
sheet-unknown-name-help = gebruik `speeltuin check OPLOSSING OPGAVEBLAD` voor een eigen opgave; `replay` en `record` kennen alleen de drie ingebouwde opgaven en de variabelen van het opgaveblad
sheet-more-differences = Er zijn meer verschillen dan hier getoond worden.
sheet-not-updated = `--update` wijzigt geen opgavebladen; verbeter ze in een editor.
sheet-summary =
    { $compared ->
        [one] opgavebladen: { $passed } geslaagd, { $failed } mislukt, { $compared } regel uitvoer vergeleken
       *[other] opgavebladen: { $passed } geslaagd, { $failed } mislukt, { $compared } regels uitvoer vergeleken
    }
sheet-missing-prompt = deze regel van de sessie is geen instructie en geen uitvoer; begin een instructie met `>>> ` en schrijf een lege regel uitvoer als `<BLANKLINE>`
sheet-output-not-printed = de code drukt deze regel niet af; een expressie zonder `print` drukt niets af
sheet-no-code-block = er is geen voorbeeld; zet Python-code in een codeblok
sheet-no-output-in-code-blocks = bij geen enkele instructie staat verwachte uitvoer; vul die in met `speeltuin record`
sheet-nothing-printed = geen enkele instructie heeft uitvoer, dus er valt niets in te vullen
sheet-unwritable-output = deze uitvoer kan niet ingevuld worden, want een regel ervan zou gelezen worden als een prompt of als het einde van het blok
sheet-not-recorded = Er is geen uitvoer ingevuld.

## Code in a sheet that Python rejects, or prints otherwise.

sheet-python-spelling = in Python schrijf je `{ $code }`
sheet-command-syntax = een opgaveblad moet Python-code bevatten, maar dit is commandosyntaxis
sheet-command-syntax-help = zet een punt voor een methode, haakjes rond de argumenten en komma's ertussen
sheet-spelling = een opgaveblad moet Python-code bevatten, en Python aanvaardt deze schrijfwijze niet
sheet-curly-quotes = een opgaveblad moet Python-code bevatten, en Python aanvaardt geen gekrulde aanhalingstekens
sheet-invalid-whitespace = een opgaveblad moet Python-code bevatten, en Python aanvaardt dit witruimteteken niet
sheet-invalid-whitespace-help = vervang het door een gewone spatie
sheet-indentation = een opgaveblad moet Python-code bevatten, en Python aanvaardt deze inspringing niet
sheet-indentation-help = lijn de instructie uit met de andere instructies
sheet-inline-loop = een opgaveblad moet Python-code bevatten, en Python aanvaardt geen lus na de dubbele punt van een andere lus
sheet-inline-loop-help = zet de binnenste lus op een eigen, ingesprongen regel
sheet-invalid-name = `{ $name }` is in Python geen geldige naam voor een variabele
sheet-invalid-name-help = gebruik alleen letters, cijfers en `_`, en geen sleutelwoord
sheet-undefined-variable = `{ $name }` is in het opgaveblad niet gedefinieerd
sheet-undefined-variable-help = in Python bestaat die variabele pas na `{ $code }`
sheet-variable-called = `{ $name }` is hier een variabele, en die kan Python niet oproepen
sheet-variable-called-help = geef de variabele een andere naam
sheet-lazy-sequence = in Python is het resultaat van `{ $function }` geen lijst
sheet-exhausted-iterator = in Python is het resultaat van `zip` leeg na het eerste gebruik
sheet-set-order = dit hangt af van de volgorde van een verzameling, en die ligt in Python niet vast
sheet-set-order-help = sorteer de elementen met `sorted(…)`, of druk ze af als verzameling
sheet-hash = in Python verschilt een hashwaarde per oplossing en per uitvoering
sheet-hash-help = vergelijk twee hashwaarden, zoals in `hash(a) == hash(b)`
sheet-unspecified-text = de opgave vraagt geen `{ $method }` voor { $class }, dus een juiste oplossing kan iets anders afdrukken
sheet-unspecified-str-help = druk het resultaat van een van de methoden af
sheet-unspecified-repr-help = gebruik `print(…)` voor een object met een `__str__`, of `str(…)` voor elk element van een lijst of verzameling
