"""Sound as the host hears it: mono floats from -1 to 1, at one rate."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
FRAME = 512  # What the end-of-speech detector takes at a time: 32 ms.

Samples = NDArray[np.float32]
