### Errors in statements: `error-` is the first line or a note, and `advice-` a help line.

## Types, as noun phrases for use inside a sentence.

type-integer = an integer
type-boolean = a boolean
type-string = a string
type-list = a list
type-tuple = a tuple
type-set = a set
type-class = a class
type-any = a value
type-nothing = nothing
type-speler = a Speler
type-bordspel = a BordSpel
type-filter = a filter
type-machine = an ArcadeMachine
type-vorm = a Vorm
type-figuur = a Figuur

## Notes and help lines that many errors share.

error-iteration = in iteration { $number }, where { $target } is { $item }
advice-write = write `{ $code }`
advice-write-either = write `{ $first }` or `{ $second }`
advice-usages =
    write `{ $first }`
    or    `{ $second }`
advice-sample-variable = here `{ $name }` stands for { $type_name }
advice-example = for example: `{ $code }`
advice-quote-string = if you mean a string, write "{ $source }"
advice-one-statement = write one statement per line

## Characters, strings and integers.

error-unexpected-character = unexpected character `{ $character }`
error-unexpected-unicode-character = unexpected character `{ $character }` ({ $code_point })
advice-straight-quotes = put a string between straight quotes: "Astro Run"
advice-plain-minus = type a plain minus sign: `-`
advice-colon = a colon starts a command, such as `:help`, or the body of a `for` loop
advice-remove-character = remove it, or use quotes if it is part of a string
error-tab-in-string = a string cannot contain a tab character
advice-tab-in-string = write `\t`, or use a space
error-control-character = the line contains the control character { $code_point }
advice-control-character = remove it, or type the line again
error-line-separator = the comment contains the line separator { $code_point }
advice-line-separator = save the file with LF or CRLF line endings
error-unterminated-string = the string has no closing quote
advice-unterminated-string = end it with the same kind of quote that starts it
error-unknown-escape = unsupported escape sequence `{ $source }`
advice-unknown-escape = the supported escape sequences are \n, \t, \\, \" and \'
error-not-an-integer = expected an integer, but found `{ $source }`
advice-decimal-comma = floats are not supported; if you mean two integers, put a space between them
advice-digits-only = write an integer with digits only, such as 5 or 1000
error-integer-overflow = `{ $source }` does not fit in a 64-bit integer
advice-integer-range = integers range from { $min } to { $max }
error-name-starts-with-digit = `{ $source }` is neither an integer nor a valid name
advice-name-starts-with-digit = a name cannot start with a digit; if you mean a string, write "{ $source }"
error-format-brace = unmatched `{ $brace }` in the f-string
advice-format-brace = put an expression between `{"{"}` and `{"}"}`; for a literal brace, write `{"{"}{"{"}` or `{"}"}{"}"}`

## The structure of a statement.

error-unclosed-bracket = `{ $bracket }` was never closed
advice-unclosed-bracket = add the matching `{ $bracket }`
error-unmatched-bracket = unmatched `{ $bracket }`
advice-unmatched-bracket = remove it, or add the matching opening bracket
error-expected-value = expected a value, but found `{ $source }`
error-expected-value-at-end = expected a value, but found the end of the line
advice-expected-value = write a variable, an integer, a string in quotes, or a call such as `Vorm('A')`
error-expected-member = expected a method or attribute after the dot
error-unexpected-comma = unexpected comma outside parentheses or square brackets
advice-unexpected-comma = put the values in parentheses, as in `Speler('An', 5, 10)`, or separate arguments with spaces only; `+=` adds one value at a time
error-transcript-prompt = `{ $prompt }` belongs in a transcript, not in a script
advice-transcript-prompt = remove the `>>>`, or run the transcript with `speeltuin replay FILE`
advice-continuation-prompt = remove the `...`, and keep the indentation after it
error-shell-command = `{ $name }` is a command for the shell, not a statement
advice-shell-command = type it in your terminal, outside speeltuin; `:quit` leaves the prompt
advice-load-and-check = at the prompt, `:with { $file }` loads your classes, and then `:check` checks them
error-trailing-terms = unexpected `{ $source }` after { $type_name }
advice-space-before-index = for an index, remove the space before `[`
advice-missing-comma = put a comma between the values
advice-trailing-terms = expected an operator or the end of the line; write one statement per line
error-unquoted-string = a string of several words needs quotes: "{ $source }"
advice-unquoted-string = you can omit the quotes only around a single word
error-operator-in-arguments = without parentheses, the arguments of `{ $name }` end at the first operator
advice-operator-in-arguments = put a calculation in parentheses, as in `(n + 1)`, and a name such as "F-15" in quotes

## Loops and unpacking.

