"""The names that Tab offers, which only the daemon knows."""

from collections.abc import Callable, Iterable

from sayso.cli.options import workspace
from sayso.client import Client, connect
from sayso_api.v1.daemon_pb2 import ListSettingsRequest
from sayso_api.v1.models_pb2 import ListModelsRequest
from sayso_api.v1.policy_pb2 import GetPolicyRequest
from sayso_api.v1.tasks_pb2 import ListHistoryRequest


def _completer(names: Callable[[Client], Iterable[str]]) -> Callable[[], list[str]]:
    def complete() -> list[str]:
        with connect() as client:
            return list(names(client))

    return complete


@_completer
def verbs(client: Client) -> Iterable[str]:
    return (rule.verb for rule in client.policy.GetPolicy(GetPolicyRequest()).verbs)


@_completer
def groups(client: Client) -> Iterable[str]:
    return (group.name for group in client.policy.GetPolicy(GetPolicyRequest()).groups)


@_completer
def never_entries(client: Client) -> Iterable[str]:
    return (rule.name for rule in client.policy.GetPolicy(GetPolicyRequest()).never)


@_completer
def settings(client: Client) -> Iterable[str]:
    return (setting.name for setting in client.daemon.ListSettings(ListSettingsRequest()).settings)


@_completer
def models(client: Client) -> Iterable[str]:
    return (model.name for model in client.models.ListModels(ListModelsRequest()).models)


@_completer
def undoable_tasks(client: Client) -> Iterable[str]:
    history = client.tasks.ListHistory(ListHistoryRequest(workspace=workspace(None)))
    return (task.task_id for task in history.tasks if task.undoable)
