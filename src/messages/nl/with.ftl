### Comparing with a solution: `--with` and `:inspect`.

with-loaded-no-classes = je vergelijkt met { $file }, dat nog geen klasse uit de opgaven bevat
with-loaded-all-classes = je vergelijkt met { $file }, dat alle klassen bevat
with-loaded-classes = je vergelijkt met { $file }, dat { $classes } bevat
with-reloaded-no-classes = { $file } is opnieuw geladen en bevat nog geen klasse uit de opgaven
with-reloaded-all-classes = { $file } is opnieuw geladen en bevat alle klassen
with-reloaded-classes = { $file } is opnieuw geladen en bevat { $classes }
with-load-failed = er wordt niets vergeleken tot { $file } opgeslagen is en zonder fouten laadt
with-replay-matches = geen verschil in { $count } eerdere { $count ->
        [one] instructie
       *[other] instructies
    }
with-replay-differs = { $differences } { $differences ->
        [one] verschil
       *[other] verschillen
    } in { $count } eerdere { $count ->
        [one] instructie
       *[other] instructies
    }, het eerste bij `{ $statement }`
with-matches = ✓ { $file } geeft hetzelfde resultaat
with-matches-sorted = ✓ { $file } geeft dezelfde elementen; de volgorde telt niet
with-matches-by-str = ✓ { $file } geeft dezelfde elementen; objecten worden vergeleken met `str`, niet met `repr`
with-no-output = ook uitgevoerd met { $file }
with-compared-sorted = beide resultaten tonen de elementen gesorteerd
with-compared-by-str = beide resultaten tonen elk object met `str`, niet met `repr`
with-at-statement = bij `{ $statement }`
with-skipped-unspecified = niet vergeleken: de opgaven leggen dit resultaat niet vast
with-skipped-unusable = niet vergeleken tot { $file } opgeslagen is en zonder fouten laadt
with-skipped-missing-class = niet vergeleken tot { $file } de klasse { $class } bevat
with-skipped-failed = niet vergeleken tot `{ $statement }` werkt met { $file }
with-skipped-output-limit = niet vergeleken vanwege `{ $statement }`: { $reason }
with-skipped-interrupted = niet vergeleken: `{ $statement }` is onderbroken; typ `:undo`, of verbeter { $file }
with-skipped-not-run = niet vergeleken: Python kon `{ $statement }` niet uitvoeren; maak die instructie ongedaan met `:undo`
with-abandoned = { $file } heeft Python { $count } keer beëindigd; er wordt niets vergeleken tot je het bestand wijzigt
with-interrupted = de uitvoering van { $file } is onderbroken; je variabelen blijven behouden
with-summary-matches = ✓ { $file } geeft dezelfde resultaten in { $count } { $count ->
        [one] instructie
       *[other] instructies
    }
with-summary-differs = { $differences } { $differences ->
        [one] verschil
       *[other] verschillen
    } in { $count } { $count ->
        [one] instructie
       *[other] instructies
    }
with-summary-omitted = { $count } niet getoond
with-summary-also-skipped = { $count } { $count ->
        [one] kon
       *[other] konden
    } niet vergeleken worden
with-summary-skipped = { $skipped } van { $count } { $count ->
        [one] instructie
       *[other] instructies
    } { $skipped ->
        [one] kon
       *[other] konden
    } niet vergeleken worden
with-state-matches = ✓ { $file } geeft hetzelfde resultaat voor { $queries }
with-state-unknown = uitgevoerd met { $file }, maar { $name } is niet vergeleken; `:inspect { $name }` toont je object
with-main-variable-help = het hoofdprogramma van { $file } wordt hier niet uitgevoerd; maak `{ $name }` eerst aan de prompt
with-compared-state = gevonden door na deze instructie { $query } uit te voeren
with-unspecified-result = de opgaven leggen dit resultaat niet vast; { $file } geeft: { $result }
with-unspecified-error = de opgaven leggen dit resultaat niet vast; met { $file } mislukt de instructie
with-inspect-reference = modeloplossing
with-inspect-no-attributes = (geen attributen)
with-inspect-unusable = `:inspect` toont niets tot { $file } opgeslagen is en zonder fouten laadt
with-inspect-undefined = { $name } bestaat niet met de klassen uit { $file }: de klasse is nog niet geschreven, of het aanmaken is mislukt
with-inspect-without-solution = `:inspect` toont een object van je eigen klassen, maar er is geen Python-bestand geladen
with-inspect-help = typ aan de prompt eerst `:with oplossing.py`; voer een script uit met `speeltuin --with oplossing.py A.speel`