error-loop-header = expected a variable, `in` and a list after `for`
error-uppercase-keyword = the keyword `{ $source }` must be in lowercase
error-expected-colon = expected `:` after the list of the `for` loop
error-expected-body = the `for` loop has no body
advice-expected-body = write a statement after the `:`, or indent the next lines with Tab or spaces
error-indentation = the indentation of this line does not match the loop
advice-indentation = align it with the other lines of the body, or with the `for` to end the loop
error-tabs-and-spaces = the indentation of the loop mixes tabs and spaces
advice-tabs-and-spaces = use only spaces or only tabs
error-command-in-loop = a command that starts with `:` cannot be used inside a loop
advice-command-in-loop = write it after the loop, without indentation
error-not-iterable = cannot iterate over { $type_name }
advice-iterate-integer = for that number of iterations, write `range({ $source })`
advice-not-iterable = `for` needs a list, a tuple, a set or a string; keep your objects in a list too: `v = [a, b]`
error-unpack-set = cannot unpack a set, because it is unordered
error-unpack-type = cannot unpack { $type_name } into `{ $targets }`
advice-unpack-type = assign to one variable, or give a tuple with one item for each variable
error-unpack-count = wrong number of values to unpack: expected { $expected }, but got { $actual }
advice-unpack-count = write one variable for each value

## Python that the language does not support.

error-unsupported = Python's `{ $source }` is not supported in speeltuin
advice-unsupported = `:help all` lists what you can use
advice-only-for = use a `for` loop, which always runs to the end: `for i in range(3): …`
advice-conditional = type a condition on its own to see True or False, or filter a list: `[e for e in v if e > 0]`
error-definition = `{ $source }` is not supported: the classes of the exercises are built in
advice-own-classes = to try your own classes, save them in a file and run `speeltuin --with oplossing.py`, or type `:with oplossing.py` at the prompt
advice-remove-line = remove this line
advice-format-string = use an f-string: `f"credits: {"{"}n{"}"}"`
error-format-specifier = `{ $source }` is not supported in an f-string
advice-format-specifier = write only `{"{"}value{"}"}` or `{"{"}value!r{"}"}`
error-true-division = `/` is not supported, because its result is a float
advice-true-division = speeltuin has only integers: `//` divides and rounds down, and `%` gives the remainder
advice-power = write a power as a product: `n * n`
advice-logical-operators = combine conditions with `and`, `or` and `not`; put the character in quotes if it is part of a string
error-reversed-add-assign = `=+` does not add: Python reads it as `=` and a plus sign
advice-reversed-add-assign = to add to a variable, write `+=`
error-increment = `++` is not an operator in Python
error-keyword-argument = keyword arguments such as `{ $name }=` are not supported
advice-keyword-argument = remove `{ $name }=` and pass the arguments in order; to compare, write `==`
advice-key-argument = compare tuples that start with the key: `sorted((e.oppervlakte(), str(e)) for e in v)`
advice-reverse-argument = sort the list, then reverse it: `[v[-1 - i] for i in range(len(v))]`
advice-conditional-expression = filter a list with a comprehension, as in `[e for e in v if e > 0]`, or write this code in your own Python file
advice-lambda = to compute a value for each item, write a comprehension: `[e + 1 for e in v]`
advice-identity = compare with `==` or `!=`; to test a class, write `isinstance(a, Vorm)`
advice-none-test = write `{ $code }`: None is false, and an object of the exercises is true
    for other values, compare with `== None` or `!= None`
advice-python-method = it works in your own Python file; `:help all` lists what you can use here
error-triple-quotes = strings in triple quotes are not supported
advice-triple-quotes = use one quote on each side, and `\n` for a line break; a comment starts with `#`
error-bare-tuple = in speeltuin, a tuple after `+=` needs parentheses
error-chained-comparison = chained comparisons are not supported
advice-chained-comparison = compare two values at a time: `a < b and b < c`
error-misplaced-assignment = a statement can have only one `=`, `+=` or `-=`, outside any parentheses
advice-misplaced-assignment = to compare, write `==`; write each assignment on a line of its own
error-braces = sets and dictionaries in curly braces are not supported
advice-braces = to create a set, write `set([a, b])`
error-slice = slices are not supported
advice-slice = take one item, as in `v[0]`, or create a new list
error-generator = a comprehension needs square brackets, except as the only argument of a function such as `sum`
error-multiple-for-clauses = a comprehension with more than one `for` is not supported
advice-multiple-for-clauses = use nested loops: `for a in v: for b in w: …`

## Variables and assignment.

