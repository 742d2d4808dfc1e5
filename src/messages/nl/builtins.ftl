### `:help` for Python's operators, functions and expressions.

builtin-title-operators = Operatoren
builtin-add = Telt twee gehele getallen op, of voegt twee strings, twee lijsten of twee tuples samen tot een nieuwe waarde.
builtin-subtract = Trekt het gehele getal `b` af van het gehele getal `a`.
builtin-multiply = Vermenigvuldigt twee gehele getallen, of herhaalt een string, een lijst of een tuple.
builtin-floor-divide = Deelt twee gehele getallen en rondt het resultaat naar beneden af.
builtin-modulo = Geeft de rest van `a // b` terug. Die heeft hetzelfde teken als `b`.
builtin-negate = Geeft het gehele getal met het tegengestelde teken terug.
builtin-less-or-equal = Test of `a` kleiner is dan of gelijk is aan `b`, voor twee gehele getallen, strings, lijsten of tuples. Machines hebben alleen `>` en `<`.
builtin-greater-or-equal = `a >= b` is hetzelfde als `b <= a`.
builtin-in = Test of `a` gelijk is aan een element van de lijst, tuple of verzameling `b`, of voorkomt in de string `b`.
builtin-not-in = Het tegengestelde van `in`.
builtin-and = Geeft `a` terug als die onwaar is; `b` wordt dan niet berekend. Geeft anders `b` terug.
builtin-or = Geeft `a` terug als die waar is; `b` wordt dan niet berekend. Geeft anders `b` terug.
builtin-not = Geeft True terug als `a` onwaar is, en anders False.
builtin-augmented-assignment = `n += a` betekent `n = n + a`, voor een variabele met een geheel getal of een string. `n -= a` betekent `n = n - a`.
builtin-list = Geeft een lijst terug met de elementen van een lijst, tuple of verzameling, of met de tekens van een string.
builtin-tuple = Werkt zoals `list`, maar geeft een tuple terug.
builtin-sorted = Geeft een nieuwe lijst terug met de elementen van klein naar groot, vergeleken met `<`.
builtin-sum = Geeft de som van de gehele getallen in een lijst, tuple of verzameling terug.
builtin-min = Geeft het kleinste element van een lijst terug, of het kleinste van meerdere argumenten. Bij gelijke waarden is dat het eerste.
builtin-max = Geeft het grootste element van een lijst terug, of het grootste van meerdere argumenten. Bij gelijke waarden is dat het eerste.
builtin-if-clause = Met `if` houd je in een comprehension alleen de elementen over waarvoor de voorwaarde waar is. Als enig argument van een functie zoals `sum` heeft een comprehension geen vierkante haken nodig. Een `if`-instructie is er niet.
builtin-issubclass = Geeft True terug als de eerste klasse gelijk is aan de tweede of ervan overerft.
builtin-type = Geeft de klasse van de waarde terug.
builtin-class-name = De naam van een klasse die `type` teruggeeft, als string.
builtin-int = Zet een string van cijfers, of een boolean, om naar een geheel getal.
builtin-abs = Geeft de absolute waarde van een geheel getal terug.
builtin-bool = Geeft False terug voor False, None, 0 en een lege string, lijst, tuple of verzameling. Elke andere waarde is waar.
builtin-startswith = Geeft True terug als de string met `prefix` begint.
builtin-none = De waarde die voor "geen waarde" staat.
builtin-format-string = Een f-string vervangt elke `{"{"}expressie{"}"}` door wat `print` ervoor toont, en `{"{"}expressie!r{"}"}` door de `repr` ervan. Een gewone accolade schrijf je als `{"{"}{"{"}` of `{"}"}{"}"}`.
