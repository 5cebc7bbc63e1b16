"""python -m tests.replay --port N --data DIR"""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from tests.replay.server import Replay

parser = ArgumentParser(prog="python -m tests.replay", description="Replay the data providers.")
parser.add_argument("--port", type=int, default=0, help="by default, any free one")
parser.add_argument("--data", type=Path, default=Path(__file__).parents[1] / "data" / "market")
parser.add_argument("--delay", type=float, default=0, help="seconds before each reply")
parser.add_argument("--fail", type=int, metavar="STATUS", help="answer with this, such as 429")
parser.add_argument("--hang", action="store_true", help="never answer")
parser.add_argument("--where", default="", help="fail or hang only where host/path holds this")
parser.add_argument("--times", type=int, default=float("inf"), help="fail or hang only so often")
options = parser.parse_args()
if not options.data.is_dir():
    parser.error(f"{options.data} is not a folder")

replay = Replay(options.data, options.port)
replay.delay = options.delay
if options.fail:
    replay.fail(options.fail, options.where, options.times)
if options.hang:
    replay.hang(options.where, options.times)
print(f"FINSENSE_DATA_PROXY={replay.url}", flush=True)
with suppress(KeyboardInterrupt):
    replay.serve_forever()
