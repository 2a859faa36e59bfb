"""Loads the example desk through the actions and the models that real work goes through."""

from importlib.resources import files

import yaml

from claims.documents import Content
from claims.models import Document, Source
from claims.readers.corpus import Entry
from evidence.index import sync_index
from workspace.accounts.actors import Actor, actor_named
from workspace.example import COLLECTION
from workspace.imports.importing import import_entries
from workspace.jobs.run import Run
from workspace.library.actions import add_document
from workspace.sources.actions import Details, add_source
from workspace.spread.example import add_simulated_history


def load_example(run: Run) -> None:
    desk = yaml.safe_load(files(__package__).joinpath("desk.yaml").read_text(encoding="utf-8"))
    actor = actor_named(run.job.started_by)
    for name, owner in desk["owners"].items():
        if not Source.objects.filter(name=name).exists():
            add_source(Details(name, owner=owner), actor=actor)
    run.report(0.1)
    evidence = [Entry(COLLECTION, id, Content(**row)) for id, row in desk["evidence"].items()]
    import_entries(evidence, actor=actor)
    run.report(0.4)
    sync_index()
    documents = [_paste(Content(**row), actor).pk for row in desk["to_check"]]
    add_simulated_history(by=actor.username)
    run.report(0.9, documents=documents)


def _paste(content: Content, actor: Actor) -> Document:
    earlier = Document.objects.filter(collection=COLLECTION, latest__sha256=content.sha256).first()
    if earlier:
        return earlier
    # Its stories are invented, so a search outside could only bring in the wrong articles.
    return add_document(content, confidential=True, collection=COLLECTION, actor=actor)[0]
