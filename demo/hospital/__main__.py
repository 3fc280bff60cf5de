"""Write the demo seeds: `python -m demo.hospital [output_dir]`."""

import argparse
from pathlib import Path

from .writer import write_seeds


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m demo.hospital", description="Write the demo hospital as dbt seeds."
    )
    parser.add_argument("output_dir", nargs="?", type=Path, default=Path("seeds/demo"))
    for path in write_seeds(parser.parse_args().output_dir):
        print(path)


if __name__ == "__main__":
    main()
