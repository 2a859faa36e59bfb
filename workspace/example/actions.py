from workspace.accounts.actors import Actor
from workspace.accounts.models import Role
from workspace.audit.log import action, record
from workspace.audit.models import Action
from workspace.jobs.models import Job, Kind
from workspace.jobs.queue import start_job_once


@action(Role.ADMIN)
def request_example(*, actor: Actor) -> Job:
    job = start_job_once(Kind.LOAD_EXAMPLE, by=actor.username)
    record(Action.EXAMPLE_REQUESTED, job, actor=actor)
    return job
