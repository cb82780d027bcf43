"""With eight players, on every screen and at every size, what is needed is in view and can be read."""

import pytest

from testkit.page_screens import TOURS, faults, screens

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("tour", TOURS)
def test_everything_needed_is_in_view(page, tmp_path, tour):
    found = {(screen, size): faults(page, screen) for screen, size in screens(page, tmp_path, tour, players=8)}
    assert {where: faults for where, faults in found.items() if faults} == {}


def test_twelve_players_fit_a_television(page, tmp_path):
    found = {screen: faults(page, screen) for screen, _ in screens(page, tmp_path, "trou", 12, ["1920x1080"])}
    assert {where: faults for where, faults in found.items() if faults} == {}
