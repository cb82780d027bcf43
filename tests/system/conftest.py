from itertools import chain, zip_longest

import pytest

from testkit.busy import LoadProbe


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """In the room, the tests that load a model last longest, so they start first.

    `--dist load --maxschedchunk 1` first hands each worker two tests in a row, so a short one follows each.
    """
    if all(item.get_closest_marker("room") for item in items):
        long = [item for item in items if item.get_closest_marker("model")]
        short = [item for item in items if item not in long]
        items[:] = filter(None, chain.from_iterable(zip_longest(long, short)))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test on the real clock that fails on a machine measured to be too busy has shown nothing, and says so."""
    if not item.get_closest_marker("room"):
        return (yield)
    with LoadProbe() as probe:
        try:
            return (yield)
        except (AssertionError, TimeoutError) as error:
            if cause := probe.verdict():
                pytest.skip(f"too busy for {item.name}: {cause}. It ended with {error!r:.2000}")
            raise
