from claims.analysis.phrases import derive_phrases
from claims.analysis.types import Word


def bracketed(*words):
    tree = derive_phrases(
        [
            Word((at, at + 1), "", tag, head, relation)
            for at, (tag, head, relation) in enumerate(words)
        ]
    )

    def show(phrase):
        inside = " ".join(map(show, phrase.children))
        return f"({phrase.label} {inside})" if inside else phrase.label

    return show(tree)


def test_each_head_projects_a_phrase():
    the_dam_broke_in_may = [
        ("DT", 1, "det"),
        ("NN", 2, "nsubj"),
        ("VBD", None, "ROOT"),
        ("IN", 2, "prep"),
        ("NNP", 3, "pobj"),
    ]
    assert bracketed(*the_dam_broke_in_may) == "(S (NP DT NN) VBD (PP IN NNP))"


def test_crossing_arcs_keep_the_words_in_order():
    a_rumour_spread_about_it = [
        ("DT", 1, "det"),
        ("NN", 2, "nsubj"),
        ("VBD", None, "ROOT"),
        ("IN", 1, "prep"),
        ("PRP", 3, "pobj"),
    ]
    assert bracketed(*a_rumour_spread_about_it) == "(S (NP DT NN) VBD (PP IN PRP))"
