### What each built-in rule requires.

## Bordspel

rule-bordspel-get-xy = get_xy geeft de tuple (x, y) terug
rule-bordspel-get-naam = get_naam geeft de naam terug
rule-bordspel-player-str = __str__ geeft [naam:<x,y>] terug
rule-bordspel-negative-x = een negatieve x wordt 0, en y verandert niet
rule-bordspel-negative-y = een negatieve y wordt 0, en x verandert niet
rule-bordspel-negative-both = twee negatieve coördinaten worden (0, 0)
rule-bordspel-player-repr = __repr__ bevat de naam, x en y, in een vorm naar keuze
rule-bordspel-player-equal = == is True bij dezelfde naam, ongeacht de positie
rule-bordspel-player-not-equal = == is False bij een andere naam, ook als alleen de hoofdletters verschillen
rule-bordspel-player-equal-not-identity = == vergelijkt de namen met ==, niet met `is`
rule-bordspel-move-right = ga_rechts verhoogt x met 1
rule-bordspel-move-left = ga_links verlaagt x met 1, tenzij x al 0 is
rule-bordspel-move-left-at-edge = ga_links doet niets als x 0 is
rule-bordspel-move-up = ga_boven verhoogt y met 1
rule-bordspel-move-down = ga_onder verlaagt y met 1, tenzij y al 0 is
rule-bordspel-move-down-at-edge = ga_onder doet niets als y 0 is
rule-bordspel-separate-players = elke speler heeft een eigen naam en positie
rule-bordspel-filter-all = filter geeft True terug voor elke speler
rule-bordspel-filter-name-accepts = filter geeft True terug voor een naam die met de string begint
rule-bordspel-filter-name-rejects = filter geeft False terug voor een naam die niet met de hele string begint
rule-bordspel-filter-name-case = filter maakt onderscheid tussen hoofdletters en kleine letters
rule-bordspel-filter-x = filter geeft alleen True terug voor de spelers met die x
rule-bordspel-filter-x-not-identity = filter vergelijkt met ==, niet met `is`
rule-bordspel-empty-board = een nieuw bord is leeg
rule-bordspel-add-player = += voegt een speler toe en geeft het bord terug
rule-bordspel-count-column = get_aantal_spelers_x telt de spelers met precies die x
rule-bordspel-occupied = is_bezet geeft True terug voor de positie van elke speler
rule-bordspel-not-occupied = is_bezet geeft False terug, tenzij één speler zowel die x als die y heeft
rule-bordspel-filter-players-order = filter_spelers geeft een lijst van strings terug, in de volgorde van toevoegen
rule-bordspel-filter-players-selection = filter_spelers geeft alleen de spelers terug die aan de filter voldoen, en verandert het bord niet
rule-bordspel-filter-players-any-filter = filter_spelers werkt met elk object dat een methode filter heeft
rule-bordspel-add-duplicate = += negeert een speler van wie de naam al op het bord staat
rule-bordspel-add-similar-names = += aanvaardt namen die alleen in hoofdletters of lengte verschillen
rule-bordspel-add-same-position = += aanvaardt meerdere spelers op dezelfde positie
rule-bordspel-separate-boards = twee borden hebben elk hun eigen spelers
rule-bordspel-shared-player = een speler die beweegt, doet dat op elk bord waarop hij staat
rule-bordspel-examples = het voorbeeld uit de opgave geeft de verwachte uitvoer
rule-bordspel-scenarios = gegenereerde scenario's geven dezelfde resultaten als de modeloplossing

## Arcade

