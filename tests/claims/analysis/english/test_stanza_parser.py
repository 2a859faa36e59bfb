"""A real `stanza.Pipeline`, on tiny models that are trained on two sentences."""

import hashlib
import json
import sys
from unittest.mock import patch

import pytest

from claims.analysis.english import stanza_parser
from claims.analysis.pipeline import analyze
from claims.errors import ModelUnavailable

# Each word as form/lemma/UPOS/XPOS/head/relation/entity.
SENTENCES = [
    "Experts/expert/NOUN/NNS/2/nsubj/O say/say/VERB/VBP/0/root/O the/the/DET/DT/4/det/O "
    "dam/dam/NOUN/NN/7/nsubj/O is/be/AUX/VBZ/7/cop/O not/not/PART/RB/7/advmod/O "
    "safe/safe/ADJ/JJ/2/ccomp/O ././PUNCT/./2/punct/O",
    "Rents/rent/NOUN/NNS/2/nsubj/O rose/rise/VERB/VBD/0/root/O in/in/ADP/IN/4/case/O "
    "Seoul/Seoul/PROPN/NNP/2/obl/S-GPE ././PUNCT/./2/punct/O",
]
# A model trained without retagging is given universal tags when it runs.
BRACKETS = """\
(ROOT (S (NP (NOUN Experts)) (VP (VERB say) (SBAR (S (NP (DET the) (NOUN dam)) \
(VP (AUX is) (PART not) (ADJP (ADJ safe)))))) (PUNCT .)))
(ROOT (S (NP (NOUN Rents)) (VP (VERB rose) (PP (ADP in) (NP (PROPN Seoul)))) (PUNCT .)))
"""
STEPS = "--max_steps 60 --eval_interval 60 --hidden_dim 32 --num_layers 1 --word_dropout 0"
SMALL = f"{STEPS} --no_char --dropout 0 --optim adam --lr 0.01"
SYNTAX = f"{SMALL} --no_pretrain --word_cutoff 1 --deep_biaff_hidden_dim 32 --augment_nopunct 0"


def write_data(folder):
    import torch
    from stanza.models.common.pretrain import Pretrain, PretrainedWordVocab

    sentences = [[word.split("/") for word in sentence.split()] for sentence in SENTENCES]
    treebank = "".join(
        "".join(
            f"{number}\t{form}\t{lemma}\t{upos}\t{xpos}\t_\t{head}\t{relation}\t_\t_\n"
            for number, (form, lemma, upos, xpos, head, relation, _) in enumerate(words, start=1)
        )
        + "\n"
        for words in sentences
    )
    (folder / "trees.conllu").write_text(treebank)
    (folder / "trees.mrg").write_text(BRACKETS)
    names = [[{"text": word[0], "ner": word[-1]} for word in words] for words in sentences]
    (folder / "names.json").write_text(json.dumps(names))
    forms = sorted({word[0].lower() for words in sentences for word in words})
    vocabulary = PretrainedWordVocab(forms, lower=True)
    vectors = torch.eye(len(vocabulary), 16)
    Pretrain(vocab=vocabulary, emb=vectors).save(str(folder / "en/pretrain/tiny.pt"))


