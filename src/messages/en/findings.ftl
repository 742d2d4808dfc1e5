### The report of check: findings, advice and remarks.

## The layout of a report

report-label-mistake = mistake:
report-label-to-do = to do:
report-label-remark = note:
report-label-expected = expected:
report-label-actual = actual:
report-blank-line = (a blank line)
report-no-line = (nothing)
report-column = column { $column }
report-column-code-points = column { $column }: expected U+{ $expected }, found U+{ $actual }
report-no-class = { $file } defines no class of the exercises. Start with the first class of one of them:
report-no-attempt = the file defines no class of the exercises
report-skipped-heading = Not checked, because the file has none of their classes:
report-skipped = Not in this file, so not checked: { $exercises }
report-section-custom = Own tests
report-section-file = File
report-exercise-passed = all tests passed
report-exercise-unfinished = not finished yet
report-exercise-failed = not right yet
report-class-done = done
report-class-to-do = to do
report-class-members-to-do = to do: { $members }
report-class-mistake = has a mistake
report-class-blocked = cannot be tested until another class works
report-test-passed = ok
report-test-failed = FAILED
report-test-to-do = to do
report-test-not-run = not run
report-test-no-output = no method prints anything by itself
report-test-file-runs = the file runs
report-verdict-right = { $file } is right
report-verdict-wrong = { $file } is not right yet
report-count-to-do = { $count } to do
report-count-failed = { $count } failed
report-count-not-run = { $count } not run
report-count-passed =
    { $count ->
        [one] { $passed } of { $count } test passed
       *[other] { $passed } of { $count } tests passed
    }
report-more-mistakes =
    { $count ->
        [one] { $count } more mistake, which --all shows in full:
       *[other] { $count } more mistakes, which --all shows in full:
    }
report-earlier-lines =
    { $count ->
        [one] ({ $count } earlier line; --all shows it)
       *[other] ({ $count } earlier lines; --all shows them)
    }

## Files that cannot be checked

report-cannot-check = cannot check { $file }: { $reason }
report-unusable-not-regular = it is not a regular file
report-unusable-zip = it is a zip archive; unpack it, and check the .py file that is in it
report-unusable-notebook = it is a notebook; copy your classes to a .py file, or export it as a Python script
report-unusable-name = its name is not valid Unicode; rename it
report-unusable-unreadable = cannot read it: { $cause }
report-unusable-worker = { $cause }; this is not a mistake in the solution
report-worker-compile = Python cannot compile `{ $source }`: { $reason }
report-worker-exception = the Python process failed with { $exception }

## Remarks

remark-blocked = the main program attempts a blocked operation: { $reason }.
remark-main-prints = the main program prints; comment that out before you hand in.
remark-main-guard = the main program under this `if` was not run.
remark-repr = `eval` cannot read the `repr` of a player back. That is allowed, but a `repr` is usually the Python expression that creates the same object.
remark-unassigned =
    { $count ->
        [one] the main program must create the variable { $variables }.
       *[other] the main program must create the variables { $variables }.
    }

## Blocked operations, and exceptions that the worker raises

finding-blocked-write-file = a solution may not change files during a check
finding-blocked-read-file = a solution may read only its own files during a check
finding-blocked-start-process = a solution may not start a program during a check
finding-blocked-kill-process = a solution may not stop a program during a check
finding-blocked-network = a solution may not use the network during a check
finding-blocked-resource-limit = a solution may not change its resource limits during a check
finding-blocked-window = a solution may not open a window during a check
finding-other-submission = { $module }.py is not part of this submission
finding-add-returns-none = `+=` replaces the { $container } with None
finding-add-returns-other-type = `+=` replaces the { $container } with a value of type { $result }
finding-recursion = RecursionError: the method keeps calling itself

## Wrong results

