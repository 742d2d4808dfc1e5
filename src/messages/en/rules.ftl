### What each built-in rule requires.

## Bordspel

rule-bordspel-get-xy = get_xy returns the tuple (x, y)
rule-bordspel-get-naam = get_naam returns the name
rule-bordspel-player-str = __str__ returns [naam:<x,y>]
rule-bordspel-negative-x = a negative x becomes 0, and y is unchanged
rule-bordspel-negative-y = a negative y becomes 0, and x is unchanged
rule-bordspel-negative-both = two negative coordinates become (0, 0)
rule-bordspel-player-repr = __repr__ contains the name, x and y, in any format
rule-bordspel-player-equal = == is True for the same name, at any position
rule-bordspel-player-not-equal = == is False for another name, even if only the letter case differs
rule-bordspel-player-equal-not-identity = == compares the names with ==, not with `is`
rule-bordspel-move-right = ga_rechts adds 1 to x
rule-bordspel-move-left = ga_links subtracts 1 from x, down to 0
rule-bordspel-move-left-at-edge = ga_links does nothing at x = 0
rule-bordspel-move-up = ga_boven adds 1 to y
rule-bordspel-move-down = ga_onder subtracts 1 from y, down to 0
rule-bordspel-move-down-at-edge = ga_onder does nothing at y = 0
rule-bordspel-separate-players = each player has its own name and position
rule-bordspel-filter-all = filter returns True for every player
rule-bordspel-filter-name-accepts = filter returns True for a name that starts with the string
rule-bordspel-filter-name-rejects = filter returns False for a name that does not start with the whole string
rule-bordspel-filter-name-case = filter is case-sensitive
rule-bordspel-filter-x = filter returns True only for the players with that x
rule-bordspel-filter-x-not-identity = filter compares with ==, not with `is`
rule-bordspel-empty-board = a new board is empty
rule-bordspel-add-player = += adds a player and returns the board
rule-bordspel-count-column = get_aantal_spelers_x counts the players with exactly that x
rule-bordspel-occupied = is_bezet returns True for the position of any player
rule-bordspel-not-occupied = is_bezet returns False unless one player has both that x and that y
rule-bordspel-filter-players-order = filter_spelers returns a list of strings, in the order the players were added
rule-bordspel-filter-players-selection = filter_spelers returns only the matching players, and does not change the board
rule-bordspel-filter-players-any-filter = filter_spelers accepts any object that has a method filter
rule-bordspel-add-duplicate = += ignores a player whose name is already on the board
rule-bordspel-add-similar-names = += accepts names that differ only in letter case or length
rule-bordspel-add-same-position = += accepts several players at the same position
rule-bordspel-separate-boards = two boards each have their own players
rule-bordspel-shared-player = a player that moves does so on every board that contains it
rule-bordspel-examples = the example of the exercise gives the expected output
rule-bordspel-scenarios = generated scenarios give the same results as the reference solution

## Arcade

rule-arcade-public-attributes = spel (or spelnaam) and nummer are public attributes
rule-arcade-class-variable = speelhal is a class variable
rule-arcade-class-variable-shared = a new value of speelhal applies to existing and new machines
rule-arcade-get-credits = get_credits returns the credits
rule-arcade-get-highscore = get_highscore returns the highscore
rule-arcade-add-credits = voeg_credits_toe adds to the credits, and changes nothing else
rule-arcade-play-uses-credit = speel uses one credit, whatever the score
rule-arcade-play-raises-highscore = speel stores a higher score as the highscore
rule-arcade-play-keeps-highscore = speel keeps the highscore after a lower or equal score
rule-arcade-play-current-highscore = speel compares the score with the current highscore
rule-arcade-play-last-credit = speel works with the last credit
rule-arcade-play-without-credits = speel changes nothing without credits
rule-arcade-private-attributes = credits and highscore are private
rule-arcade-separate-state = each machine has its own credits and highscore
rule-arcade-str = __str__ returns spel | machine N | credits: N | highscore: N
rule-arcade-equal = == is True for the same game, whatever the other attributes
rule-arcade-not-equal = == is False for another game, even if only the letter case differs
rule-arcade-equal-not-identity = == compares the games with ==, not with `is`
rule-arcade-greater = > compares the highscores
rule-arcade-greater-on-tie = > is False for equal highscores
rule-arcade-examples = the examples of the exercise give the expected output
rule-arcade-scenarios = generated scenarios give the same results as the reference solution

## Figuur

rule-figuur-shape-str = __str__ returns (naam,?)
rule-figuur-shape-equal = == is True for the same name
rule-figuur-shape-not-equal = == is False for another name, even if only the letter case differs
rule-figuur-shape-equal-not-identity = == compares the names with ==, not with `is`
rule-figuur-hash-equal = equal shapes have the same hash
rule-figuur-hash-different = __hash__ differs for the names A and B, as in the exercise
rule-figuur-set-of-shapes = a set keeps one shape for each name, using __eq__ and __hash__
rule-figuur-shape-area = oppervlakte returns 0
rule-figuur-rectangle-parent = the class inherits from Vorm
rule-figuur-rectangle-str = __str__ returns (naam,R)[l,b]
rule-figuur-rectangle-area = oppervlakte returns l times b, as an integer
rule-figuur-triangle-parent = the class inherits from Vorm
rule-figuur-triangle-str = __str__ returns (naam,D)[b,h]
rule-figuur-triangle-area = oppervlakte returns half of b times h, as an integer
rule-figuur-triangle-area-odd = oppervlakte is correct for an odd base or an odd height
rule-figuur-subclass-equal = == compares only the name, not the type or the sides
rule-figuur-subclass-hash = the hash depends only on the name
rule-figuur-empty-figure-str = __str__ of a new figure returns {"{}"}
rule-figuur-empty-figure-area = oppervlakte of a new figure returns 0
rule-figuur-add-shape = += adds a shape and returns the figure
rule-figuur-figure-str = __str__ lists the shapes sorted by name only, with commas and no spaces
rule-figuur-figure-area = oppervlakte returns the sum of all areas, as an integer
rule-figuur-largest-is-shape = max_oppervlakte returns a shape, not its area
rule-figuur-largest = max_oppervlakte returns the largest shape, in whatever order the shapes were added
rule-figuur-largest-on-tie = max_oppervlakte returns one of the largest shapes if there is a tie
rule-figuur-largest-zero-area = max_oppervlakte returns a shape even if every area is 0
rule-figuur-add-rectangle-tuple = += creates a Rechthoek from the tuple ('R', naam, l, b)
rule-figuur-add-triangle-tuple = += creates a Driehoek from the tuple ('D', naam, b, h)
rule-figuur-add-duplicate-shape = += ignores a shape whose name is already in the figure
rule-figuur-add-duplicate-tuple = += ignores a tuple whose name is already in the figure
rule-figuur-add-similar-names = += accepts names that differ only in letter case
rule-figuur-separate-figures = two figures each have their own shapes
rule-figuur-examples = the examples of the exercise give the expected output
rule-figuur-scenarios = generated scenarios give the same results as the reference solution
