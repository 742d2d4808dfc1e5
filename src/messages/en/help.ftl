### The pages of :help.

## Group titles

help-title-bordspel = Board game
help-title-arcade = Arcade
help-title-figuur = Figures
help-title-lists = Lists
help-title-general = General

## Built-ins: bordspel

help-speler = Creates a player. A negative coordinate becomes 0.
help-get-xy = Returns the player's position as a tuple (x, y).
help-get-naam = Returns the player's name.
help-ga-rechts = Increases x by 1. The player moves on every board that contains it.
help-ga-links = Decreases x by 1, unless x is 0.
help-ga-boven = Increases y by 1.
help-ga-onder = Decreases y by 1, unless y is 0.
help-bordspel = Creates an empty board. A new world has one in the variable `spel`.
help-add-player = Adds a player to the board, unless the board has a player with that name.
help-is-bezet = Returns True if a player is at position (x, y), and False otherwise.
help-get-aantal-spelers-x = Returns the number of players with this x coordinate.
help-filter-spelers = Returns a list of the players that the filter accepts, as strings, in the order in which they were added.
help-geefalles = Creates a filter that accepts every player.
help-filternaam = Creates a filter that accepts the players whose name starts with the string `begin`.
help-filterx = Creates a filter that accepts the players with this x coordinate.
help-filter = Returns True if the filter accepts the player, and False otherwise.

## Built-ins: arcade

help-spel = The name of the machine's game.
help-set-spel = Sets the name of the machine's game.
help-machine = Creates an arcade machine. Without an assignment, machine 4 is stored in the variable `machine4`.
help-speel = Uses one credit, and updates the highscore if `score` is higher. Without credits, nothing changes.
help-voeg-credits-toe = Adds `aantal` credits to the machine.
help-get-credits = Returns the number of credits, which is a private attribute.
help-get-highscore = Returns the highscore, which is a private attribute.
help-spelnaam = Another name for the attribute `spel`.
help-nummer = The machine's number.
help-set-nummer = Sets the machine's number.
help-speelhal = The name of the arcade hall: a class variable that all machines share. You can also read it through a machine.
help-set-speelhal = Sets the name of the arcade hall for all machines.

## Built-ins: figuur

help-rechthoek = Creates a rectangle with length `l` and width `b`.
help-driehoek = Creates a triangle with base `b` and height `h`. At least one of them must be even.
help-vorm = Creates a shape that has a name but no dimensions.
help-hash = Returns an integer that depends only on the shape's name.
help-shape-oppervlakte = Returns the shape's area, which is 0 for a plain Vorm.
help-figuur = Creates an empty figure. A new world has one in the variable `fig`.
help-add-shape = Adds a shape to the figure, unless the figure has a shape with that name.
help-add-rechthoek = Creates a rectangle and adds it to the figure.
help-add-driehoek = Creates a triangle and adds it to the figure.
help-figure-oppervlakte = Returns the total area of the figure's shapes.
help-max-oppervlakte = Returns the shape with the largest area. In a tie, it returns the one whose name sorts first.

## Built-ins: lists

help-index = Returns the item at `index`. The first item has index 0, and the last has index -1.
help-len = Returns the number of items in a list, tuple or set, or the number of characters in a string.
help-range = Returns a list of integers: `range(stop)`, `range(start, stop)` or `range(start, stop, step)`. The list does not include `stop`.
help-zip = Returns a list of tuples: one of all first items, one of all second items, and so on, up to the end of the shortest list.
help-set = Returns a set of shapes, strings or integers. Of equal items it keeps the first. A set prints in sorted order.

## Built-ins: general

