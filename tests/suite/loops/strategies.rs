//! Proptest strategies for statements with lists and loops that are also valid Python.

use proptest::prelude::*;
use proptest::sample::select;

pub(super) const PRELUDE: &str = "spel = BordSpel()\nander = BordSpel()\nfig = Figuur()\nn = 1\nx = 2\nt = 'An'\nnaam = 'B'\n\
    p = Speler('Bo', 1, 1)\nm = ArcadeMachine('Pong', 1, 5, 0)\nvorm = Vorm('A')\ne = ('R', 'C', 1, 2)\n\
    ns = [1, 2, 0]\nts = ['A', 'B']\nps = [p, Speler('Cody', 0, 0)]\nvs = [vorm]\nfig += vorm";

/// Runs every kind of query, to detect a stale index.
pub(super) const QUERIES: &str = "for i in range(5):\n  for bord in [spel, ander]:\n    \
    print(bord.get_aantal_spelers_x(i), bord.filter_spelers(FilterX(i)), [bord.is_bezet(i, j) for j in range(5)])\n\
    print([spel.filter_spelers(FilterNaam(s)) for s in ['', 'A', 'B', 'C']], [str(s) for s in ps + [p, m] + vs])\n\
    print(fig, fig.oppervlakte(), fig.max_oppervlakte().oppervlakte(), n, x, t, naam, e, ns, ts)";

type SourceStrategy = BoxedStrategy<String>;

/// Selects one of `templates` and expands each `$` placeholder by the category letter that follows it.
fn generate_from_templates(templates: &'static [&'static str], depth: u32) -> SourceStrategy {
    let is_within_depth = move |template: &&&str| depth > 0 || !template.contains('$');
    select(templates.iter().filter(is_within_depth).copied().collect::<Vec<_>>())
        .prop_flat_map(move |template| {
            let mut parts = template.split('$');
            let prefix = Just(parts.next().unwrap().to_owned()).boxed();
            let placeholders = parts.map(|part| {
                generate_from_templates(get_templates(&part[..1]), depth - 1)
                    .prop_map(|expansion| expansion + &part[1..])
                    .boxed()
            });
            std::iter::once(prefix).chain(placeholders).collect::<Vec<_>>().prop_map(|parts| parts.concat())
        })
        .boxed()
}

#[rustfmt::skip]
fn get_templates(category: &str) -> &'static [&'static str] {
    match category {
        "n" => &["0", "1", "2", "3", "n", "x", "len($N)", "len(set($T))", "($N + [2])[0]", "([4] + $N)[-1]", "$p.get_xy()[1]", "len(set($V))"],
        "t" => &["'A'", "'AB'", "'C'", "t", "naam", "str($n)", "$p.get_naam()", "($T + ['D'])[0]"],
        "p" => &["p", "ps[0]", "ps[-1]", "Speler($t, $n, $n)"],
        "v" => &["vorm", "vs[0]", "Vorm($t)", "Rechthoek($t, $n, $n)", "Driehoek($t, 2, $n)"],
        "N" => &["ns", "[]", "[$n, $n]", "[n for n in range($n)]", "[$n for x in $N]", "$N + $N", "[x for t, x in zip($T, $N)]"],
        "T" => &["ts", "['C', 'A', 'C']", "[$t, $t]", "[$t for naam in $T]", "[str(vorm) for vorm in $V]", "spel.filter_spelers(GeefAlles())"],
        "P" => &["ps", "[$p]", "[Speler(t, n, x) for (t, (n, x)) in zip($T, zip($N, $N))]"],
        "V" => &["vs", "[$v, $v]", "$V + $V", "[$v for naam, n in zip($T, range(1, 9, 2))]"],
        "a" => &["e", "True", "$n", "$t", "$N", "$T", "($a, $a)", "[$a]", "($a,)", "$p.get_xy()", "([$a] == [$a])", "($N != $N)", "[$a for e in [$a, $a]]"],
        "h" => &["for n in $N:", "for x in range($n):", "for naam in $T:", "for p in $P:", "for vorm in $V:", "for t, (n, x) in zip($T, [(1, 2), p.get_xy()]):", "for e in [('R', $t, $n, 2), ('D', $t, 4, $n)]:"],
        _ => &[
            "print($a)", "print($p, $v, $a)", "n = $n", "t = $t", "n, x = $p.get_xy()", "n, x = x, n", "ns = [$n] + [x for x, t in zip($N, 'abc')]",
            "ps = [$p, p]", "p = $p", "vs = [$v]", "$p.ga_rechts()", "$p.ga_links()", "$p.ga_boven()", "$p.ga_onder()", "spel += $p", "ander += $p",
            "ander = BordSpel()", "fig += $v", "fig += e", "m.speel($n)", "m.voeg_credits_toe($n)", "m.spel = $t", "print(spel.is_bezet($n, $n))",
            "print(spel.filter_spelers(FilterX($n)), spel.filter_spelers(FilterNaam($t)))", "print(fig, fig.oppervlakte())",
        ],
    }
}

fn generate_loop(body: impl Strategy<Value = Vec<String>> + 'static) -> SourceStrategy {
    (generate_from_templates(get_templates("h"), 2), body, select(&["  ", "    ", " "][..]))
        .prop_map(|(header, body, indent)| match &body[..] {
            [single_statement] if !single_statement.starts_with("for") && indent == " " => {
                format!("{header} {single_statement}")
            }
            _ => body
                .iter()
                .flat_map(|statement| statement.lines())
                .fold(header, |text, line| format!("{text}\n{indent}{line}")),
        })
        .boxed()
}

pub(super) fn generate_statement() -> SourceStrategy {
    let generate_simple_statement = || generate_from_templates(get_templates("s"), 3);
    let body_statement = prop_oneof![4 => generate_simple_statement(), 1 => generate_loop(prop::collection::vec(generate_simple_statement(), 1..3))];
    prop_oneof![generate_simple_statement(), generate_loop(prop::collection::vec(body_statement, 1..4))]
        .boxed()
}
