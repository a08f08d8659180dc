"""Running jobs: the executor, the cache, progress and cancelling."""

from bookgen.work.cache import Cache
from bookgen.work.runner import Progress, Runner, Stop, Stopped

__all__ = ["Cache", "Progress", "Runner", "Stop", "Stopped"]
