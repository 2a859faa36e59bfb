"""Events, entities and coreference, and the links that the network infers."""

import pytest

from causal.events import find_links
from causal.events.wordnet import lin_similarity
from claims.spans import find_words, text_of

QUAKE = (
    "Earthquake kills 12 in Marren\n"
    "A strong earthquake struck Marren on Monday, killing 12 people. "
    "The quake destroyed dozens of houses."
)


def named(text, mentions, clusters):
    words = {one.id: text_of(text, [getattr(one, "head", one.span)]) for one in mentions}
    return [[words[id] for id in cluster] for cluster in clusters]


def test_verbs_and_nouns_are_events_and_people_are_not():
    words = {text_of(QUAKE, [event.span]) for event in find_links(QUAKE).events}

    assert words >= {"earthquake", "struck", "killing", "quake", "destroyed"}
    assert words.isdisjoint({"people", "houses", "Marren", "Monday"})


def test_an_event_has_its_participants_and_a_pronoun_its_referent():
    graph = find_links("Ann Lee ran the depot. She fired two mechanics in Leeds.")
    entities = {entity.id: entity for entity in graph.entities}
    [fired] = [event for event in graph.events if event.lemma == "fire"]
    cast = [(one.part, entities[one.entity].kind) for one in fired.participants]

    assert fired.wording == "Ann Lee fired two mechanics in Leeds"
    assert cast[:2] == [("agent", "person"), ("patient", "group")]


@pytest.mark.parametrize(
    ("text", "clusters"),
    [
        ("A bomb exploded in Marren. The explosion was loud.", [["exploded", "explosion"]]),
        ("An earthquake hit Marren. The quake was strong.", [["earthquake", "quake"]]),
        ("Prices rose in May. Wages rose in May.", []),
        ("An explosion shook Marren. Another explosion followed.", []),
        ("The mayor resigned. The mayor did not resign.", []),
        ("폭발 때문에 불이 났다. 이 폭발로 인해 직원이 다쳤다.", [["폭발", "폭발"]]),
    ],
)
def test_mentions_of_one_event_are_clustered(text, clusters):
    graph = find_links(text)

    assert named(text, graph.events, graph.event_clusters) == clusters


def test_mentions_of_one_person_are_clustered():
    text = "Ann Lee met Tom Reeve. Lee thanked Ann Carter."
    graph = find_links(text)

    assert named(text, graph.entities, graph.entity_clusters) == [["Lee", "Lee"]]


def test_links_with_no_connective_are_inferred_within_and_across_sentences():
    events = {word: find_words(QUAKE, word, 0) for word in ("earthquake", "quake", "destroyed")}
    links = {(one.cause, one.effect): one for one in find_links(QUAKE, events=events).links}

    assert set(links) == {("earthquake", "destroyed"), ("quake", "destroyed")}
    assert not any(link.connective for link in links.values())
    assert {link.wording for link in links.values()} == {"The quake destroyed dozens of houses."}
    assert all(link.version.startswith("richgcn@") for link in links.values())


def test_a_given_event_takes_the_place_of_the_noun_that_it_hangs_on():
    text = "The threat of a strike led to panic."
    events = {word: find_words(text, word, 0) for word in ("strike", "panic")}
    [link] = find_links(text, events=events).links

    assert (link.cause, link.effect) == ("strike", "panic")
    assert text_of(text, link.connective) == "led to"


def test_a_given_event_that_covers_no_word_is_kept_without_links():
    graph = find_links("Rain fell.  Rivers rose.", events={"gap": (10, 12), "fell": (5, 9)})

    assert [(event.id, event.sentence) for event in graph.events] == [("gap", None), ("fell", 0)]
    assert graph.links == ()


def test_a_long_text_is_linked_to_its_end_and_reports_its_progress():
    text = "The storm hit the coast and destroyed the pier. " * 40 + "The quake killed 12 people."
    steps = []
    graph = find_links(text, progress=lambda done, total: steps.append((done, total)))
    events = {event.id: event for event in graph.events}
    ends = [(events[link.cause], events[link.effect]) for link in graph.links]

    assert ("quake", "kill") in {(cause.lemma, effect.lemma) for cause, effect in ends}
    assert max(abs(cause.sentence - effect.sentence) for cause, effect in ends) < 32
    assert steps == sorted(steps) and steps[-1] == (41, 41) and len(set(steps)) > 10


def test_lins_similarity_ranks_synonyms_over_kin_over_strangers():
    words = ["v:kill", "v:kill", "n:murder", "n:table", "n:blorp"]
    same, kin, stranger, unknown = lin_similarity(words)[0, 1:]

    assert same == pytest.approx(1) and 1 > kin > 0.5 > stranger and unknown == 0


def test_a_copula_and_a_connective_are_no_events():
    text = "The closure caused a protest. Residents were furious."

    assert [event.lemma for event in find_links(text).events] == ["closure", "protest", "furious"]
