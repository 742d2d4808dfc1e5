### The report of check: findings, advice and remarks.

## The layout of a report

report-label-mistake = fout:
report-label-to-do = nog te doen:
report-label-remark = opmerking:
report-label-expected = verwacht:
report-label-actual = gekregen:
report-blank-line = (een lege regel)
report-no-line = (niets)
report-column = kolom { $column }
report-column-code-points = kolom { $column }: U+{ $expected } verwacht, U+{ $actual } gekregen
report-no-class = { $file } bevat geen enkele klasse van de opgaven. Begin met de eerste klasse van een opgave:
report-no-attempt = het bestand bevat geen enkele klasse van de opgaven
report-skipped-heading = Niet gecontroleerd, omdat het bestand er geen klasse van bevat:
report-skipped = Niet in dit bestand, dus niet gecontroleerd: { $exercises }
report-section-custom = Eigen tests
report-section-file = Bestand
report-exercise-passed = alle tests geslaagd
report-exercise-unfinished = nog niet af
report-exercise-failed = nog niet juist
report-class-done = klaar
report-class-to-do = nog te doen
report-class-members-to-do = nog te doen: { $members }
report-class-mistake = bevat een fout
report-class-blocked = pas te testen als een andere klasse werkt
report-test-passed = ok
report-test-failed = MISLUKT
report-test-to-do = nog te doen
report-test-not-run = niet uitgevoerd
report-test-no-output = geen enkele methode drukt zelf iets af
report-test-file-runs = het bestand kan worden uitgevoerd
report-verdict-right = { $file } is juist
report-verdict-wrong = { $file } is nog niet juist
report-count-to-do = { $count } nog te doen
report-count-failed = { $count } mislukt
report-count-not-run = { $count } niet uitgevoerd
report-count-passed =
    { $count ->
        [one] { $passed } van { $count } test geslaagd
       *[other] { $passed } van de { $count } tests geslaagd
    }
report-more-mistakes =
    { $count ->
        [one] Nog { $count } fout (--all toont de details):
       *[other] Nog { $count } fouten (--all toont de details):
    }
report-earlier-lines =
    { $count ->
        [one] ({ $count } eerdere regel; --all toont die)
       *[other] ({ $count } eerdere regels; --all toont ze)
    }

## Files that cannot be checked

report-cannot-check = kan { $file } niet controleren: { $reason }
report-unusable-not-regular = het is geen gewoon bestand
report-unusable-zip = het is een zipbestand; pak het uit en controleer het .py-bestand dat erin zit
report-unusable-notebook = het is een notebook; kopieer je klassen naar een .py-bestand, of exporteer het als Python-script
report-unusable-name = de naam is geen geldige Unicode; geef het een andere naam
report-unusable-unreadable = het kan niet worden gelezen: { $cause }
report-unusable-worker = { $cause }; dit is geen fout in de oplossing
report-worker-compile = Python kan `{ $source }` niet compileren: { $reason }
report-worker-exception = het Python-proces is gestopt met { $exception }

## Remarks

remark-blocked = het hoofdprogramma probeert iets wat geblokkeerd is: { $reason }.
remark-main-prints = het hoofdprogramma drukt iets af; zet die regels in commentaar voordat je indient.
remark-main-guard = het hoofdprogramma onder deze `if` is niet uitgevoerd.
remark-repr = `eval` kan de `repr` van een speler niet inlezen. Dat mag, maar een `repr` is meestal de Python-expressie die hetzelfde object aanmaakt.
remark-unassigned =
    { $count ->
        [one] het hoofdprogramma moet de variabele { $variables } aanmaken.
       *[other] het hoofdprogramma moet de variabelen { $variables } aanmaken.
    }

## Blocked operations, and exceptions that the worker raises

finding-blocked-write-file = tijdens een controle mag een oplossing geen bestanden wijzigen
finding-blocked-read-file = tijdens een controle mag een oplossing alleen eigen bestanden lezen
finding-blocked-start-process = tijdens een controle mag een oplossing geen programma starten
finding-blocked-kill-process = tijdens een controle mag een oplossing geen programma stoppen
finding-blocked-network = tijdens een controle mag een oplossing het netwerk niet gebruiken
finding-blocked-resource-limit = tijdens een controle mag een oplossing haar limieten niet wijzigen
finding-blocked-window = tijdens een controle mag een oplossing geen venster openen
finding-other-submission = { $module }.py hoort niet bij deze inzending
finding-add-returns-none = `+=` vervangt het { $container }-object door None
finding-add-returns-other-type = `+=` vervangt het { $container }-object door een waarde van het type { $result }
finding-recursion = RecursionError: de methode blijft zichzelf oproepen

