import pytest

from claims.analysis.english.universal import Node, to_spacy_scheme

# Each word as form/UPOS/XPOS/head/relation, and then as form/head/relation in spaCy's scheme.
TREES = {
    "a copula heads its clause": (
        "dams/NOUN/NNS/4/nsubj are/AUX/VBP/4/cop not/PART/RB/4/advmod safe/ADJ/JJ/0/root",
        "dams/2/nsubj are/0/ROOT not/2/neg safe/2/acomp",
    ),
    "a copula takes a preposition": (
        "it/PRON/PRP/4/nsubj is/AUX/VBZ/4/cop in/ADP/IN/4/case seoul/PROPN/NNP/0/root",
        "it/2/nsubj is/0/ROOT in/2/prep seoul/3/pobj",
    ),
    "a passive has an agent": (
        "it/PRON/PRP/3/nsubj:pass was/AUX/VBD/3/aux:pass sold/VERB/VBN/0/root by/ADP/IN/5/case "
        "jo/PROPN/NNP/3/obl:agent han/PROPN/NNP/5/flat",
        "it/3/nsubjpass was/3/auxpass sold/0/ROOT by/3/agent jo/6/compound han/4/pobj",
    ),
    "a preposition of two words is a chain": (
        "according/VERB/VBG/3/case to/ADP/IN/1/fixed police/NOUN/NNS/5/obl he/PRON/PRP/5/nsubj "
        "left/VERB/VBD/0/root",
        "according/5/prep to/1/prep police/2/pobj he/5/nsubj left/0/ROOT",
    ),
    "conjuncts are a chain": (
        "rents/NOUN/NNS/0/root wages/NOUN/NNS/1/conj and/CCONJ/CC/4/cc taxes/NOUN/NNS/1/conj",
        "rents/0/ROOT wages/1/conj and/2/cc taxes/2/conj",
    ),
    "a postponed subject is a complement": (
        "it/PRON/PRP/3/expl is/AUX/VBZ/3/cop likely/ADJ/JJ/0/root to/PART/TO/5/mark "
        "rain/VERB/VB/3/csubj",
        "it/2/nsubj is/0/ROOT likely/2/acomp to/5/aux rain/2/ccomp",
    ),
    "a gerund hangs from its preposition": (
        "left/VERB/VBD/0/root without/SCONJ/IN/3/mark paying/VERB/VBG/1/advcl",
        "left/0/ROOT without/1/prep paying/2/pcomp",
    ),
}


@pytest.mark.parametrize(("universal", "expected"), TREES.values(), ids=TREES)
def test_a_universal_tree_takes_spacys_shape(universal, expected):
    words = [word.split("/") for word in universal.split()]
    tree = [
        Node(index, word, pos, tag, int(head) - 1, relation)
        for index, (word, pos, tag, head, relation) in enumerate(words)
    ]
    converted = [f"{node.word}/{node.head + 1}/{node.relation}" for node in to_spacy_scheme(tree)]
    assert " ".join(converted) == expected