finding-in-output-line = { $title }, in line { $line } of the output
finding-symptom-output = printed: { $output }
finding-symptom-value = actual: { $value }
finding-wrong-initial-state = { $member } stores a wrong value
finding-wrong-state = { $member } leaves the object in the wrong state
finding-wrong-answer = { $member } returns a wrong value
finding-wrong-answer-inherited = { $class } has no `{ $method }` of its own, so that of { $parent } runs.
finding-wrong-answer-value = It returns { $value }.
finding-test-fails = this test fails: { $title }
finding-output = { $member } prints something
finding-output-unknown-method = a method prints something
finding-output-advice = The exercise asks for no output here, and the tests compare all output. Remove the `print`.
finding-too-slow = the classes are too slow to run all tests
finding-too-slow-advice = A correct method returns almost immediately. Look for a call that waits, or a loop with far more iterations than there are items.
finding-mismatch = your classes give a different result
finding-mismatch-advice = `:check` looks for the method that causes it.
finding-comparison-output = your code prints something
finding-comparison-output-advice = The exercise asks for no output here. Remove the `print` when you are done.
finding-hint-requirement = The exercise asks: { $requirement }.
finding-hint-constructor = Compare the order of its parameters, and what each line stores, with the exercise.
finding-hint-trace = Trace the method by hand with these values, and compare each step with the exercise.
finding-hint-custom-test = Trace these lines by hand. If your classes do what the exercise says, show this to the teacher who wrote the test.

## Undefined classes

finding-class-missing = the class { $class } is not written yet
finding-class-missing-advice = Start it with `class { $class }`, and give it what the exercise describes.
finding-class-misspelled = the class { $class } is misspelled
finding-class-misspelled-advice = `{ $actual }` has to be `{ $class }`. Names are case-sensitive.
finding-class-nested = the class { $class } is inside another block
finding-class-nested-advice = Start `class { $class }` without indentation, outside any other class, function or `if`.
finding-class-is-function = { $class } has to be a class
finding-class-is-function-advice = Start it with `class`, not with `def`.
finding-class-has-main-program = a line of the main program is inside the class { $class }
finding-class-has-main-program-advice = A class cannot be used before its definition ends. Remove the indentation of this line.

## Mistakes that a detector recognizes

finding-member-missing = { $member } is not written yet
finding-method-missing-advice = Give the class { $class } a method `{ $name }`, as the exercise describes it.
finding-misspelled = { $member } is misspelled
finding-rename-advice = `{ $actual }` has to be `{ $name }`.
finding-rename-special-advice = `{ $actual }` has to be `{ $name }`, with two underscores on each side.
finding-outside-class = { $member } is not in its class
finding-outside-class-advice = Indent `def { $name }` one level under `class { $class }`, like its other methods.
finding-parent-missing = { $class } has to inherit from { $parent }
finding-parent-missing-advice = Put { $parent } in parentheses after `class { $class }`.
finding-unhashable = { $class } is not hashable
finding-unhashable-advice = A class that defines `__eq__` loses the `__hash__` of its parent class. Remove that `__eq__`, so that the class inherits both methods from { $parent }.
finding-not-class-variable = { $member } has to be a class variable
finding-class-variable-advice = Assign `{ $name }` in the class itself, outside every method and without `self`.
finding-class-variable-hidden = an attribute hides the class variable { $member }
finding-class-variable-hidden-advice = This gives the object its own `{ $name }`, which hides that of the class. Remove the assignment.
finding-class-variable-reset = { $member } resets a class variable
finding-class-variable-reset-advice = Each new object assigns `{ $variable }` again. Assign it once, in the class and outside every method.
finding-parent-constructor = { $member } does not call the constructor of { $parent }
finding-parent-constructor-advice = Only that constructor sets `{ $attribute }`. Call it first, through `super()`.
finding-not-public = { $member } has to be a public attribute
finding-not-public-advice = The exercise asks for an attribute that is named exactly `{ $name }`, with no leading underscore.
finding-not-public-alias-advice = The exercise asks for an attribute that is named exactly `{ $name }` or `{ $alias }`, with no leading underscore.
finding-not-private = { $class } has a public attribute that has to be private
finding-not-private-advice =
    { $count ->
        [one] { $attributes } has to be { $private_names }. Rename it in every method.
       *[other] { $attributes } have to be { $private_names }. Rename them in every method.
    }