## Wrong results

finding-in-output-line = { $title }, op regel { $line } van de uitvoer
finding-symptom-output = afgedrukt: { $output }
finding-symptom-value = gekregen: { $value }
finding-wrong-initial-state = { $member } slaat een verkeerde waarde op
finding-wrong-state = { $member } laat het object in een verkeerde toestand
finding-wrong-answer = { $member } geeft een verkeerde waarde terug
finding-wrong-answer-inherited = { $class } heeft geen eigen `{ $method }`, dus wordt die van { $parent } uitgevoerd.
finding-wrong-answer-value = De methode geeft { $value } terug.
finding-test-fails = deze test mislukt: { $title }
finding-output = { $member } drukt iets af
finding-output-unknown-method = een methode drukt iets af
finding-output-advice = De opgave vraagt hier geen uitvoer, en de tests vergelijken alle uitvoer. Verwijder de `print`.
finding-too-slow = de klassen zijn te traag om alle tests uit te voeren
finding-too-slow-advice = Een juiste methode is vrijwel meteen klaar. Zoek een oproep die wacht, of een lus met veel meer iteraties dan er elementen zijn.
finding-mismatch = je klassen geven een ander resultaat
finding-mismatch-advice = `:check` zoekt de methode die dit veroorzaakt.
finding-comparison-output = je code drukt iets af
finding-comparison-output-advice = De opgave vraagt hier geen uitvoer. Verwijder de `print` als je klaar bent.
finding-hint-requirement = De opgave vraagt: { $requirement }.
finding-hint-constructor = Vergelijk de volgorde van de parameters, en wat elke regel opslaat, met de opgave.
finding-hint-trace = Voer de methode met de hand uit met deze waarden, en vergelijk elke stap met de opgave.
finding-hint-custom-test = Voer deze regels met de hand uit. Doen je klassen wat de opgave vraagt, toon dit dan aan de docent die de test schreef.

## Undefined classes

finding-class-missing = de klasse { $class } is nog niet geschreven
finding-class-missing-advice = Begin met `class { $class }`, en werk de klasse uit zoals de opgave beschrijft.
finding-class-misspelled = de naam van de klasse { $class } is verkeerd gespeld
finding-class-misspelled-advice = `{ $actual }` moet `{ $class }` zijn. Let ook op hoofdletters en kleine letters.
finding-class-nested = de klasse { $class } staat binnen een ander blok
finding-class-nested-advice = Schrijf `class { $class }` zonder inspringing, buiten elke andere klasse, functie of `if`.
finding-class-is-function = { $class } moet een klasse zijn
finding-class-is-function-advice = Begin met `class`, niet met `def`.
finding-class-has-main-program = een regel van het hoofdprogramma staat in de klasse { $class }
finding-class-has-main-program-advice = Je kunt een klasse pas gebruiken na haar definitie. Verwijder de inspringing van deze regel.

## Mistakes that a detector recognizes

