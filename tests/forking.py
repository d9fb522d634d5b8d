"""Runs a command in a process forked from one that has imported the libraries and the rules.

Those imports are most of what a start costs. The settings and the site are still loaded afresh.
"""

import multiprocessing
import os
import sys
from multiprocessing.connection import Connection
from subprocess import STDOUT

AVAILABLE = "forkserver" in multiprocessing.get_all_start_methods()


def _run(words, environment, folder, out, errors):
    os.dup2(sys.stdin.fileno(), 0)
    os.dup2(out.fileno(), 1)
    os.dup2(errors.fileno(), 2)
    sys.stdin = os.fdopen(0, closefd=False)
    # The old ones remember what kind of file they were opened on.
    sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path[:0] = filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))
    sys.argv[1:] = words
    from tabletop.cli import main

    main()


class Forked:
    """As much of `subprocess.Popen` as the tests use. `stderr` is a file, or None, or STDOUT."""

    def __init__(self, words, *, env, cwd, stderr):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tests.preloaded"])
        reading, writing = os.pipe()
        target = {None: 2, STDOUT: writing}.get(stderr) or stderr.fileno()
        with Connection(writing) as out, Connection(os.dup(target)) as errors:
            self.process = context.Process(target=_run, args=(words, env, cwd, out, errors))
            self.process.start()
        self.stdout = os.fdopen(reading, encoding="utf-8")
        self.pid = self.process.pid
        self.terminate, self.kill = self.process.terminate, self.process.kill

    def wait(self, timeout=None):
        self.process.join(timeout)
        assert self.process.exitcode is not None, "It is still running."
        return self.process.exitcode

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stdout.close()
        self.wait()
