"""What runs the kernel: Numba where there is one, and plain Python elsewhere."""

import warnings
from typing import TYPE_CHECKING

try:
    import numba
except ImportError as error:
    numba = None
    if not isinstance(error, ModuleNotFoundError):
        warnings.warn(f"Numba does not load, so the bots' search is very slow: {error}", stacklevel=1)

if TYPE_CHECKING or numba:
    from tia.bots.kernel import instructions, vectors
    from tia.bots.kernel.compiling import entry, inline
else:
    from tia.bots.kernel.plain import instructions, vectors
    from tia.bots.kernel.plain.running import entry, inline

__all__ = ["entry", "inline", "instructions", "vectors"]
