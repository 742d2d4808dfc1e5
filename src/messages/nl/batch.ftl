### Grading a class: the table, the workbook and the feedback files.

batch-no-solution = er staat geen oplossing in { $paths }: geen enkel bestand eindigt op .py, .ipynb of .zip
batch-cannot-precompile = kan de tests niet compileren: { $reason }
batch-cannot-stage = kan niet naar de tijdelijke map schrijven: { $reason }
batch-workbook-needs-file = een werkmap kan niet in een terminal getoond worden; voeg -o met een bestandsnaam toe, zoals -o punten.xlsx
batch-unsupported-spreadsheet = kan geen .{ $extension }-bestand schrijven; gebruik -o { $path }, dat zowel in Excel als in LibreOffice opent
batch-invalid-max-score = geef een getal van 0,1 tot 1000000
batch-cell-location = { $file }, cel { $cell }, regel { $line }
batch-progress = nakijken { $position }/{ $length } [{ $bar }] nog { $time }

## Why a file cannot be checked

batch-cannot-check = kan { $file } niet nakijken: { $reason }
batch-empty = er is niets ingediend
batch-empty-exercise = { $exercise }: er is niets ingediend
batch-unattempted-exercise = { $exercise }: niet gemaakt; de code hoort bij een andere opgave
batch-no-code = { $file } is ingediend in plaats van een .py-bestand of een notebook
batch-too-large = het is groter dan { $limit } MiB
batch-invalid-archive = het zipbestand is beschadigd, heeft een wachtwoord of gebruikt een compressiemethode die niet ondersteund wordt
batch-archive-limit = het zipbestand bevat meer dan { $count } bestanden of meer dan { $limit } MiB code
batch-archive-too-deep = er zitten meer dan { $depth } zipbestanden in elkaar
batch-unsupported-archive = het is geen zipbestand; pak het uit, of dien een .zip- of .py-bestand in
batch-invalid-notebook = het is geen geldig notebook; sla het opnieuw op in Jupyter, of kopieer de klassen naar een .py-bestand
batch-external-link = het is een koppeling naar een ander bestand; dien het bestand zelf in
batch-unsafe-path = het pad in het zipbestand bevat `..` of is te diep

## What the download holds

batch-found = { $count ->
    [one] 1 student gevonden. Indeling: { $layouts }.
   *[other] { $count } studenten gevonden. Indeling: { $layouts }.
}
batch-layout-dodona-by-student = Dodona, per student
batch-layout-dodona-by-exercise = Dodona, per oefening
batch-layout-repositories = een repository per student
batch-layout-directories = een map of zipbestand per student
batch-layout-files = een bestand per student
batch-required = Verplichte opgaven: { $exercises }.
batch-none-required = Geen enkele opgave is verplicht; kies ze met --exercise.
batch-custom-tests-only = Alleen je eigen tests tellen mee.
batch-shared-module = Gedeelde module: { $path }
batch-ignored = Genegeerd: { $path }

## The table and the workbook

batch-verdict-right = juist
batch-verdict-wrong = fout
batch-verdict-empty = leeg
batch-verdict-unusable = onbruikbaar
batch-decimal = { $whole },{ $fraction }
batch-needs-review = Zelf nakijken:
batch-review-versions = { $file } is beoordeeld, maar dezelfde klassen of functies staan ook in { $others }
batch-review-module = een ander bestand importeert { $file }; het kan een module van dat bestand zijn, of de oplossing van een student
batch-review-omitted = { $file } is nagekeken zonder { $others }: te groot of onleesbaar
batch-review-unassessed = sommige methoden in { $file } konden niet beoordeeld worden
batch-common-mistakes = De meest gemaakte fouten, en hoeveel studenten ze maakten:
batch-totals = { $count ->
    [one] 1 student: { $verdicts }
   *[other] { $count } studenten: { $verdicts }
}
batch-sheet-marks = Cijfers
batch-sheet-findings = Bevindingen
batch-sheet-mistakes = Veelgemaakte fouten
batch-sheet-download = Download
batch-column-student = student
batch-column-optional = { $exercise } (extra)
batch-column-mark = cijfer /{ $maximum }
batch-column-verdict = oordeel
batch-column-review = zelf nakijken
batch-column-first-mistake = eerste fout
batch-column-exercise = opgave
batch-column-kind = soort
batch-column-finding = omschrijving
batch-column-location = locatie
batch-column-source = code
batch-column-advice = tip
batch-column-student-count = studenten
batch-kind-mistake = fout
batch-kind-to-do = nog te doen
batch-kind-remark = opmerking

## Feedback files

batch-feedback-result = Resultaat van { $student }: { $mark } op { $maximum }
batch-feedback-score = { $exercise }: { $score }%
batch-feedback-provisional = { $exercise }: { $score }% (voorlopig: { $reason })
batch-feedback-provisional-mark = Het cijfer is voorlopig: { $reason }
batch-feedback-repaired-copy = De score is die van een kopie van je code waarin de fouten hieronder hersteld zijn, zodat elke fout maar één keer telt. Het aantal geslaagde tests is dat van je eigen bestand.
batch-feedback-marker = De volgende regel is een controlegetal, waaraan speeltuin ziet of dit verslag bewerkt is.
batch-feedback-edited = { $path } wordt niet overschreven: het is bewerkt of is geen verslag van speeltuin; verplaats of verwijder het bestand om een nieuw verslag te krijgen
batch-cannot-create-directory = kan de map { $path } niet maken: { $reason }
batch-review-missing-module = { $file } importeert `{ $module }`, dat niet op deze computer geïnstalleerd is
