### The prompt: notes, drawings and colon commands.

## Notes after a statement

note-not-stored = het object zit niet in een variabele; schrijf `NAAM = …` om het te bewaren
note-replaced = dit vervangt de vorige waarde van { $name }
note-stored = bewaard in de variabele { $name }
note-assigned = { $name } is { $value }
note-change-lost = het object zit niet in een variabele, dus de wijziging gaat verloren
note-changed = { $name } is nu { $value }
note-added-not-stored = { $item } toegevoegd aan { $container }, maar niet bewaard in een variabele
note-added = { $item } toegevoegd aan { $container }
note-loop-empty = de lus had geen elementen om te doorlopen
note-loop-ran = { $iterations ->
    [one] de lus voerde 1 iteratie uit
   *[other] de lus voerde { $iterations } iteraties uit
}
note-loop-changed = { $changes } { $changes ->
    [one] wijziging
   *[other] wijzigingen
} in { $iterations } { $iterations ->
    [one] iteratie
   *[other] iteraties
} van de lus
note-negative-coordinate = een negatieve coördinaat is 0 geworden
note-container-value = een { $class }: { $value }
note-no-credits = geen credits, dus { $name } is niet veranderd
note-zero-credits-added = 0 credits toegevoegd, dus { $name } is niet veranderd
note-coordinate-is-zero = { $axis } is al 0, dus { $name } is niet veranderd
note-duplicate = { $container } bevat al een element met die naam, dus er is niets toegevoegd
note-duplicate-name = { $container } bevat al { $item } met de naam { $name }, dus er is niets toegevoegd
note-python-names = in Python schrijf je { $python_names } in plaats van { $names }
note-shadowed-function = in Python verbergt de variabele `{ $name }` de functie `{ $name }()`, dus geef de variabele een andere naam
note-still-on-board = de vervangen speler { $player } staat nog op het bord { $board }

## Help for errors about the objects of an exercise

note-create-player = maak eerst de speler: `{ $name } = Speler({ $literal }, 0, 0)`
note-expected-filter = hier hoort een filter, zoals `FilterNaam({ $literal })`
note-filters = de filters zijn `GeefAlles()`, `FilterNaam('Co')` en `FilterX(7)`
note-add-credits = credits voeg je toe met `{ $machine }.voeg_credits_toe(3)`

## Drawings. Transcripts store the English text, so a change to it fails them.

draw-empty-board = (een leeg bord)
draw-column-origin = In kolom n begint x bij { $origin } + n * { $step }.
draw-column-step = Elke kolom staat voor { $step } waarden van x.
draw-row-origin = In rij n begint y bij { $origin } + n * { $step }.
draw-row-step = Elke rij staat voor { $step } waarden van y.
draw-legend-omitted = Niet in de legende: { $players } { $players ->
    [one] speler
   *[other] spelers
} in { $cells } { $cells ->
    [one] vakje
   *[other] vakjes
}.
draw-shared-cell = { $count } spelers: { $players }
draw-no-machines = (geen machines)
draw-omitted-machines = { $count ->
    [one] 1 andere machine
   *[other] { $count } andere machines
}
draw-not-shown = Niet getoond: { $items }.
draw-omitted-column = de kolom { $title }
draw-column-highscore = highscore
draw-column-machine = machine
draw-column-credits = credits
draw-column-game = spel
draw-empty-figure = (een lege figuur)
draw-shape-total = { $count ->
    [one] 1 vorm, oppervlakte { $area }.
   *[other] { $count } vormen, oppervlakte { $area }.
}
draw-shape-scale = ██ is { $scale } bij { $scale }.
draw-not-to-scale = Niet op schaal: een korte zijde is langer getekend.
draw-omitted-shapes = { $count ->
    [one] Niet getekend: 1 kleinere vorm, oppervlakte { $area }.
   *[other] Niet getekend: { $count } kleinere vormen, oppervlakte { $area }.
}
draw-shape-area = opp. { $area }

## Colon commands