help-equal = Tests for equality. Players and shapes are compared by name, machines by game, and integers, strings, lists and tuples by value.
help-not-equal = The opposite of `==`.
help-greater = Tests whether `a` is greater than `b`, for two integers, strings, lists, tuples or machines. Machines are compared by highscore.
help-less = `a < b` is the same as `b > a`.
help-print = Prints a value, as typing only the value does. In Python syntax it takes several arguments.
help-str = Returns the string that `print` shows for the value.
help-repr = Returns the Python expression that creates the value, as a string. For a board, figure or set it equals `str`.
help-isinstance = Returns True if the value is an instance of the class: a class of the exercises, `int`, `str`, `bool`, `list`, `tuple` or `set`. It also accepts a tuple of classes. A Rechthoek or Driehoek is also a Vorm.
help-true = The boolean value of a condition that is true.
help-false = The boolean value of a condition that is false.

## Other pages

help-assignment = Assigns a value to a variable, or each item of a list or tuple to its own variable. Objects are shared, not copied.
help-for = A loop runs a statement for each item, and a list comprehension computes a value for each item. Indent a longer loop body on the lines below; at the prompt, an empty line ends it. If an iteration fails, the loop changes nothing.
help-check = The first command tests your own Python classes against the exercises. The second also runs each statement on your classes. Type them in your shell; at this prompt, type `:with oplossing.py` and then `:check`.
help-record = `record` writes a script and its output to a transcript, `replay` verifies a transcript or an exercise sheet, and `export` converts a script to Python tests. Type them in your shell; see `speeltuin --help`.
help-init = The constructor: the method that initializes a new object of a class.
help-usage-assignment = name = value
help-usage-unpacking = name, name = list
help-usage-loop = for name in list: statement
help-usage-comprehension = [value for name in list]
help-usage-replay = speeltuin replay PATH
help-special-str = `str` and `print` call the method `__str__`. It must return a string.
help-special-repr = `repr` calls the method `__repr__`. It must return a string.
help-special-eq = `==` calls the method `__eq__`. It must return True or False.
help-special-ne = `!=` calls the method `__ne__`. If the class does not define it, Python negates the result of `__eq__`.
help-special-gt = `>` calls the method `__gt__`. It must return True or False.
help-special-lt = `<` calls the method `__lt__`. If the class does not define it, Python calls `__gt__` with the operands swapped.
help-special-hash = `hash` calls the method `__hash__`. It must return the same integer for equal objects.
help-special-iadd = `+=` calls the method `__iadd__`. It must end with `return self`.
help-footer = `:help TOPIC` shows an example. To test your own Python, see `:help check`.
help-members = Methods and attributes: { $members }.

## Colon commands

help-command-help = Shows what you can do, or explains one topic with an example: a class, a method, a variable or a command. `:help all` lists all built-ins and commands.
help-command-list = Lists every variable with its class and value.
help-command-draw = Draws a board, a figure or a shape. `:draw speelhal` shows the highscores.
help-command-undo = Undoes the last statement that changed the world. Only at the prompt.
help-command-save = Writes a script that rebuilds this world. Only at the prompt.
help-command-load = Runs a script in this world. If a statement fails, the whole script is undone. Only at the prompt.
help-command-with = Also runs every statement on the classes in your own Python file, and shows where the results differ. The file is reloaded whenever you save it. `:with off` stops the comparison. In your shell: `speeltuin --with oplossing.py`.
help-command-check = Tests the file given to `:with` against the exercises, and shows its mistakes.
help-command-lang = Shows the language of messages, or sets it: `nl` is Dutch and `en` is English. What a statement prints is the same in both. To start in Dutch, run `speeltuin --lang nl` or set the environment variable SPEELTUIN_LANG to `nl`.
help-command-reset = Discards all variables and starts a new world.
help-command-quit = Exits speeltuin, as Ctrl-D does.
help-command-aliases = Without a colon: `{ $aliases }`.
help-command-inspect = Shows the value in the reference solution, and below it the class and the attributes of your own object, private ones too. It needs `:with` or `--with`.

## The first page, and variables

help-task-create = Create an object
help-task-use = Use it as in Python
help-task-show = Look at your variables
help-task-compare = Compare with your own classes
help-task-manage = Undo, save or stop
help-task-help = Get help, or change the language
help-first-page-footer = `:help all` lists every method, function and operator.
help-variable-object = { $name } is an object of the class { $class }.
help-variable-value = { $name } is { $type_name }.
