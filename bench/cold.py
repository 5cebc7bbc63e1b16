"""Each function's cold import, from its own bundle, and the bundle's size with the layer.

--data names a folder that `finsense deploy --build-in` made. Without it, one is built.
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from finsense_local.hosted import shipping
from tests.bundles import Bundles

REPEATS = 5


def measure(data):
    with TemporaryDirectory() as scratch:
        if not data:
            shipping.build(Path(scratch))
        bundles = Bundles(data or scratch)
        functions = sorted(bundles.folders)
        seconds = {name: round(_import_seconds(bundles, name), 2) for name in functions}
        return seconds | {"megabytes": {name: round(bundles.megabytes(name)) for name in functions}}


def _import_seconds(bundles, function):
    return median(bundles.run(function, [], {})["import_seconds"] for _ in range(REPEATS))
