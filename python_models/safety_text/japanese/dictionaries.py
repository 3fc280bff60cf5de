"""The system dictionary and the user's own, read once and carried to wherever text is cut."""

import csv
import hashlib
import io
import os
import shlex
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from .. import SafetyTextError

# Raise this when the same dictionaries would cut a text another way.
VERSION = 1
DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": "\t"}

Reader: TypeAlias = Callable[[], bytes]


@dataclass(frozen=True)
class Dictionaries:
    # A folder on every worker, or empty for unidic-lite.
    system: str
    compiled: list[Reader]
    word_list: Reader
    # Changes whenever a dictionary's content does.
    identity: str

    @classmethod
    def read(
        cls,
        settings: dict[str, Any],
        share: Callable[[bytes], Reader] = lambda content: lambda: content,
    ) -> "Dictionaries":
        system = settings["japanese_system_dictionary"]
        compiled, words = [], set[str]()
        for path in map(Path, settings["japanese_dictionaries"]):
            if path.suffix.lower() not in {".dic", *DELIMITERS} or not path.is_file():
                raise SafetyTextError(
                    f"safety_text__japanese_dictionaries names {path}, which is not a .dic, .csv, "
                    ".tsv or .txt file; give the path of one."
                )
            if path.suffix.lower() == ".dic":
                compiled.append(path.read_bytes())
            else:
                words.update(_listed_words(path))
        word_list = "\n".join(sorted(words)).encode()

        # A system dictionary is large, and its header holds its size, version and counts.
        with (_system_folder(system) / "sys.dic").open("rb") as file:
            contents = [str(VERSION).encode(), file.read(4096), word_list, *compiled]
        identity = hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in contents))
        return cls(system, list(map(share, compiled)), share(word_list), identity.hexdigest()[:16])

    def open_tagger(self) -> Any:
        try:
            import fugashi
        except ImportError:
            raise _missing_extra() from None

        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            paths = [Path(folder) / f"{place}.dic" for place in range(len(self.compiled))]
            for path, read in zip(paths, self.compiled, strict=True):
                path.write_bytes(read())
            options = ["-r", os.devnull, "-d", str(_system_folder(self.system))]
            options += ["-u", ",".join(map(str, paths))] if paths else []
            try:
                tagger = fugashi.GenericTagger(shlex.join(options))
            except RuntimeError:
                raise SafetyTextError(
                    "MeCab cannot open these dictionaries together; a .dic file in "
                    "safety_text__japanese_dictionaries must be compiled in UTF-8 for the system "
                    "dictionary, so give its .csv source, or set "
                    "safety_text__japanese_system_dictionary to the one that it was made for."
                ) from None
        if tagger.dictionary_info[0]["charset"].lower().replace("-", "") != "utf8":
            raise SafetyTextError(
                "safety_text__japanese_system_dictionary is not in UTF-8; give its UTF-8 build."
            )
        return tagger


def _system_folder(given: str) -> Path:
    if not given:
        try:
            import unidic_lite
        except ImportError:
            raise _missing_extra() from None
        return Path(unidic_lite.DICDIR)
    if not (Path(given) / "sys.dic").is_file():
        raise SafetyTextError(
            f"safety_text__japanese_system_dictionary is {given}, which holds no sys.dic; "
            "give the folder of a compiled MeCab dictionary."
        )
    return Path(given)


def _listed_words(path: Path) -> Iterator[str]:
    """The first column, which is where a MeCab source file has the word too."""
    content = path.read_bytes()
    for encoding in ("utf-8-sig", "cp932"):
        try:
            lines = io.StringIO(content.decode(encoding), newline="")
            rows = list(csv.reader(lines, delimiter=DELIMITERS[path.suffix.lower()]))
        except (UnicodeDecodeError, csv.Error):
            continue
        if b"\0" not in content:
            return (row[0].strip() for row in rows if row)
    raise SafetyTextError(
        f"The dictionary {path} is not a list in UTF-8 or Shift JIS; save it as one."
    )


def _missing_extra() -> SafetyTextError:
    return SafetyTextError(
        "safety_text__japanese is on, but MeCab or its dictionary is not installed; "
        "run pip install 'dbt-safety-text[ja]'."
    )
