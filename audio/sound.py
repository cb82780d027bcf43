"""Sound as the host hears it: mono floats from -1 to 1, at one rate."""

import numpy as np
from numpy.typing import NDArray

RATE = 16000
FRAME = 512  # What the end-of-speech detector takes at a time: 32 ms.
VOICE_RATE = 22050  # The rate of everything that the host plays.

Samples = NDArray[np.float32]
