### `:help` for Python's operators, functions and expressions.

builtin-title-operators = Operators
builtin-add = Adds two integers, or concatenates two strings, two lists or two tuples into a new one.
builtin-subtract = Subtracts the integer `b` from the integer `a`.
builtin-multiply = Multiplies two integers, or repeats a string, a list or a tuple.
builtin-floor-divide = Divides two integers and rounds the result down.
builtin-modulo = Returns the remainder of `a // b`, which has the sign of `b`.
builtin-negate = Returns the integer with the opposite sign.
builtin-less-or-equal = Tests whether `a` is at most `b`, for two integers, strings, lists or tuples. Machines have only `>` and `<`.
builtin-greater-or-equal = `a >= b` is the same as `b <= a`.
builtin-in = Tests whether `a` equals an item of the list, tuple or set `b`, or is a part of the string `b`.
builtin-not-in = The opposite of `in`.
builtin-and = Returns `a` if it is false, and then does not evaluate `b`. Otherwise returns `b`.
builtin-or = Returns `a` if it is true, and then does not evaluate `b`. Otherwise returns `b`.
builtin-not = Returns True if `a` is false, and False otherwise.
builtin-augmented-assignment = `n += a` means `n = n + a`, for a variable that holds an integer or a string. `n -= a` means `n = n - a`.
builtin-list = Returns a list of the items of a list, tuple or set, or of the characters of a string.
builtin-tuple = Like `list`, but returns a tuple.
builtin-sorted = Returns a new list with the items in ascending order, compared with `<`.
builtin-sum = Returns the sum of the integers in a list, tuple or set.
builtin-min = Returns the smallest item of a list, or the smallest of several arguments. Of equal ones, it returns the first.
builtin-max = Returns the largest item of a list, or the largest of several arguments. Of equal ones, it returns the first.
builtin-if-clause = `if` keeps only the items of a comprehension for which the condition is true. As the only argument of a function such as `sum`, a comprehension needs no square brackets. There is no `if` statement.
builtin-issubclass = Returns True if the first class is the second class or inherits from it.
builtin-type = Returns the class of the value.
builtin-class-name = The name of a class that `type` returns, as a string.
builtin-int = Converts a string of digits, or a boolean, to an integer.
builtin-abs = Returns the absolute value of an integer.
builtin-bool = Returns False for False, None, 0, and an empty string, list, tuple or set. Every other value is true.
builtin-startswith = Returns True if the string starts with `prefix`.
builtin-none = The value that stands for no value.
builtin-format-string = An f-string replaces each `{"{"}expression{"}"}` by what it prints, and `{"{"}expression!r{"}"}` by its `repr`. For a literal brace, write `{"{"}{"{"}` or `{"}"}{"}"}`.