def train(folder):
    from stanza.models import constituency_parser, lemmatizer, ner_tagger, parser, tagger

    vectors = ["--wordvec_pretrain_file", str(folder / "en/pretrain/tiny.pt")]
    trainers = {
        "pos": (tagger, "trees.conllu", f"{SYNTAX} --composite_deep_biaff_hidden_dim 8"),
        "lemma": (lemmatizer, "trees.conllu", "--dict_only"),
        "depparse": (
            parser,
            "trees.conllu",
            f"{SYNTAX} --deep_biaff_output_dim 16 --no_checkpoint",
        ),
        "ner": (ner_tagger, "names.json", f"{SMALL} --word_emb_dim 16"),
        "constituency": (
            constituency_parser,
            "trees.mrg",
            "--epochs 1 --epoch_size 2 --train_batch_size 2 --hidden_size 16 --no_retag "
            "--no_multistage --optim adamw --learning_rate 0.02 "
            "--no_checkpoint --word_dropout 0 --predict_dropout 0 --lstm_input_dropout 0",
        ),
    }
    for name, (trainer, data, options) in trainers.items():
        arguments = [*options.split(), "--shorthand", "en_tiny", "--seed", "1"]
        arguments += ["--train_file", str(folder / data), "--eval_file", str(folder / data)]
        arguments += ["--save_dir", str(folder / "en" / name), "--save_name", "tiny.pt"]
        trainer.main(arguments + (vectors if name in ("ner", "constituency") else []))


def write_catalogue(folder):
    """Stanza downloads nothing that its catalogue shows to be in place."""
    models = {
        path.parent.name: {"tiny": {"md5": hashlib.md5(path.read_bytes()).hexdigest()}}
        for path in folder.glob("en/*/tiny.pt")
    }
    defaults = dict.fromkeys({"tokenize", *models} - {"pretrain"}, "tiny")
    for name in ("ner", "constituency"):
        models[name]["tiny"]["dependencies"] = [{"model": "pretrain", "package": "tiny"}]
    english = {**models, "packages": {"default": defaults}}
    # Should a model be missing after all, the request goes to this folder and fails.
    (folder / "resources.json").write_text(json.dumps({"en": english, "url": folder.as_uri()}))


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "stanza"
    (folder / "en/pretrain").mkdir(parents=True)
    write_data(folder)
    # Stanza scores constituency trees with a Java program, only to choose among epochs.
    with patch("stanza.models.constituency.parser_training.EvaluateParser") as scorer:
        scorer().__enter__().process().f1 = 1.0
        train(folder)
    write_catalogue(folder)
    return folder.parent


@pytest.fixture
def chosen(monkeypatch):
    monkeypatch.setenv("CLAIM_WORKSPACE_PARSER", "stanza")
    stanza_parser._pipeline.cache_clear()
    yield
    stanza_parser._pipeline.cache_clear()


@pytest.fixture
def trained(chosen, models, monkeypatch):
    monkeypatch.setattr(stanza_parser, "models_folder", lambda: models)


def bracketed(text, phrase):
    children = " ".join(bracketed(text, child) for child in phrase.children)
    return f"({phrase.label} {children or text[slice(*phrase.span)]})"


def test_stanzas_parse_has_spacys_labels_and_entities(trained):
    [doc, blank] = stanza_parser.parse(["Rents rose in Seoul.", " "])
    assert [token.dep_ for token in doc] == ["nsubj", "ROOT", "prep", "pobj", "punct"]
    assert [token.head.i for token in doc] == [1, 1, 1, 2, 1]
    assert doc[1].lemma_ == "rise"
    assert [(name.text, name.label_) for name in doc.ents] == [("Seoul", "GPE")]
    assert blank.text == " "


def test_the_same_rules_read_stanzas_trees_and_its_constituents_are_kept(trained):
    text = "🔥 Rents rose in Seoul. Experts say the dam is not safe."
    analysis = analyze(text, score=False)
    assert {operator.type for operator in analysis.operators} == {"attribution", "negation"}
    assert "The dam is not safe." in [one.normalized for one in analysis.propositions]
    [own] = stanza_parser._pipeline()([[*text[23:-1].split(), "."]]).sentences
    assert f"(ROOT {bracketed(text, analysis.sentences[1].phrase)})" == str(own.constituency)
    assert "stanza" in analysis.version


def test_choosing_stanza_without_it_says_what_to_install(chosen, monkeypatch):
    monkeypatch.setitem(sys.modules, "stanza", None)
    with pytest.raises(ModelUnavailable, match=r"claim-workspace\[stanza\]"):
        analyze("Rents rose.", score=False)
