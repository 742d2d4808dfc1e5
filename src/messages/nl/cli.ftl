### The command line, and errors about files.

## --help: headings and placeholders.

cli-heading-usage = Gebruik:
cli-heading-commands = Commando's:
cli-heading-arguments = Argumenten:
cli-heading-options = Opties:
cli-default-value = standaard: { $value }
cli-possible-values = mogelijke waarden: { $values }
cli-placeholder-options = OPTIES
cli-placeholder-command = COMMANDO
cli-placeholder-file = BESTAND
cli-placeholder-directory = MAP
cli-placeholder-number = GETAL
cli-placeholder-path = PAD
cli-placeholder-script = SCRIPT
cli-placeholder-statement = INSTRUCTIE
cli-placeholder-solution = OPLOSSING.py
cli-placeholder-program = PROGRAMMA
cli-placeholder-name = NAAM
cli-placeholder-format = FORMAAT
cli-placeholder-shell = SHELL
cli-placeholder-when = WANNEER
cli-placeholder-language = TAAL

## --help: commands.

cli-about = Een speeltuin voor drie opgaven: een bordspel, arcademachines en figuren
cli-after-help = Zonder argumenten opent speeltuin de prompt; omgeleide standaardinvoer wordt als script uitgevoerd. Typ `:help all` aan de prompt voor alle ingebouwde klassen, functies en commando's.
cli-exit-statuses = Exitcode: 0 gelukt; 1 een instructie is mislukt, een transcript wijkt af of een oplossing is fout; 2 verkeerd gebruik, of een bestand kan niet gelezen of geschreven worden.
cli-about-record = Schrijf het transcript van een script, of vul de uitvoer van een opgaveblad in
cli-about-replay = Voer transcripten of opgavebladen uit en vergelijk de uitvoer
cli-about-export = Zet opgavebladen, scripts of testbestanden om in tests voor doctest, unittest, pytest of Dodona
cli-about-check = Controleer een Python-oplossing en toon de fouten, of kijk een map met oplossingen na
cli-about-completions = Toon het script waarmee een shell de opties aanvult
cli-about-help = Toon deze uitleg, of de uitleg van een commando

## --help: arguments and options.

cli-argument-files = Scripts (*.speel) om in één wereld uit te voeren; - is de standaardinvoer
cli-argument-record-script = Het script om op te nemen; - is de standaardinvoer
cli-argument-replay-paths = Transcripten, opgavebladen, of mappen waarin naar *.transcript gezocht wordt
cli-argument-export-scripts = Opgavebladen, scripts of testbestanden (*.rules) [standaard zonder --exercise: de standaardinvoer]
cli-argument-check-paths = Een oplossing (.py of .ipynb), of een map of zipbestand met inzendingen; daarna eventueel opgavebladen (*.md, *.html), scripts of testbestanden (*.rules). Die vervangen de ingebouwde tests; met --exercise vullen ze die aan
cli-argument-shell = De shell die je gebruikt
cli-option-statement = Voer deze instructie uit, na eventuele scripts; je mag de optie herhalen
cli-option-interactive = Open de prompt na de scripts
cli-option-keep-going = Ga door na een mislukte instructie; de exitcode blijft 1
cli-option-with = Voer elke instructie ook uit met je eigen Python-klassen en toon de verschillen
cli-option-python = De Python-interpreter (3.8 of nieuwer) die de oplossing uitvoert [standaard: die van de actieve omgeving, die waarmee speeltuin geïnstalleerd is, of die in het zoekpad]
cli-option-color = Wanneer kleur gebruikt wordt
cli-option-language = De taal van de meldingen [standaard: SPEELTUIN_LANG, anders de taal van je systeem]
cli-option-help = Toon deze uitleg
cli-option-version = Toon de versie
cli-option-output = Schrijf naar dit bestand in plaats van naar de standaarduitvoer
cli-option-force = Overschrijf het bestand van -o zonder te vragen; een invoerbestand wordt nooit overschreven
cli-option-update = Schrijf de gekregen uitvoer en foutcodes in de transcripten
cli-option-export-format = Het testframework waarvoor de tests bedoeld zijn. Standaard is dat unittest bij `-o BESTAND.py`, tested bij `-o BESTAND.yaml` en anders doctest
cli-option-export-exercise = Neem alle ingebouwde tests van deze opgave op; je mag de optie herhalen
cli-option-module = De module waarin de oplossing staat
cli-option-check-exercise = Maak deze opgave verplicht, ook als het bestand er geen klasse van bevat; je mag de optie herhalen
cli-option-all = Toon alle tests, en elke gevonden fout volledig
cli-option-check-format = Het formaat van de resultaten; standaard de extensie van -o, en anders text
cli-option-feedback = Schrijf voor elke student een feedbackbestand in deze map
cli-option-max-score = Het cijfer van een student die alles juist heeft
cli-format-doctest = een tekstbestand voor `python -m doctest`
cli-format-unittest = een test_*.py voor unittest en pytest
cli-format-tested = een suite.yaml voor TESTed van Dodona
cli-format-text = een verslag, of een tabel voor een klas
cli-format-csv = een rij per student en opgave
cli-format-json = dezelfde rijen, met alle gevonden fouten
cli-format-xlsx = een Excel-werkmap met cijfers