finding-member-missing = { $member } is nog niet geschreven
finding-method-missing-advice = Geef de klasse { $class } een methode `{ $name }`, zoals de opgave die beschrijft.
finding-misspelled = de naam van { $member } is verkeerd gespeld
finding-rename-advice = `{ $actual }` moet `{ $name }` zijn.
finding-rename-special-advice = `{ $actual }` moet `{ $name }` zijn, met twee underscores aan elke kant.
finding-outside-class = { $member } staat niet in de klasse
finding-outside-class-advice = Laat `def { $name }` één niveau inspringen onder `class { $class }`, net als de andere methoden.
finding-parent-missing = { $class } moet overerven van { $parent }
finding-parent-missing-advice = Zet { $parent } tussen haakjes na `class { $class }`.
finding-unhashable = { $class } heeft geen hashwaarde
finding-unhashable-advice = Een klasse met een eigen `__eq__` verliest de `__hash__` van haar superklasse. Verwijder die `__eq__`: dan erft de klasse beide methoden over van { $parent }.
finding-not-class-variable = { $member } moet een klassevariabele zijn
finding-class-variable-advice = Geef `{ $name }` een waarde in de klasse zelf, buiten elke methode en zonder `self`.
finding-class-variable-hidden = een attribuut verbergt de klassevariabele { $member }
finding-class-variable-hidden-advice = Hierdoor krijgt het object een eigen attribuut `{ $name }`, dat de klassevariabele verbergt. Verwijder de toekenning.
finding-class-variable-reset = { $member } overschrijft een klassevariabele
finding-class-variable-reset-advice = Elk nieuw object geeft `{ $variable }` opnieuw een waarde. Doe dat één keer, in de klasse en buiten elke methode.
finding-parent-constructor = { $member } roept de constructor van { $parent } niet op
finding-parent-constructor-advice = Alleen die constructor geeft `{ $attribute }` een waarde. Roep hem eerst op, via `super()`.
finding-not-public = { $member } moet een publiek attribuut zijn
finding-not-public-advice = De opgave vraagt een attribuut dat precies `{ $name }` heet, zonder underscore vooraan.
finding-not-public-alias-advice = De opgave vraagt een attribuut dat precies `{ $name }` of `{ $alias }` heet, zonder underscore vooraan.
finding-not-private = { $class } heeft een publiek attribuut dat privaat moet zijn
finding-not-private-advice =
    { $count ->
        [one] { $attributes } moet { $private_names } zijn. Hernoem het in elke methode.
       *[other] { $attributes } moeten { $private_names } zijn. Hernoem ze in elke methode.
    }
finding-private-access = { $member } leest een privaat attribuut
finding-private-access-advice = `{ $attribute }` is privaat in { $owner }. Vraag het op met een methode van die klasse.
finding-attribute-misspelled = in { $member } is de naam van een attribuut verkeerd gespeld
finding-attribute-misspelled-store-advice = Deze regel geeft `{ $stored }` een waarde, maar de andere methoden lezen `{ $read }`. Gebruik overal dezelfde naam.
finding-attribute-misspelled-read-advice = Deze regel gebruikt `{ $read }`, maar de constructor geeft `{ $stored }` een waarde. Gebruik overal dezelfde naam.
finding-uninitialized = { $member } geeft een attribuut geen beginwaarde
finding-uninitialized-advice = Andere methoden lezen `{ $attribute }`, dus de constructor moet het op elk pad een waarde geven.
finding-read-only = { $member } kan geen nieuwe waarde krijgen
finding-read-only-advice = Een publiek attribuut moet je ook kunnen wijzigen. Maak er een gewoon attribuut van, of voeg een setter toe.
finding-stored-none = { $member } slaat None op
finding-stored-none-advice = Een methode zoals `append`, `add` of `sort` wijzigt de lijst of verzameling zelf, en geeft None terug.
finding-method-hidden = een attribuut verbergt de methode { $member }
finding-method-hidden-advice = Na deze regel is `{ $name }` een waarde, en niet meer de methode. Geef het attribuut een andere naam.
finding-property = { $member } moet een methode zijn
finding-property-advice = Ze wordt met haakjes opgeroepen, dus ze kan geen property zijn.
finding-shared = alle objecten van { $class } delen hun gegevens
finding-shared-default-advice = Python maakt een standaardwaarde één keer aan, voor alle oproepen. Maak in de constructor een nieuwe aan.
finding-shared-class-advice = `{ $attribute }` is een klassevariabele. Geef elk object in de constructor een eigen attribuut.
finding-swapped = { $member } verwisselt twee waarden
finding-swapped-advice = `{ $parameter }` wordt opgeslagen als `{ $attribute }`, en `{ $attribute }` als `{ $parameter }`.
finding-dictionary = { $member } maakt een dictionary aan
finding-dictionary-advice = `{"{}"}` is een lege dictionary. Een lege verzameling is `set()`, en een lege lijst `[]`.
finding-self-missing = in { $member } ontbreekt een `self`
finding-self-parameter-advice = Python geeft het object zelf door als eerste argument, dus `self` is de eerste parameter in de `def`.
finding-self-access-advice = `{ $name }` hoort bij het object, dus gebruik het via `self`.
finding-self-assignment-advice = Zonder `self.` ervoor is `{ $name }` een lokale variabele, die verdwijnt als de methode eindigt.
finding-parameters = { $member } heeft verkeerde parameters
finding-parameters-advice = Geef de methode na `self` de parameters die de opgave noemt.
finding-return-self = { $member } moet eindigen met `return self`
finding-return-self-advice = `a += b` kent aan `a` toe wat `__iadd__` teruggeeft, dus elk pad moet eindigen met `return self`.
finding-return-missing = { $member } geeft niets terug
finding-return-missing-advice = De methode eindigt hier zonder resultaat, dus de oproep levert None op. Elk pad heeft een `return` nodig.
finding-print-for-return = { $member } drukt het resultaat af in plaats van het terug te geven
finding-print-for-return-advice = De methode drukt { $output } af, maar moet dat teruggeven met `return`. Met alleen `print` levert de oproep None op.
finding-comparison = { $member } vergelijkt waarden van verschillende types
finding-comparison-advice = Deze regel vergelijkt een waarde van het type { $left } met een van het type { $right }, en dat kan de `__eq__` niet aan.
finding-uncalled = { $member } gebruikt een methode zonder ze op te roepen
finding-uncalled-advice = `{ $method }` zonder haakjes is de methode zelf, niet het resultaat. Roep ze op: `{ $method }(...)`.
finding-division = { $member } gebruikt `/` in plaats van `//`
finding-division-advice = `/` geeft altijd een float, zoals 6.0. Deel met `//` om een geheel getal te krijgen.
finding-identity = { $member } gebruikt `is` in plaats van `==`
finding-identity-advice = `is` test of twee waarden hetzelfde object zijn. Gebruik `==` om de waarden te vergelijken.
finding-global = { $member } gebruikt een globale variabele in plaats van `self`
finding-global-advice = `{ $variable }` is één object uit je hoofdprogramma. Het object waarop de methode wordt opgeroepen, is `self`.