rule-arcade-public-attributes = spel (of spelnaam) en nummer zijn publieke attributen
rule-arcade-class-variable = speelhal is een klassevariabele
rule-arcade-class-variable-shared = een nieuwe waarde van speelhal geldt voor bestaande en nieuwe machines
rule-arcade-get-credits = get_credits geeft het aantal credits terug
rule-arcade-get-highscore = get_highscore geeft de highscore terug
rule-arcade-add-credits = voeg_credits_toe verhoogt het aantal credits, en verandert verder niets
rule-arcade-play-uses-credit = speel verbruikt één credit, ongeacht de score
rule-arcade-play-raises-highscore = speel bewaart een hogere score als highscore
rule-arcade-play-keeps-highscore = speel behoudt de highscore na een lagere of gelijke score
rule-arcade-play-current-highscore = speel vergelijkt de score met de huidige highscore
rule-arcade-play-last-credit = speel werkt ook met de laatste credit
rule-arcade-play-without-credits = speel verandert niets als er geen credits zijn
rule-arcade-private-attributes = credits en highscore zijn private attributen
rule-arcade-separate-state = elke machine heeft eigen credits en een eigen highscore
rule-arcade-str = __str__ geeft spel | machine N | credits: N | highscore: N terug
rule-arcade-equal = == is True bij hetzelfde spel, ongeacht de andere attributen
rule-arcade-not-equal = == is False bij een ander spel, ook als alleen de hoofdletters verschillen
rule-arcade-equal-not-identity = == vergelijkt de spelnamen met ==, niet met `is`
rule-arcade-greater = > vergelijkt de highscores
rule-arcade-greater-on-tie = > is False bij gelijke highscores
rule-arcade-examples = de voorbeelden uit de opgave geven de verwachte uitvoer
rule-arcade-scenarios = gegenereerde scenario's geven dezelfde resultaten als de modeloplossing

## Figuur

rule-figuur-shape-str = __str__ geeft (naam,?) terug
rule-figuur-shape-equal = == is True bij dezelfde naam
rule-figuur-shape-not-equal = == is False bij een andere naam, ook als alleen de hoofdletters verschillen
rule-figuur-shape-equal-not-identity = == vergelijkt de namen met ==, niet met `is`
rule-figuur-hash-equal = gelijke vormen hebben dezelfde hashwaarde
rule-figuur-hash-different = __hash__ verschilt voor de namen A en B, zoals in de opgave
rule-figuur-set-of-shapes = een verzameling bewaart één vorm per naam, dankzij __eq__ en __hash__
rule-figuur-shape-area = oppervlakte geeft 0 terug
rule-figuur-rectangle-parent = de klasse erft over van Vorm
rule-figuur-rectangle-str = __str__ geeft (naam,R)[l,b] terug
rule-figuur-rectangle-area = oppervlakte geeft l maal b terug, als geheel getal
rule-figuur-triangle-parent = de klasse erft over van Vorm
rule-figuur-triangle-str = __str__ geeft (naam,D)[b,h] terug
rule-figuur-triangle-area = oppervlakte geeft de helft van b maal h terug, als geheel getal
rule-figuur-triangle-area-odd = oppervlakte klopt ook bij een oneven basis of een oneven hoogte
rule-figuur-subclass-equal = == vergelijkt alleen de naam, niet het type of de afmetingen
rule-figuur-subclass-hash = de hashwaarde hangt alleen van de naam af
rule-figuur-empty-figure-str = __str__ van een nieuwe figuur geeft {"{}"} terug
rule-figuur-empty-figure-area = oppervlakte van een nieuwe figuur geeft 0 terug
rule-figuur-add-shape = += voegt een vorm toe en geeft de figuur terug
rule-figuur-figure-str = __str__ sorteert de vormen uitsluitend op naam en scheidt ze met komma's, zonder spaties
rule-figuur-figure-area = oppervlakte geeft de som van alle oppervlakten terug, als geheel getal
rule-figuur-largest-is-shape = max_oppervlakte geeft een vorm terug, niet de oppervlakte ervan
rule-figuur-largest = max_oppervlakte geeft de grootste vorm terug, ongeacht de volgorde van toevoegen
rule-figuur-largest-on-tie = max_oppervlakte geeft een van de grootste vormen terug als er meerdere even groot zijn
rule-figuur-largest-zero-area = max_oppervlakte geeft ook een vorm terug als elke oppervlakte 0 is
rule-figuur-add-rectangle-tuple = += maakt een Rechthoek van de tuple ('R', naam, l, b)
rule-figuur-add-triangle-tuple = += maakt een Driehoek van de tuple ('D', naam, b, h)
rule-figuur-add-duplicate-shape = += negeert een vorm waarvan de naam al in de figuur voorkomt
rule-figuur-add-duplicate-tuple = += negeert een tuple waarvan de naam al in de figuur voorkomt
rule-figuur-add-similar-names = += aanvaardt namen die alleen in hoofdletters verschillen
rule-figuur-separate-figures = twee figuren hebben elk hun eigen vormen
rule-figuur-examples = de voorbeelden uit de opgave geven de verwachte uitvoer
rule-figuur-scenarios = gegenereerde scenario's geven dezelfde resultaten als de modeloplossing
