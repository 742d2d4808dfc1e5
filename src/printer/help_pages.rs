//! The `:help` pages that do not describe a single built-in.

use crate::messages::message;

pub(super) struct HelpPage {
    pub(super) keywords: &'static [&'static str],
    pub(super) usages: fn() -> Vec<String>,
    pub(super) summary: fn() -> String,
    /// A transcript that starts in a new world.
    pub(super) example: &'static str,
}

pub(super) static HELP_PAGES: &[HelpPage] = &[
    HelpPage {
        keywords: &["="],
        usages: || vec![message!("help-usage-assignment"), message!("help-usage-unpacking")],
        summary: || message!("help-assignment"),
        example: ">>> a = Speler('An', 5, 10)\n>>> b = a\n>>> b.ga_rechts()\n>>> x, y = a.get_xy()\n>>> x\n6",
    },
    HelpPage {
        keywords: &["+=", "-="],
        usages: || vec!["n += a".into(), "n -= a".into()],
        summary: || message!("builtin-augmented-assignment"),
        example: ">>> n = 10\n>>> n -= 3\n>>> n\n7\n>>> s = 'Astro'\n>>> s += ' Run'\n>>> s\nAstro Run",
    },
    HelpPage {
        keywords: &["f-string", "f-strings"],
        usages: || vec!["f\"… {a} … {b!r} …\"".into()],
        summary: || message!("builtin-format-string"),
        example: ">>> a = Speler('An', 5, 10)\n>>> f\"{a.get_naam()} staat op {a.get_xy()}\"\nAn staat op (5, 10)\n\
                  >>> f\"{{{a!r}}}\"\n{Speler('An', 5, 10)}",
    },
    HelpPage {
        keywords: &["if"],
        usages: || vec!["[a for e in v if b]".into(), "sum(a for e in v if b)".into()],
        summary: || message!("builtin-if-clause"),
        example: ">>> [n for n in range(7) if n % 2 == 0]\n[0, 2, 4, 6]",
    },
    HelpPage {
        keywords: &["for", "in"],
        usages: || vec![message!("help-usage-loop"), message!("help-usage-comprehension")],
        summary: || message!("help-for"),
        example: ">>> vormen = [Vorm(naam) for naam in ['A', 'B']]\n>>> for vorm in vormen: fig += vorm\n\
                  >>> fig\n{(A,?),(B,?)}",
    },
    HelpPage {
        keywords: &["check"],
        usages: || vec!["speeltuin check oplossing.py".into(), "speeltuin --with oplossing.py".into()],
        summary: || message!("help-check"),
        example: "",
    },
    HelpPage {
        keywords: &["record", "replay", "export"],
        usages: || {
            vec![
                "speeltuin record SCRIPT".into(),
                message!("help-usage-replay"),
                "speeltuin export SCRIPT".into(),
            ]
        },
        summary: || message!("help-record"),
        example: "",
    },
    HelpPage {
        keywords: &["__init__"],
        usages: || vec!["__init__".into()],
        summary: || message!("help-init"),
        example: ">>> Speler('An', 5, 10)\n[An:<5,10>]",
    },
];

/// A method name, the built-in that calls the method, and a description.
type SpecialMethod = (&'static str, &'static str, fn() -> String);

pub(super) static SPECIAL_METHODS: &[SpecialMethod] = &[
    ("__str__", "str", || message!("help-special-str")),
    ("__repr__", "repr", || message!("help-special-repr")),
    ("__eq__", "==", || message!("help-special-eq")),
    ("__ne__", "!=", || message!("help-special-ne")),
    ("__gt__", ">", || message!("help-special-gt")),
    ("__lt__", "<", || message!("help-special-lt")),
    ("__hash__", "hash", || message!("help-special-hash")),
    ("__iadd__", "+=", || message!("help-special-iadd")),
];
