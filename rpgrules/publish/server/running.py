"""Runs a notebook's cells in a kernel, and tells the author what goes wrong in them."""

import asyncio
import json
import logging
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from jupyter_client.asynchronous.client import AsyncKernelClient
from nbformat import NotebookNode
from voila.execute import VoilaExecutor

from rpgrules.core.language import Language
from rpgrules.publish.site import Notebook
from rpgrules.publish.site.outputs import Output

CELL_SECONDS = 60
FAILED: Sequence[Output] = [{"output_type": "error"}]
_IN_KERNEL = "__import__('importlib').import_module('rpgrules.publish.server.in_kernel')"
_COLOURS = re.compile(r"\x1b\[[\d;]*m")

Outputs = dict[int, Sequence[Output]]
"""By the cell's place among all cells."""
Widgets = dict[int | str, list[str]]
"""The ids of each cell's widgets."""

log = logging.getLogger(__name__)


def call_in_kernel(client: AsyncKernelClient, function: str, *arguments: object) -> None:
    """A function of `in_kernel`. A kernel takes its messages in order, so there is no need to wait."""
    client.execute(_call(function, *arguments), silent=True, stop_on_error=False)


def _call(function: str, *arguments: object) -> str:
    return f"{_IN_KERNEL}.{function}(*{arguments!a})"


async def make_widgets(client: AsyncKernelClient, notebook: Notebook, lang: Language) -> Widgets | None:
    """Runs one of our notebooks all at once, for a page that has its first view. None if it fails."""
    whole = replace(notebook, code={0: _call("make_widgets", dict(notebook.code), lang)})
    outputs = (await run_cells(client, whole, lang, ""))[0]
    if has_failure([outputs]):
        return None
    return dict(json.loads("".join(said["text"] for said in outputs if said.get("name") == "stdout")))


def has_failure(cells: Iterable[Sequence[Output]]) -> bool:
    return any(output["output_type"] == "error" for outputs in cells for output in outputs)


async def run_cells(client: AsyncKernelClient, notebook: Notebook, lang: Language, query: str) -> Outputs:
    """A cell that raises does not stop the others. One that hangs or kills the kernel is the last to run."""
    cells = [
        NotebookNode(cell_type="code", source=source, metadata=NotebookNode(), outputs=[])
        for source in notebook.code.values()
    ]
    executor = VoilaExecutor(
        NotebookNode(cells=cells, metadata=NotebookNode()),
        timeout=CELL_SECONDS,
        # By default a busy machine gets 4 s to deliver a cell's output, after which it is silently dropped.
        iopub_timeout=CELL_SECONDS,
        raise_on_iopub_timeout=True,
        allow_errors=True,
        show_tracebacks=True,
        store_widget_state=False,
        record_timing=False,
        log=_QUIET,
    )
    executor.kc = client
    call_in_kernel(client, "open_page", str(notebook.file.parent), lang, query, notebook.is_authors)
    outputs: Outputs = dict.fromkeys(notebook.code, FAILED)
    for index, (slot, cell) in enumerate(zip(notebook.code, cells, strict=True)):
        place = f"{notebook.file}, cell {slot + 1}"
        try:
            await executor.execute_cell(cell, None, index, store_history=False)
        except Exception as error:
            # The executor takes being cancelled, as when a visitor leaves, for the kernel's death.
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None
            reason = f"it took over {CELL_SECONDS} s" if isinstance(error, TimeoutError) else error
            log.error("%s, was given up: %s", place, reason)
            break
        outputs[slot] = cell.outputs
        for output in cell.outputs:
            report(place, output)
    return outputs


def report(place: str, output: Output) -> None:
    """Logs what visitors are not shown."""
    if "traceback" in output:
        log.error("%s, failed:\n%s", place, _COLOURS.sub("", "\n".join(output["traceback"])))
    elif output.get("name") == "stderr":
        log.warning("%s, warned: %s", place, output["text"].rstrip())


# The executor would report a cell's trouble too, without saying where.
_QUIET = logging.Logger("executor", logging.CRITICAL)
