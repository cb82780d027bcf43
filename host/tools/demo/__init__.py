"""A short party with synthetic players, who are really heard and really answered."""

from host.tools.demo.scenes import Scene, read_scenes
from host.tools.demo.stage import Stage, Take

__all__ = ["Scene", "Stage", "Take", "read_scenes"]
