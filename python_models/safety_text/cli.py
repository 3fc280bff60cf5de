"""The `safety-text` command. Each verb imports what it needs, so that the others start quickly."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import duckdb

from . import SafetyTextError, __version__
from .commands.warehouse import open_warehouse

Arguments = argparse.Namespace
MODEL = "{method} model {model_id} for {label}"


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (SafetyTextError, OSError, duckdb.IOException, duckdb.OutOfMemoryException) as error:
        sys.exit(f"safety-text: {error}")


def _publish(arguments: Arguments) -> None:
    """Write the public tables as Parquet for BI tools, and swap them in whole."""
    from .commands.publish import choose_tables, publish

    with open_warehouse(arguments.database, arguments.schema) as warehouse:
        built = warehouse.public_tables(arguments.partial)
        tables = choose_tables(built, arguments.phi)
        current = publish(warehouse, tables, arguments.folder)
    print(f"Published {len(tables)} tables in {current}")
    if left_out := [table.short_name for table in built if table not in tables]:
        print(f"Left out, since they are tagged phi (see --phi): {', '.join(left_out)}")


def _report(arguments: Arguments) -> None:
    """Write the findings as one HTML file that needs no network."""
    from .report import write_report
    from .report.tables import Tables

    with open_warehouse(arguments.database, arguments.schema) as warehouse:
        tables = Tables(warehouse, warehouse.public_tables(arguments.partial), arguments.narrative)
        write_report(tables, arguments.file, arguments.title)
    print(f"Wrote {arguments.file}; open it in a browser.")


def _export_model(arguments: Arguments) -> None:
    """Write a stored model to a file, for another warehouse."""
    from .commands.models import export_model, find_model

    with open_warehouse(arguments.database, arguments.schema) as warehouse:
        entry = export_model(warehouse, find_model(warehouse, arguments.model), arguments.file)
    print(f"Wrote {MODEL.format(**entry)} to {arguments.file}")
    print("It holds what was learnt from your text, so have it reviewed before it leaves.")


def _import_model(arguments: Arguments) -> None:
    """Store exported models, to score with no labels."""
    from .commands.models import import_model, read_export

    exports = [read_export(path) for path in arguments.files]
    pins: dict[str, Any] = {}
    with open_warehouse(arguments.database, arguments.schema, write=True, create=True) as warehouse:
        for parts, calibrations in exports:
            [entry] = parts.select(["model_id", "method", "label"])[:1].to_pylist()
            verb = "Imported" if import_model(warehouse, parts, calibrations) else "Already had"
            print(verb, MODEL.format(**entry))
            if entry["method"] == "tagger":
                pins["safety_text__pinned_tagger"] = entry["model_id"]
            else:
                pins.setdefault("safety_text__pinned_models", []).append(entry["model_id"])
    print(f"To score with them, add to your vars: {json.dumps(pins)[1:-1]}")


def _import_brat(arguments: Arguments) -> None:
    """Turn folders of brat files into the notes and note_spans inputs."""
    import pyarrow.parquet as pq

    from .spans.brat import read_folders

    notes, spans = read_folders(arguments.folders, arguments.all_annotated, arguments.skip)
    arguments.out.mkdir(parents=True, exist_ok=True)
    pq.write_table(notes, arguments.out / "notes.parquet")
    pq.write_table(spans, arguments.out / "note_spans.parquet")
    print(f"Wrote {notes.num_rows} notes and {spans.num_rows} spans to {arguments.out}.")


def _purge_models(arguments: Arguments) -> None:
    """Delete the stored models that the last build did not use."""
    from .commands.models import old_models, purge_models

    with open_warehouse(arguments.database, arguments.schema, write=True) as warehouse:
        old = old_models(warehouse, arguments.keep)
        if not arguments.dry_run:
            purge_models(warehouse, [model["model_id"] for model in old])
    for model in old:
        print("{model_id}  {trained_at:%Y-%m-%d}  {method}  {label}".format(**model))
    print(f"{'Would purge' if arguments.dry_run else 'Purged'} {len(old)} model(s)")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="safety-text", description="Work with a DuckDB warehouse that safety_text has built."
    )
    parser.add_argument("--version", action="version", version=__version__)
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")

    def verb(run: Callable[[Arguments], None], warehouse: bool = True) -> argparse.ArgumentParser:
        name = run.__name__.strip("_").replace("_", "-")
        own = verbs.add_parser(name, help=run.__doc__, description=run.__doc__)
        own.set_defaults(run=run)
        if warehouse:
            own.add_argument(
                "--database",
                type=Path,
                default=os.environ.get("SAFETY_TEXT_DB", "safety_text.duckdb"),
                help="the DuckDB file (default: $SAFETY_TEXT_DB, or safety_text.duckdb)",
            )
            own.add_argument("--schema", help="the schema, if the file has builds in several")
        return own

    partial = "after a failed or narrowed build, use only the tables that it made"

    report = verb(_report)
    report.add_argument(
        "file", nargs="?", type=Path, default="report.html", help="default: report.html"
    )
    report.add_argument(
        "--narrative", action="store_true", help="quote reports and notes, and list patients"
    )
    report.add_argument("--title", default="Safety findings")
    report.add_argument("--partial", action="store_true", help=partial)

    publish = verb(_publish)
    publish.add_argument(
        "folder", nargs="?", type=Path, default="published", help="default: published"
    )
    publish.add_argument(
        "--phi",
        nargs="*",
        metavar="TABLE",
        help="include these tables tagged phi, or all of them if none is named",
    )
    publish.add_argument("--partial", action="store_true", help=partial)

    export = verb(_export_model)
    export.add_argument("model", help="a model_id, or a label for the model that predicts it")
    export.add_argument("file", type=Path, help="the zip file to write")

    verb(_import_model).add_argument("files", nargs="+", type=Path, metavar="file")

    brat = verb(_import_brat, warehouse=False)
    brat.add_argument("folders", nargs="+", type=Path, help="each annotator's .txt and .ann files")
    brat.add_argument("--out", type=Path, required=True, help="where to write two Parquet files")
    brat.add_argument(
        "--all-annotated", action="store_true", help="notes with no span were read, and have none"
    )
    brat.add_argument(
        "--skip",
        nargs="*",
        default=["Negated", "Negation"],
        metavar="ATTRIBUTE",
        help="leave out spans with one of these, as NAME or NAME=VALUE (default: Negated Negation)",
    )

    purge = verb(_purge_models)
    purge.add_argument(
        "--keep", type=int, default=0, help="also keep this many for each label and method"
    )
    purge.add_argument("--dry-run", action="store_true", help="list them and delete nothing")
    return parser
