//! Mutation tests: beginners' mistakes, each as one edit of `CLASSIC_SOLUTION`.

use super::{check_solution, check_with_options, get_exercise_containing, mutate_exercise};
use crate::snapshots::assert_output_snapshot;

python_tests! {
    assert_mistake_is_located;
    negative_x_kept: ("x if x > 0 else 0", "x", "a negative x becomes 0"),
    negative_x_made_positive: ("x if x > 0 else 0", "abs(x)", "a negative x becomes 0"),
    x_of_one_clamped: ("x if x > 0 else 0", "x if x > 1 else 0", "a negative y becomes 0, and x is unchanged"),
    y_clamped_by_x: ("y if y > 0 else 0", "y if x > 0 else 0", "a negative x becomes 0, and y is unchanged"),
    two_negative_coordinates: ("y if y > 0 else 0", "y if y > 0 or x < 0 else 0", "two negative coordinates"),
    get_xy_returns_list: ("return (self.__x, self.__y)", "return [self.__x, self.__y]", "get_xy"),
    get_naam_prints: ("return self.__naam", "print(self.__naam)", "get_naam"),
    space_in_player_string: (":<{self.__x},{self.__y}>", ":<{self.__x}, {self.__y}>", "Speler: __str__"),
    repr_misspelt: ("def __repr__", "def __rep__", "__repr__"),
    players_compared_by_string: ("self.get_naam() == ander.get_naam()", "str(self) == str(ander)", "== is True for the same name"),
    players_compared_by_method: ("self.get_naam() == ander.get_naam()", "self.get_naam == ander.get_naam", "== is True for the same name"),
    player_names_ignore_case: ("self.get_naam() == ander.get_naam()", "self.get_naam().lower() == ander.get_naam().lower()", "letter case"),
    player_names_compared_with_is: ("self.get_naam() == ander.get_naam()", "self.get_naam() is ander.get_naam()", "not with `is`"),
    games_compared_with_is: ("self.spel == ander.spel", "self.spel is ander.spel", "not with `is`"),
    shape_names_compared_with_is: ("self.naam == ander.naam", "self.naam is ander.naam", "not with `is`"),
    games_compared_with_in: ("self.spel == ander.spel", "self.spel in ander.spel", "False for another game"),
    shape_names_compared_with_in: ("self.naam == ander.naam", "ander.naam in self.naam", "False for another name"),
    count_compares_with_is: ("speler.get_xy()[0] == x:", "speler.get_xy()[0] is x:", "get_aantal_spelers_x"),
    filter_x_compares_with_is: ("[0] == self.x", "[0] is self.x", "not with `is`"),
    get_credits_prints: ("return self.__credits\n", "print(self.__credits)\n", "get_credits"),
    get_xy_prints: ("return (self.__x, self.__y)", "print((self.__x, self.__y))", "get_xy"),
    filter_class_restricted: ("if f.filter(speler)", "if isinstance(f, (GeefAlles, FilterNaam, FilterX)) and f.filter(speler)", "any object"),
    shapes_sorted_by_string: ("key=lambda vorm: vorm.naam", "key=str", "sorted by name only"),
    equals_plus_in_move: ("self.__x += 1", "self.__x =+ 1", "ga_rechts"),
    move_result_discarded: ("self.__x += 1", "self.__x + 1", "ga_rechts"),
    move_left_below_zero: ("if self.__x > 0:", "if self.__x >= 0:", "ga_links does nothing at x = 0"),
    move_left_stops_at_one: ("if self.__x > 0:", "if self.__x > 1:", "ga_links subtracts 1 from x, down to 0"),
    move_left_shifts: ("self.__x -= 1", "self.__x >>= 1", "ga_links subtracts 1 from x"),
    repr_without_f_prefix: ("f\"Speler({self.__naam!r}", "\"Speler({self.__naam!r}", "__repr__"),
    hash_of_length: ("hash(self.naam)", "len(self.naam)", "differs for the names A and B"),
    shape_names_as_anagrams: ("self.naam == ander.naam", "sorted(self.naam) == sorted(ander.naam)", "False for another name"),
    filter_x_by_substring: ("speler.get_xy()[0] == self.x", "f'<{self.x}' in str(speler)", "FilterX"),
    count_sorts_players: ("aantal = 0", "aantal = 0; self.spelers.sort(key=Speler.get_xy)", "the example of the exercise"),
    area_overflows: ("self.lengte * self.breedte", "self.lengte * self.breedte % 2**31", "generated"),
    move_up_subtracts: ("self.__y += 1", "self.__y -= 1", "ga_boven"),
    move_down_checks_x: ("if self.__y > 0:", "if self.__x > 0:", "ga_onder subtracts 1 from y"),
    move_down_below_zero: ("if self.__y > 0:", "if True:", "ga_onder does nothing at y = 0"),
    players_shared_by_class: ("def __init__(self):\n        self.spelers = []", "spelers = []", "two boards"),
    players_shared_by_default: ("(self):\n        self.spelers = []", "(self, spelers=[]):\n        self.spelers = spelers", "two boards"),
    board_iadd_returns_none: ("return self  # the board", "pass", "returns the board"),
    duplicate_player_added: ("if speler not in self.spelers:", "if True:", "already on the board"),
    name_looked_up_among_players: ("if speler not in self.spelers:", "if speler.get_naam() not in self.spelers:", "BordSpel: += "),
    occupied_position_rejected: ("if speler not in self.spelers:", "if speler not in self.spelers and not self.is_bezet(*speler.get_xy()):", "at the same position"),
    board_copies_player: ("append(speler)", "append(Speler(speler.get_naam(), *speler.get_xy()))", "on every board"),
    players_in_reverse_order: ("append(speler)", "insert(0, speler)", "in the order the players were added"),
    count_uses_y: ("speler.get_xy()[0] == x:", "speler.get_xy()[1] == x:", "get_aantal_spelers_x"),
    count_includes_larger_x: ("speler.get_xy()[0] == x:", "speler.get_xy()[0] >= x:", "get_aantal_spelers_x"),
    count_stops_at_one: ("aantal += 1", "aantal = 1", "get_aantal_spelers_x"),
    is_bezet_returns_in_loop: ("                return True\n        return False", "                return True\n            return False\n        return False", "is_bezet returns True for the position of any"),
    is_bezet_uses_or: ("speler.get_xy() == (x, y)", "speler.get_xy()[0] == x or speler.get_xy()[1] == y", "is_bezet returns False unless"),
    is_bezet_returns_none: ("        return False\n", "", "a new board is empty"),
    filter_spelers_returns_players: ("[str(speler) for", "[speler for", "a list of strings"),
    filter_not_called: ("if f.filter(speler)", "if f.filter", "only the matching players"),
    geef_alles_returns_player: ("return True  # everyone", "return speler", "GeefAlles"),
    filter_naam_by_substring: ("speler.get_naam().startswith(self.begin)", "self.begin in speler.get_naam()", "does not start with the whole string"),
    filter_naam_fixed_length: ("speler.get_naam().startswith(self.begin)", "speler.get_naam()[:2] == self.begin", "starts with the string"),
    filter_naam_ignores_case: ("().startswith(self.begin)", "().lower().startswith(self.begin.lower())", "case-sensitive"),
    filter_x_includes_larger_x: ("[0] == self.x", "[0] >= self.x", "FilterX"),
    speelhal_missing: ("    speelhal = \"Pixel Palace\"\n", "", "speelhal is a class variable"),
    speelhal_on_instance: ("self.nummer = nummer", "self.nummer = nummer; self.speelhal = 'Pixel Palace'", "a new value of speelhal"),
    nummer_private: ("self.nummer = nummer", "self.__nummer = nummer", "public attributes"),
    highscore_public: ("self.__highscore = score", "self.__highscore = self.high_score = score", "are private"),
    highscore_as_string: ("return self.__highscore\n", "return str(self.__highscore)\n", "get_highscore"),
    credits_replaced: ("self.__credits += aantal", "self.__credits = aantal", "voeg_credits_toe"),
    credits_add_one: ("self.__credits += aantal", "self.__credits += 1", "voeg_credits_toe"),
    play_without_credits: ("if self.__credits > 0:", "if self.__credits >= 0:", "without credits"),
    last_credit_unused: ("if self.__credits > 0:", "if self.__credits > 1:", "the last credit"),
    credit_used_only_for_highscore: ("if self.__credits > 0:", "if self.__credits > 0 and score > self.__highscore:", "whatever the score"),
    highscore_without_credits: ("            if score > self.__highscore:", "        if score > self.__highscore:", "without credits"),
    highscore_always_replaced: ("if score > self.__highscore:", "if True:", "after a lower or equal score"),
    highscore_accumulates: ("self.__highscore = score", "self.__highscore += score", "stores a higher score"),
    colon_missing_in_machine_string: ("| credits: {", "| credits {", "ArcadeMachine: __str__"),
    machines_compared_by_number: ("self.spel == ander.spel", "self.nummer == ander.nummer", "the same game"),
    greater_than_includes_equal: ("self.__highscore > ander", "self.__highscore >= ander", "equal highscores"),
    greater_than_reversed: ("self.__highscore > ander", "self.__highscore < ander", "> compares the highscores"),
    space_in_shape_string: ("({self.naam},{self.type})", "({self.naam}, {self.type})", "Vorm: __str__"),
    shapes_compared_by_string: ("self.naam == ander.naam", "str(self) == str(ander)", "== compares only the name"),
    shapes_compared_by_class: ("self.naam == ander.naam", "isinstance(ander, type(self)) and self.naam == ander.naam", "== compares only the name"),
    hash_misspelt: ("def __hash__", "def hash", "same hash"),
    hash_includes_type: ("hash(self.naam)", "hash((self.naam, self.type))", "the hash depends only on the name"),
    shape_area_none: ("return 0\n", "pass\n", "Vorm: oppervlakte returns 0"),
    rectangle_without_parent: ("class Rechthoek(Vorm)", "class Rechthoek", "Rechthoek: the class inherits"),
    rectangle_type_missing: ("        self.type = \"R\"\n", "", "Rechthoek: __str__"),
    rectangle_area_sum: ("self.lengte * self.breedte", "self.lengte + self.breedte", "Rechthoek: oppervlakte"),
    rectangle_area_power: ("self.lengte * self.breedte", "self.lengte ** self.breedte", "Rechthoek: oppervlakte"),
    triangle_sides_swapped: ("{self.basis},{self.hoogte}", "{self.hoogte},{self.basis}", "Driehoek: __str__"),
    triangle_area_float: ("// 2", "/ 2", "as an integer"),
    triangle_base_halved_first: ("self.basis * self.hoogte // 2", "self.basis // 2 * self.hoogte", "an odd base"),
    triangle_height_halved_first: ("self.basis * self.hoogte // 2", "self.basis * (self.hoogte // 2)", "an odd height"),
    shapes_shared_by_class: ("def __init__(self):\n        self.vormen = set()", "vormen = set()", "two figures"),
    figure_iadd_returns_none: ("return self  # the figure", "pass", "returns the figure"),
    tuple_type_lowercase: ("soort == \"R\"", "soort == \"r\"", "creates a Rechthoek from the tuple"),
    tuple_sides_swapped: ("Driehoek(naam, a, b)", "Driehoek(naam, b, a)", "creates a Driehoek from the tuple"),
    duplicate_shape_replaces: ("self.vormen.add(vorm)", "self.vormen = {vorm} | self.vormen", "already in the figure"),
    shapes_sorted_by_type: ("key=lambda vorm: vorm.naam", "key=lambda vorm: vorm.type", "sorted by name"),
    space_in_figure_string: ("\",\".join", "\", \".join", "no spaces"),
    equal_areas_summed_once: ("sum(vorm.oppervlakte() for vorm in self.vormen)", "sum({vorm.oppervlakte() for vorm in self.vormen})", "the sum of all areas"),
    max_returns_area: ("max(self.vormen, key=lambda vorm: vorm.oppervlakte())", "max(vorm.oppervlakte() for vorm in self.vormen)", "not its area"),
    max_skips_zero_area: ("max(self.vormen, key", "max((vorm for vorm in self.vormen if vorm.oppervlakte() > 0), default=None, key", "if every area is 0"),
}

