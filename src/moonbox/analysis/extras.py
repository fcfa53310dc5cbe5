"""Says how to get a library that the default install leaves out."""

from importlib.util import find_spec

from moonbox.engine.errors import Reason, Refusal


class MissingExtra(Refusal):
    code = "missing_extra"


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        command = f'pip install ".[{extra}]"'
        raise MissingExtra(
            Reason("This needs the extra {extra}. In moonbox's checkout, run: {command}", extra=extra, command=command)
        )
