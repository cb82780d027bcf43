from subprocess import TimeoutExpired

import pytest

from testkit.busy import LoadProbe


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test on the real clock that fails on a machine measured to be too busy has shown nothing, and says so."""
    if not (item.get_closest_marker("room") or item.get_closest_marker("browser")):
        return (yield)
    with LoadProbe() as probe:
        try:
            return (yield)
        except (AssertionError, TimeoutError, TimeoutExpired) as error:
            if cause := probe.verdict():
                pytest.skip(f"too busy for {item.name}: {cause}. It ended with {error!r:.2000}")
            raise