error-unknown-variable = name `{ $name }` is not defined
advice-unknown-variable = `:list` shows your variables, and `:help all` lists the built-ins
advice-unknown-item = if you mean a string, write "{ $name }"; `:list` shows your variables
advice-python-quotes = in Python syntax, a string needs quotes: "{ $name }"
advice-expected-integer = expected an integer here
advice-expected-class = write the name of a class as in the exercise, such as `Vorm`
error-reserved-name = `{ $name }` is reserved and cannot be used as a variable name
advice-reserved-name = choose another name
error-automatic-name = cannot name the object `{ $name }` automatically: that variable already exists
advice-automatic-name = assign it yourself: `NAME = { $source }`, where NAME may also be `{ $name }`
error-not-assignable = cannot assign to `{ $target }`
advice-not-assignable = the left side must be a variable or one of these attributes: { $attributes }
advice-item-assignment = items cannot be replaced in speeltuin; create a new list instead
error-class-variable-via-instance = `{ $name }` is a class variable, so it cannot be assigned through an instance
error-add-assign = `+=` cannot add to { $type_name }
advice-add-assign = `:help +=` shows where you can use it
error-augmented-attribute = `{ $operator }` works on a variable, but `{ $target }` is an attribute
advice-immutable-sequence = lists and tuples cannot be modified in speeltuin; create a new one:
    `{ $name } = { $name } + { $operand }`

## Methods and attributes.

error-unknown-method = { $owner } has no method `{ $name }`
error-unknown-attribute = { $owner } has no attribute `{ $name }`
error-unspecified-attribute = the exercise does not fix attribute names for { $owner }, so `{ $name }` is not available
advice-member-of = `{ $name }` belongs to { $type_name }
advice-member-of-item = `{ $name }` belongs to { $type_name }; iterate over the items with `for e in { $object }:`
advice-special-methods = on an object of the exercises, you can call `__str__`, `__repr__`, `__hash__`, `__eq__` and `__gt__`; `print({ $object })` shows the value
advice-no-members = in speeltuin, a value of this type has no methods or attributes
advice-members = you can use { $members }; `print({ $object })` shows the object
error-private-attribute = attribute `{ $name }` is private: read it with `{ $getter }`
advice-inspect = with your own classes loaded (`:with FILE`), `:inspect { $name }` shows the attributes of your object
error-missing-receiver = `{ $name }` must be used on an object
error-class-as-object = `{ $name }` is a class, not an instance
advice-create-instance = create an instance first: `{ $code }`
advice-call-constructor = call the constructor to create an instance: `{ $code }`

## Calls and arguments.

error-not-callable = `{ $source }` is { $type_name }, which cannot be called
advice-not-callable = parentheses call a class, a function or a method; square brackets index a list
error-missing-parentheses = method `{ $name }` must be called with parentheses
error-constant-called = `{ $name }` is a constant, so it takes no parentheses
error-attribute-called = `{ $name }` is an attribute, so it takes no parentheses
error-no-return-value = `{ $name }` does not return a value
advice-print-statement = use `print` only at the start of a statement, as in `for e in v: print(e)`
advice-mutator-statement = it modifies the object; call it on a line of its own, or after `for … in …:`
error-argument-count = { $expected ->
    [0] `{ $name }` takes no arguments, but got { $actual }
    [one] `{ $name }` takes 1 argument ({ $parameters }), but got { $actual }
   *[other] `{ $name }` takes { $expected } arguments ({ $parameters }), but got { $actual }
}
error-name-after-constructor = `{ $class }` takes no arguments, but got `{ $name }`
advice-name-after-constructor = to name the object, assign it to a variable: `{ $name } = { $class }`
error-special-method-arguments = { $expected ->
    [0] `{ $name }` takes no arguments
   *[other] `{ $name }` takes exactly 1 argument
}
error-argument-type = `{ $name }` expects { $expected }, but got { $actual }
error-parameter-type = `{ $name }` expects { $expected } for `{ $parameter }`, but got { $actual }
error-rejected-type = `{ $name }` does not accept { $type_name }
advice-object-not-sequence = in the exercise, { $type_name } has no length and cannot be iterated over; keep your objects in a list too: `v = [a, b]`
error-add-assign-type = `+=` on { $container } expects { $expected }, but got { $actual }
advice-tuple-not-list = use a tuple, with parentheses instead of square brackets
advice-add-each = add the items one by one: `for e in { $items }: { $container } += e`
advice-add-object = add an object from a variable, or create one: `{ $code }`
error-tuple-tag = the first item of the tuple must be { $expected }, not `{ $actual }`

## Operators, lists and sets.