## Execution errors. `$context` is the code that was running.

finding-encoding = het bestand is niet opgeslagen als UTF-8
finding-encoding-advice = Python weigert Windows-1252 (ANSI) en UTF-16. Kies "Opslaan als" in je editor en sla het bestand op als UTF-8.
finding-syntax = het bestand bevat een syntaxfout
finding-syntax-advice = Controleer deze regel en de regel erboven: haakjes, aanhalingstekens, de dubbele punt en de inspringing.
finding-exception-advice = Python stopt op deze regel. Controleer elke variabele op de regel, en de waarde die ze op dat moment heeft.
finding-exception-no-location-advice = Python stopt buiten je methoden. Lees de foutmelding, en vergelijk de namen en parameters in je klassen met de opgave.
finding-missing-module-advice = De Python die deze controle uitvoert, heeft geen module `{ $module }`. Verwijder de import als je die niet nodig hebt. Is de module een eigen bestand, zet het dan naast je oplossing.
finding-input-advice = Tijdens een controle is er geen invoer van het toetsenbord. Verwijder de oproep.
finding-exit-advice = Daarmee stoppen ook de tests. Verwijder de oproep.
finding-blocked-advice = Deze code is niet toegestaan: { $reason }. Verwijder ze; voor de opgaven is ze niet nodig.
finding-endless-loop-advice = Controleer of elke iteratie de lus dichter bij het einde brengt.
finding-timeout-advice = Zoek op deze regel een oneindige lus, of een oproep die wacht.
finding-timeout-no-location-advice = Zoek een oneindige lus, of een oproep die wacht. Is die er niet, controleer dan opnieuw als de computer minder belast is.
finding-memory-advice = Zoek een lijst of een string die blijft groeien.
finding-crash-advice = Zoek code die Python zelf afbreekt, zoals `os.abort()`, en verwijder die. Voor de opgaven is ze niet nodig.
finding-shadowing = het hoofdprogramma verbergt `{ $name }`, terwijl de klassen die naam nodig hebben
finding-shadowing-advice = Na deze regel verwijst de naam naar je variabele, ook in de methoden. Geef de variabele een andere naam.
finding-rebinding = het hoofdprogramma overschrijft de klasse `{ $name }`
finding-rebinding-advice = Na deze regel verwijst de naam niet meer naar je klasse. Geef de variabele een andere naam.
finding-deletion = het hoofdprogramma verwijdert `{ $name }`
finding-deletion-advice = Een test die je bestand importeert, heeft die naam nodig. Haal deze instructie weg.
finding-patching = het hoofdprogramma vervangt de methode `{ $name }`
finding-patching-advice = Deze regel overschrijft de methode die je in de klasse schreef. Verwijder de toekenning.
finding-exception =
    { $context ->
        [method] { $member } veroorzaakt een { $exception }
        [unknown-method] een methode veroorzaakt een { $exception }
        [main-program] het hoofdprogramma veroorzaakt een { $exception }
        [class] een klassedefinitie veroorzaakt een { $exception }
        [import] een import veroorzaakt een { $exception }
        [statement] je code veroorzaakt een { $exception }
       *[file] het bestand veroorzaakt een { $exception }
    }