finding-private-access = { $member } reads a private attribute
finding-private-access-advice = `{ $attribute }` is private to { $owner }, so get it through a method of that class.
finding-attribute-misspelled = { $member } misspells an attribute
finding-attribute-misspelled-store-advice = This sets `{ $stored }`, and the other methods read `{ $read }`. Use one name.
finding-attribute-misspelled-read-advice = This uses `{ $read }`, and the constructor sets `{ $stored }`. Use one name.
finding-uninitialized = { $member } does not initialize an attribute
finding-uninitialized-advice = Other methods read `{ $attribute }`, so the constructor has to give it a value on every path.
finding-read-only = { $member } cannot be assigned
finding-read-only-advice = A public attribute must allow assignment. Make it a plain attribute, or add a setter.
finding-stored-none = { $member } stores None
finding-stored-none-advice = A method such as `append`, `add` or `sort` changes its list or set, and returns None.
finding-method-hidden = an attribute hides the method { $member }
finding-method-hidden-advice = After this line `{ $name }` is a value, no longer the method. Give the attribute another name.
finding-property = { $member } has to be a method
finding-property-advice = It is called with parentheses, so it cannot be a property.
finding-shared = all objects of { $class } share their data
finding-shared-default-advice = Python creates a default value once, for all calls. Create a new one inside the constructor.
finding-shared-class-advice = `{ $attribute }` is a class variable. Give each object its own, in the constructor.
finding-swapped = { $member } swaps two values
finding-swapped-advice = It stores `{ $parameter }` as `{ $attribute }`, and `{ $attribute }` as `{ $parameter }`.
finding-dictionary = { $member } creates a dictionary
finding-dictionary-advice = `{"{}"}` is an empty dictionary. An empty set is `set()`, and an empty list `[]`.
finding-self-missing = { $member } lacks a `self`
finding-self-parameter-advice = Python passes the object itself as the first argument, so `self` is the first parameter in the `def`.
finding-self-access-advice = `{ $name }` belongs to the object, so access it through `self`.
finding-self-assignment-advice = Without `self.` before it, `{ $name }` is a local variable, which is gone when the method ends.
finding-parameters = { $member } has the wrong parameters
finding-parameters-advice = Give it the parameters that the exercise lists, after `self`.
finding-return-self = { $member } has to `return self`
finding-return-self-advice = `a += b` assigns to `a` whatever `__iadd__` returns, so every path has to end in `return self`.
finding-return-missing = { $member } returns nothing
finding-return-missing-advice = It ends here without a result, so the caller gets None. Every path needs a `return`.
finding-print-for-return = { $member } prints its result instead of returning it
finding-print-for-return-advice = It prints { $output } and has to return it: `print` only shows a value, and the caller gets None.
finding-comparison = { $member } compares values of different types
finding-comparison-advice = This compares a value of type { $left } with one of type { $right }, which its `__eq__` does not handle.
finding-uncalled = { $member } names a method without calling it
finding-uncalled-advice = `{ $method }` without parentheses is the method itself, not its result. Call it: `{ $method }(...)`.
finding-division = { $member } uses `/` instead of `//`
finding-division-advice = `/` always gives a float, such as 6.0. For an integer, divide with `//`.
finding-identity = { $member } uses `is` instead of `==`
finding-identity-advice = `is` tests whether two values are the same object. To compare the values, use `==`.
finding-global = { $member } uses a global variable instead of `self`
finding-global-advice = `{ $variable }` is one object of your main program. The object that the method is called on is `self`.

## Execution errors. `$context` is the code that was running.

