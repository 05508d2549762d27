"""A pytest plugin, named in pyproject.toml: which tests a quick run takes, and how many processes a run is worth."""

import gc
from collections import Counter
from pathlib import Path

import pytest

_TESTS = Path(__file__).parents[1]
_SLOW_FOLDERS = (_TESTS / "browser", _TESTS / "faults")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers, faults and tests that are marked slow")


def pytest_ignore_collect(collection_path, config):
    return True if config.option.quick and collection_path in _SLOW_FOLDERS else None


def pytest_collection_modifyitems(config, items):
    if not config.option.quick:
        return
    kept, left_out, cases = [], [], Counter()
    for item in items:
        test, slow = item.nodeid.partition("[")[0], item.get_closest_marker("slow")
        cases[test] += 1
        (left_out if slow and cases[test] > slow.kwargs.get("but_for", 0) else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


def pytest_collection_finish():
    gc.freeze()  # Or each full collection would go through every module and every test.


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A file goes to one worker whole, so a single file gains nothing. Workers would also swallow what `-s` shows."""
    cores = yield
    paths = {Path(each.partition("::")[0]) for each in config.option.file_or_dir}
    if config.option.capture == "no" or (len(paths) == 1 and paths.pop().is_file()):
        return 0
    return cores if config.option.quick else cores + 1  # Browsers and faults also wait.