finding-input =
    { $context ->
        [method] { $member } roept input() op
        [unknown-method] een methode roept input() op
        [main-program] het hoofdprogramma roept input() op
        [class] een klassedefinitie roept input() op
        [import] een import roept input() op
        [statement] je code roept input() op
       *[file] het bestand roept input() op
    }
finding-exit =
    { $context ->
        [method] { $member } roept exit() op
        [unknown-method] een methode roept exit() op
        [main-program] het hoofdprogramma roept exit() op
        [class] een klassedefinitie roept exit() op
        [import] een import roept exit() op
        [statement] je code roept exit() op
       *[file] het bestand roept exit() op
    }
finding-blocked =
    { $context ->
        [method] { $member } probeert iets wat geblokkeerd is
        [unknown-method] een methode probeert iets wat geblokkeerd is
        [main-program] het hoofdprogramma probeert iets wat geblokkeerd is
        [class] een klassedefinitie probeert iets wat geblokkeerd is
        [import] een import probeert iets wat geblokkeerd is
        [statement] je code probeert iets wat geblokkeerd is
       *[file] het bestand probeert iets wat geblokkeerd is
    }
finding-endless-loop =
    { $context ->
        [method] { $member } bevat een oneindige lus
        [unknown-method] een methode bevat een oneindige lus
        [main-program] het hoofdprogramma bevat een oneindige lus
        [class] een klassedefinitie bevat een oneindige lus
        [import] een import bevat een oneindige lus
        [statement] je code bevat een oneindige lus
       *[file] het bestand bevat een oneindige lus
    }
finding-timeout =
    { $context ->
        [method] { $member } overschrijdt de tijdslimiet
        [unknown-method] een methode overschrijdt de tijdslimiet
        [main-program] het hoofdprogramma overschrijdt de tijdslimiet
        [class] een klassedefinitie overschrijdt de tijdslimiet
        [import] een import overschrijdt de tijdslimiet
        [statement] je code overschrijdt de tijdslimiet
       *[file] het bestand overschrijdt de tijdslimiet
    }
finding-memory =
    { $context ->
        [method] { $member } gebruikt te veel geheugen
        [unknown-method] een methode gebruikt te veel geheugen
        [main-program] het hoofdprogramma gebruikt te veel geheugen
        [class] een klassedefinitie gebruikt te veel geheugen
        [import] een import gebruikt te veel geheugen
        [statement] je code gebruikt te veel geheugen
       *[file] het bestand gebruikt te veel geheugen
    }
finding-crash =
    { $context ->
        [method] { $member } laat Python crashen
        [unknown-method] een methode laat Python crashen
        [main-program] het hoofdprogramma laat Python crashen
        [class] een klassedefinitie laat Python crashen
        [import] een import laat Python crashen
        [statement] je code laat Python crashen
       *[file] het bestand laat Python crashen
    }

## Mistakes that a repair confirms