finding-encoding = the file is not saved as UTF-8
finding-encoding-advice = Python rejects Windows-1252 (ANSI) and UTF-16. Choose "Save as" in your editor, and save it as UTF-8.
finding-syntax = the file has a syntax error
finding-syntax-advice = Check this line and the one above it: parentheses, quotes, the colon and the indentation.
finding-exception-advice = Python stops at this line. Check each variable on it, and the value that it has by then.
finding-exception-no-location-advice = Python stops outside your methods. Read its message, and compare the names and parameters in your classes with the exercise.
finding-missing-module-advice = The Python that runs this check has no module `{ $module }`. Remove the import if you do not need it. If the module is a file of your own, put it beside your solution.
finding-input-advice = There is no keyboard input during a check. Remove the call.
finding-exit-advice = That ends the tests too. Remove the call.
finding-blocked-advice = This code is not allowed: { $reason }. Remove it; the exercises do not need it.
finding-endless-loop-advice = Check that each iteration brings the loop closer to its end.
finding-timeout-advice = Look for an infinite loop, or a call that waits, on this line.
finding-timeout-no-location-advice = Look for an infinite loop, or a call that waits. If there is none, check again when the computer is less busy.
finding-memory-advice = Look for a list or a string that keeps growing.
finding-crash-advice = Look for code that terminates Python itself, such as `os.abort()`, and remove it. The exercises do not need it.
finding-shadowing = the main program hides `{ $name }`, which the classes need
finding-shadowing-advice = After this line the name refers to your variable, also in the methods. Give the variable another name.
finding-rebinding = the main program overwrites the class `{ $name }`
finding-rebinding-advice = After this line the name no longer refers to your class. Give the variable another name.
finding-deletion = the main program deletes `{ $name }`
finding-deletion-advice = A test that imports your file needs that name. Remove this statement.
finding-patching = the main program replaces the method `{ $name }`
finding-patching-advice = After this line the class no longer has the method that you defined. Remove the assignment.
finding-exception =
    { $context ->
        [method] { $member } raises { $exception }
        [unknown-method] a method raises { $exception }
        [main-program] the main program raises { $exception }
        [class] a class definition raises { $exception }
        [import] an import raises { $exception }
        [statement] your code raises { $exception }
       *[file] the file raises { $exception }
    }
finding-input =
    { $context ->
        [method] { $member } calls input()
        [unknown-method] a method calls input()
        [main-program] the main program calls input()
        [class] a class definition calls input()
        [import] an import calls input()
        [statement] your code calls input()
       *[file] the file calls input()
    }
finding-exit =
    { $context ->
        [method] { $member } calls exit()
        [unknown-method] a method calls exit()
        [main-program] the main program calls exit()
        [class] a class definition calls exit()
        [import] an import calls exit()
        [statement] your code calls exit()
       *[file] the file calls exit()
    }
finding-blocked =
    { $context ->
        [method] { $member } attempts a blocked operation
        [unknown-method] a method attempts a blocked operation
        [main-program] the main program attempts a blocked operation
        [class] a class definition attempts a blocked operation
        [import] an import attempts a blocked operation
        [statement] your code attempts a blocked operation
       *[file] the file attempts a blocked operation
    }
finding-endless-loop =
    { $context ->
        [method] { $member } has an infinite loop
        [unknown-method] a method has an infinite loop
        [main-program] the main program has an infinite loop
        [class] a class definition has an infinite loop
        [import] an import has an infinite loop
        [statement] your code has an infinite loop
       *[file] the file has an infinite loop
    }
finding-timeout =
    { $context ->
        [method] { $member } exceeds the time limit
        [unknown-method] a method exceeds the time limit
        [main-program] the main program exceeds the time limit
        [class] a class definition exceeds the time limit
        [import] an import exceeds the time limit
        [statement] your code exceeds the time limit
       *[file] the file exceeds the time limit
    }
finding-memory =
    { $context ->
        [method] { $member } runs out of memory
        [unknown-method] a method runs out of memory
        [main-program] the main program runs out of memory
        [class] a class definition runs out of memory
        [import] an import runs out of memory
        [statement] your code runs out of memory
       *[file] the file runs out of memory
    }