command-scripts-help = zo voer je meerdere scripts uit in één wereld: `speeltuin A.speel B.speel`
command-with-help = zo voer je een script ook uit met je eigen klassen: `speeltuin --with oplossing.py A.speel`
command-check-help = typ `speeltuin check oplossing.py` in je terminal
command-usage-topic = { $command } [ONDERWERP]
command-usage-variable = { $command } NAAM
command-usage-file = { $command } BESTAND
command-default-help = `:help all` toont alles wat je kunt typen
command-unknown = onbekend commando `{ $name }`
command-missing-variable = na `{ $command }` ontbreekt de naam van een variabele
command-missing-file = na `{ $command }` ontbreekt de naam van een bestand
command-unexpected-argument = `{ $command }` verwacht geen argument
command-unknown-language = onbekende taal `{ $code }`: kies { $expected }
command-unknown-topic = er is geen uitleg over `{ $topic }`
command-current-language = De taal is Nederlands (nl). Type `:lang en` for English.
command-prompt-only = `{ $command }` werkt alleen aan de prompt
command-not-drawable = `:draw` werkt niet op { $actual }
command-drawable-help = je kunt { $expected } tekenen

## The prompt

prompt-banner =
    Probeer `An = Speler('An', 5, 10)`, daarna `spel += An` en `:draw spel`.
    Tab vult aan, `hulp` toont een overzicht, `stop` of Ctrl-D sluit af.
    Je eigen klassen vergelijken? Start met `speeltuin --with oplossing.py`.
prompt-loop-resumed = de geplakte lus gaat nog verder: het eerste deel is ongedaan gemaakt om de lus in één keer uit te voeren
prompt-loop-rolled-back = de wijzigingen van de lus zijn ongedaan gemaakt
prompt-paste-interrupted = de geplakte code is onderbroken: de overige instructies zijn niet uitgevoerd
prompt-save-over-solution = { $path } is Python-code, en `:save` zou die vervangen door de instructies van deze sessie. Sla je klassen op in je editor, of kies een naam zoals `les.speel`
prompt-reset = je begint met een nieuwe wereld
prompt-language-set = de meldingen zijn nu in het Nederlands
prompt-comparison-stopped = de vergelijking met je klassen is gestopt
prompt-comparison-inactive = er liep geen vergelijking
prompt-undone = { $count ->
    [one] `{ $statement }` ongedaan gemaakt; nog 1 stap over
   *[other] `{ $statement }` ongedaan gemaakt; nog { $count } stappen over
}
prompt-nothing-to-undo = er is niets om ongedaan te maken
prompt-undo-limit = je kunt niet verder terug: de geschiedenis van `:undo` is beperkt tot { $limit } MiB, dus { $count ->
    [one] 1 oudere stap is
   *[other] { $count } oudere stappen zijn
} gewist; `:save` bewaart nog wel elke wijziging
prompt-check-without-solution = `:check` heeft je klassen nodig; typ eerst `:with oplossing.py`
prompt-loaded-new-world = { $count ->
    [one] { $path } geladen: 1 wijziging in een nieuwe wereld; met `:undo` krijg je de vorige wereld terug
   *[other] { $path } geladen: { $count } wijzigingen in een nieuwe wereld; met `:undo` krijg je de vorige wereld terug
}
prompt-loaded = { $count ->
    [one] { $path } geladen: 1 wijziging
   *[other] { $path } geladen: { $count } wijzigingen
}
prompt-nothing-loaded = er is niets geladen
prompt-nothing-saved = er is niets opgeslagen
prompt-saved = { $count ->
    [one] 1 wijziging opgeslagen in { $path }
   *[other] { $count } wijzigingen opgeslagen in { $path }
}
prompt-saved-header = Een opgeslagen wereld van speeltuin.
prompt-confirm-overwrite = { $path } bestaat al. Wil je het vervangen? [j/N]
prompt-history-disabled = de geschiedenis wordt niet bewaard: { $path }: { $cause }. Met { $variable } kies je een ander bestand.
prompt-history-not-a-file = dit is geen gewoon bestand
prompt-terminal-unusable = kan de terminal niet gebruiken: { $cause }
prompt-terminal-encoding = de terminal stuurde tekens die geen UTF-8 zijn; zet de codering van je terminal op UTF-8
prompt-line-unreadable = kan de regel niet lezen, dus typ hem opnieuw: { $cause }
