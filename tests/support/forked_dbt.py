"""dbt commands in forks of one warm process, since starting is half of a small build."""

import atexit
import multiprocessing
import os
import sys
import tempfile

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload([f"{__package__}.warm_dbt"])


def run(arguments, folder, environment):
    """The exit code and the output."""
    with tempfile.NamedTemporaryFile("r") as output:
        process = _context.Process(target=_run, args=(arguments, folder, environment, output.name))
        process.start()
        process.join()
        return process.exitcode, output.read()


def _run(arguments, folder, environment, output):
    from dbt.cli.main import cli

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream)
    sys.argv = ["dbt", *arguments]
    try:
        cli()
    finally:
        # A fork skips these, and dbt closes its warehouse in one.
        atexit._run_exitfuncs()