finding-crash =
    { $context ->
        [method] { $member } makes Python crash
        [unknown-method] a method makes Python crash
        [main-program] the main program makes Python crash
        [class] a class definition makes Python crash
        [import] an import makes Python crash
        [statement] your code makes Python crash
       *[file] the file makes Python crash
    }

## Mistakes that a repair confirms

finding-two-lines = The mistake can be on either of the two lines.
finding-exception-two-lines = Python stops at one of these lines, because of what the other line does.
finding-container = { $class } uses `{ $attribute }` as two different types
finding-container-advice = The constructor makes `{ $attribute }` a `{ $type_name }`, which does not support `{ $operation }` as it is used here.
finding-stored-type = { $member } stores a value of type { $type_name }
finding-stored-type-advice = The other line expects an object with `{ $attribute }`, which a value of type { $type_name } does not have.
finding-private-assignment = { $member } assigns to a private attribute of { $owner }
finding-private-assignment-advice = `{ $attribute }` is private to { $owner }. In { $class } the same name is another attribute, which the methods of { $owner } do not see.
finding-reversed-operator = { $member } uses `={ $sign }` instead of `{ $sign }=`
finding-reversed-operator-advice = `a ={ $sign } b` means `a = ({ $sign }{"b"})`, so the old value is lost.
finding-comparison-statement = { $member } uses `==` instead of `=`
finding-comparison-statement-advice = `==` compares two values and changes nothing. To assign a value, use `=`.
finding-overwritten = { $member } calls the constructor of { $parent } too late
finding-overwritten-advice = The constructor of { $parent } also sets `{ $attribute }`, which overwrites your value. Call it before this line.
finding-return-type = { $member } returns a { $actual } instead of a { $expected }
finding-return-type-advice = The exercise asks for a { $expected }. A tuple is written in parentheses and a list in square brackets, and the two are never equal.
finding-return-in-loop = { $member } returns before its loop is finished
finding-return-in-loop-advice = This `return` is inside the loop, so it runs as soon as one iteration reaches it, and never if there are no items. The result is known only after the loop.
finding-concatenation-advice = `+` and `join` concatenate a string only with other strings. Convert other values with `str()` first, or use an f-string.
finding-missing-argument-advice = This call has too few arguments. Compare it with the parameters in the `def`. Python fills in `self` only in a call on an object.
finding-excess-argument-advice = This call has the wrong number of arguments. Compare it with the parameters in the `def`. In a call on an object, Python fills in `self`.
finding-super-self-advice = `super()` already passes the object, so a call through it takes no `self` argument.
finding-super-parentheses-advice = `super` has to be called, with parentheses, before you can use a method of the parent class.
finding-private-attribute-advice = A name that starts with two underscores is private to the class that assigns it. A subclass or any other code needs a method of that class to get it.
finding-unordered-advice = Python cannot order values of these two types. Compare their numbers or names instead; `sorted`, `min` and `max` take those from `key=`.
finding-not-indexable-advice = The value before `[…]` is no list, tuple or string. The error names its type: trace how such a value reaches this line.
finding-recursion-advice = This line calls its own method again, without end. `str(self)` calls `__str__` too; `super()` gives the method of the parent class.
finding-syntax-in-member = { $member } has a syntax error
finding-syntax-character-advice = This line has a character from a word processor, such as a curly quote. Type it again in your editor.
finding-syntax-colon-advice = A line that starts a block ends in a colon.
finding-syntax-bracket-advice = The parentheses or brackets on this line do not match. Count the opening and the closing ones.
finding-syntax-quote-advice = A string on this line has no closing quote.
finding-syntax-equals-advice = `=` assigns a value. To compare two values, use `==`.
finding-syntax-keyword-advice = Check the spelling of the keyword that starts this line.
finding-syntax-indentation-advice = Indent the lines of a block equally, and further than the line that starts the block. Do not mix tabs and spaces.
report-after-repair = The examples below assume that the mistakes above are fixed.
report-not-assessed = Not assessed, because the tests use code that is wrong or missing: { $members }