error-incomparable = `{ $operator }` cannot compare { $left } with { $right }
advice-incomparable = `:help { $operator }` shows what it can compare
advice-only-greater = the exercise defines only `>`, from which Python derives `<`; write `{ $code }`
advice-compare-none = the `__eq__` of the exercises compares two objects of one class; `not a` is True for None and False for an object
advice-order-items = the items must be all integers, all strings, all machines, or lists or tuples of those
error-operand-types = `{ $operator }` is not supported between { $left } and { $right }
advice-operand-types = `:help { $operator }` shows which values it accepts
advice-convert-to-string = convert the other value with `str()`, as in `"credits: " + str(n)`, or use an f-string
advice-convert-to-integer = if the string contains a number, convert it with `int()`
advice-membership = `in` searches a list, a tuple or a string for an item, and a set for a shape, a string or an integer
error-division-by-zero = division by zero
advice-division-by-zero = the right operand of `{ $operator }` must not be 0
error-result-overflow = the result of `{ $name }` does not fit in a 64-bit integer
error-integer-string = `int` expects a string of digits, with an optional sign
error-empty-sequence = `{ $name }` needs at least one item, but got none
advice-empty-sequence = pass several values, as in `{ $name }(a, b)`, or a list that is not empty
error-sum-item = `sum` adds integers, but an item is { $type_name }
advice-sum-item = compute an integer for each item: `sum(e.oppervlakte() for e in v)`
advice-use-add-assign = to add to { $type_name }, write `+=`
advice-concatenate-collections = `+` concatenates two lists or two tuples; `list(…)` converts a tuple or a set to a list
advice-concatenate-item = `+` concatenates two lists, so put a single item in square brackets
error-index-set = cannot index a set, because it is unordered
advice-iterate-set = iterate over it with `for`, or convert it to a list: `list(…)`
error-not-indexable = cannot index { $type_name }
advice-not-indexable = an index such as `[0]` works on a list, a tuple or a string
error-index-type = an index must be { $expected }, not { $actual }
error-index-count = expected exactly one index between the square brackets
advice-index = `v[0]` is the first item, and `v[-1]` the last
error-index-out-of-range = index { $index } is out of range for length { $length }
advice-index-range = { $length ->
    [0] there are no items, so no index is valid
    [one] the only item has index 0 or -1
   *[other] the first item has index 0, and the last has index { $last } or -1
}
error-range-argument-count = `range` takes 1 to 3 arguments, but got { $actual }
advice-range = write `range(stop)`, `range(start, stop)` or `range(start, stop, step)`
error-zero-step = the step of `range` cannot be 0
advice-zero-step = use a positive step to count up, or a negative step to count down
error-set-argument = `set(…)` expects one list
error-set-item-type = in speeltuin, a set can contain only shapes, strings or integers, but this item is { $type_name }
error-set-mixed-types = in speeltuin, a set cannot contain both { $first } and { $second }
advice-set-of-list = for a set of its items, pass that list itself to `set(…)`
advice-set-of-strings = convert the items to strings first: `set([str(e) for e in …])`

## Limits.

error-statement-length = the statement is longer than { $limit } MiB
advice-statement-length = split it into shorter statements; a loop with its body counts as one
error-statement-depth = the statement is nested more than { $limit } levels deep
advice-statement-depth = assign an inner expression to a variable first
error-iteration-limit = the statement exceeds the limit of { $limit } iterations
advice-iteration-limit = all its loops and comprehensions count together; split it into several statements
error-item-limit = the value would have more than { $limit } items
advice-item-limit = the items of nested lists and tuples count too; for more iterations, use nested loops
error-value-depth = the value would be nested more than { $limit } levels deep
advice-value-depth = use fewer levels of nested lists
error-string-length = the string would be longer than { $limit } MiB
advice-string-length = to print a large value, write it on a line of its own
error-string-memory = the statement would create more than { $limit } MiB of strings
advice-string-memory = create fewer or shorter strings

## The classes of the exercises.

error-negative-length = the length cannot be negative, but is { $value }
error-negative-width = the width cannot be negative, but is { $value }
error-negative-base = the base cannot be negative, but is { $value }
error-negative-height = the height cannot be negative, but is { $value }
error-negative-credits = the number of credits cannot be negative, but is { $value }
error-negative-added-credits = the number of credits to add cannot be negative, but is { $value }
advice-negative = use 0 or a positive integer
error-overflow-credits = the number of credits would not fit in a 64-bit integer
error-overflow-coordinate = the { $axis } coordinate would not fit in a 64-bit integer
error-overflow-shape-area = the shape's area would not fit in a 64-bit integer
error-overflow-figure-area = the figure's area would not fit in a 64-bit integer
advice-overflow = the largest integer is { $max }
error-odd-triangle = a triangle's base and height cannot both be odd
advice-odd-triangle = make one of them even, so that the area is an integer
error-empty-figure = an empty figure has no largest shape
advice-empty-figure = add a shape first: `{ $figure } += ('R', 'RC', 4, 5)`