/// Replaces `original` with `replacement`. The title of the first failing rule must contain `expected_title`,
/// and the first line of the only finding must be in the edited method.
fn assert_mistake_is_located(test_name: &str, (original, replacement, expected_title): (&str, &str, &str)) {
    let solution = mutate_exercise(original, replacement);
    let full_report = check_with_options(&solution, &["--all"]);
    let first_failure =
        full_report.stdout.lines().find(|line| line.starts_with("  FAILED") || line.starts_with("  to do"));
    assert!(first_failure.is_some_and(|line| line.contains(expected_title)), "{full_report:#?}");

    let line_numbers = full_report
        .stdout
        .split("\n\n")
        .filter_map(|finding| finding.split_once("\n  oplossing.py:")?.1.split(':').next()?.parse().ok());
    let edit_offset = get_exercise_containing(original).find(original).unwrap()
        + original.find(|c: char| !c.is_whitespace()).unwrap();
    // Methods are separated by one blank line.
    let get_method_index =
        |line_number| solution.lines().take(line_number).filter(|line| line.is_empty()).count();
    let edited_method_index =
        get_exercise_containing(original)[..edit_offset].lines().filter(|line| line.is_empty()).count();
    assert_eq!(Vec::from_iter(line_numbers.map(get_method_index)), [edited_method_index], "{full_report:#?}");
    assert_output_snapshot("mistakes", test_name, &check_solution(&solution));
}