finding-two-lines = De fout zit op een van deze twee regels.
finding-exception-two-lines = Python stopt op een van deze regels, door wat de andere regel doet.
finding-container = { $class } gebruikt `{ $attribute }` als twee verschillende types
finding-container-advice = De constructor maakt van `{ $attribute }` een `{ $type_name }`, en daarop kun je `{ $operation }` niet zo gebruiken.
finding-stored-type = { $member } slaat een waarde van het type { $type_name } op
finding-stored-type-advice = De andere regel verwacht een object met `{ $attribute }`, en dat heeft een waarde van het type { $type_name } niet.
finding-private-assignment = { $member } kent een waarde toe aan een privaat attribuut van { $owner }
finding-private-assignment-advice = `{ $attribute }` is privaat in { $owner }. In { $class } is dezelfde naam een ander attribuut, dat de methoden van { $owner } niet zien.
finding-reversed-operator = { $member } gebruikt `={ $sign }` in plaats van `{ $sign }=`
finding-reversed-operator-advice = `a ={ $sign } b` betekent `a = ({ $sign }{"b"})`, dus de oude waarde gaat verloren.
finding-comparison-statement = { $member } gebruikt `==` in plaats van `=`
finding-comparison-statement-advice = `==` vergelijkt twee waarden en verandert niets. Gebruik `=` om een waarde toe te kennen.
finding-overwritten = { $member } roept de constructor van { $parent } te laat op
finding-overwritten-advice = De constructor van { $parent } geeft `{ $attribute }` ook een waarde, en overschrijft zo die van jou. Roep hem vóór deze regel op.
finding-return-type = { $member } geeft een { $actual } terug in plaats van een { $expected }
finding-return-type-advice = De opgave vraagt een { $expected }. Een tuple staat tussen ronde haakjes en een list tussen vierkante, en de twee zijn nooit gelijk.
finding-return-in-loop = { $member } stopt voordat de lus klaar is
finding-return-in-loop-advice = Deze `return` staat in de lus. Hij wordt dus uitgevoerd zodra één iteratie hem bereikt, en nooit als er geen elementen zijn. Het resultaat is pas na de lus bekend.
finding-concatenation-advice = `+` en `join` kunnen een string alleen met andere strings samenvoegen. Zet andere waarden eerst om met `str()`, of gebruik een f-string.
finding-missing-argument-advice = Deze oproep heeft te weinig argumenten. Vergelijk hem met de parameters in de `def`. Python vult `self` alleen in bij een oproep op een object.
finding-excess-argument-advice = Deze oproep heeft een verkeerd aantal argumenten. Vergelijk hem met de parameters in de `def`. Bij een oproep op een object vult Python `self` zelf in.
finding-super-self-advice = `super()` geeft het object al door, dus in een oproep via `super()` hoort geen argument `self`.
finding-super-parentheses-advice = Je moet `super` eerst oproepen, met haakjes, voordat je een methode van de superklasse kunt gebruiken.
finding-private-attribute-advice = Een naam die met twee underscores begint, is privaat in de klasse die er een waarde aan geeft. Een subklasse of andere code heeft een methode van die klasse nodig om de waarde op te vragen.
finding-unordered-advice = Python kan waarden van deze twee types niet ordenen. Vergelijk hun getallen of namen; aan `sorted`, `min` en `max` geef je die door met `key=`.
finding-not-indexable-advice = De waarde voor `[…]` is geen lijst, tuple of string. De foutmelding noemt het type: ga na hoe zo'n waarde op deze regel terechtkomt.
finding-recursion-advice = Deze regel roept de eigen methode steeds opnieuw op. Ook `str(self)` roept `__str__` op; met `super()` krijg je de methode van de superklasse.
finding-syntax-in-member = { $member } bevat een syntaxfout
finding-syntax-character-advice = Deze regel bevat een teken uit een tekstverwerker, zoals een gekruld aanhalingsteken. Typ het opnieuw in je editor.
finding-syntax-colon-advice = Een regel die een blok begint, eindigt op een dubbele punt.
finding-syntax-bracket-advice = De haakjes op deze regel kloppen niet. Tel hoeveel je er opent en hoeveel je er sluit.
finding-syntax-quote-advice = Bij een string op deze regel ontbreekt het sluitende aanhalingsteken.
finding-syntax-equals-advice = `=` kent een waarde toe. Gebruik `==` om twee waarden te vergelijken.
finding-syntax-keyword-advice = Controleer de spelling van het sleutelwoord waarmee deze regel begint.
finding-syntax-indentation-advice = Laat de regels van een blok even ver inspringen, en verder dan de regel die het blok begint. Gebruik geen tabs en spaties door elkaar.
report-after-repair = De voorbeelden hieronder gaan ervan uit dat de fouten hierboven zijn verbeterd.
report-not-assessed = Niet beoordeeld, omdat de tests ervoor code gebruiken die fout is of ontbreekt: { $members }