## Usage errors.

cli-unexpected-argument = onverwacht argument `{ $argument }`
cli-unknown-command = onbekend commando `{ $command }`
cli-mistyped-command = `{ $word }` is geen commando en geen bestand; bedoel je { $suggestions }?
cli-missing-argument = het verplichte argument `{ $argument }` ontbreekt
cli-missing-value = bij `{ $argument }` ontbreekt de waarde
cli-invalid-value = ongeldige waarde `{ $value }` voor `{ $argument }`
cli-invalid-value-with-reason = ongeldige waarde `{ $value }` voor `{ $argument }`: { $reason }
cli-unexpected-value = `{ $argument }` verwacht geen waarde, maar kreeg `{ $value }`
cli-repeated-argument = je mag `{ $argument }` maar één keer gebruiken
cli-invalid-unicode = een argument is geen geldige Unicode
cli-invalid-arguments = ongeldige argumenten
cli-more-information = Voeg `--help` toe voor meer uitleg.
cli-script-options-with-command = scripts, -c, -i, --keep-going en --with gaan niet samen met een commando; zet --python na het commando
cli-unknown-exercise = onbekende opgave `{ $name }`
cli-missing-solution = er is geen oplossing om te controleren; geef ook een .py-bestand of een map met oplossingen op

## Notes.

cli-solution-as-script = { $path } is gelezen als script. Staan je eigen klassen erin, gebruik dan `{ $command } { $path }`
cli-sheet-as-script = { $path } is gelezen als script. Is het een opgaveblad, gebruik dan `speeltuin replay { $path }`

## Reading and writing files.

file-cannot-read = kan { $path } niet lezen: { $reason }
file-cannot-write = kan { $path } niet schrijven: { $reason }
file-cannot-write-output = kan de uitvoer niet schrijven: { $reason }
file-not-found-with-suggestions = kan { $path } niet lezen: het bestand of de map bestaat niet; bedoel je { $suggestions }?
file-too-large = { $path } is groter dan de limiet van { $limit } MiB
file-input-is-stdout = kan { $path } niet lezen: de standaarduitvoer gaat naar hetzelfde bestand; leid die om naar een ander bestand
file-input-is-stderr = kan { $path } niet lezen: de foutuitvoer gaat naar hetzelfde bestand; leid die om naar een ander bestand
file-output-is-input = kan { $path } niet schrijven: het is ook de invoer; kies een ander uitvoerbestand
file-output-exists = kan { $path } niet schrijven: het bestaat al met een andere inhoud; kies een ander bestand, of voeg --force toe om het te vervangen
file-confirm-overwrite = { $path } bestaat al met een andere inhoud. Wil je het vervangen? [j/N]
file-ambiguous-pattern = { $pattern } past bij { $count } bestanden; kies er één

## Encodings. These follow a file, line and column.

file-not-utf8 = dit is geen UTF-8, maar waarschijnlijk Windows-1252 (ANSI); sla het bestand op als UTF-8
file-invalid-utf16 = deze UTF-16 is ongeldig of onvolledig; sla het bestand op als UTF-8
file-binary = dit is een binair bestand, of UTF-16 zonder byte order mark; sla het op als platte tekst in UTF-8
file-bare-carriage-return = de regel eindigt op een losse CR (carriage return); sla het bestand op met LF of CRLF als regeleinde
file-line-too-long = de regel is langer dan de limiet van { $limit } MiB

## Reasons. These follow a colon.

file-not-found = het bestand of de map bestaat niet
file-is-directory = het is een map
file-not-directory = een deel van het pad is geen map
file-missing-directory = de map bestaat niet
file-not-regular = het is geen gewoon bestand
file-read-only = het bestand is alleen-lezen
file-changed = het bestand is intussen gewijzigd; voer het commando opnieuw uit
file-permission-denied = toegang geweigerd
file-already-exists = het bestand bestaat al
file-invalid-name = de bestandsnaam is ongeldig of te lang
file-read-only-file-system = het bestandssysteem is alleen-lezen
file-storage-full = de schijf is vol
file-quota-exceeded = je schijfquotum is overschreden
file-system-size-limit = het bestand is te groot
file-busy = het bestand is in gebruik
file-broken-pipe = de pipe is gesloten
file-timeout = de bewerking duurde te lang
file-out-of-memory = er is te weinig geheugen
file-symlink-loop = een symbolische link verwijst naar een bovenliggende map
