import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from rulesets.core.files.character_file import Unreadable
from rulesets.core.subject import Subject
from tabletop.formats import markup, posts, text
from tabletop.formats.pdf import sheets
from tabletop.formats.summary import status, summary
from tabletop.ops.command import TabletopCommand
from tabletop.ops.terminal import checking
from tabletop.ops.terminal.escaping import harmless

EXIT_STATUS = {"legal": 0, "unfinished": 1, "illegal": 1, "unreadable": 2}

Results = list[tuple[Path, Subject | Unreadable]]


class Command(TabletopCommand):
    help = "Check character files and render their sheets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument(
            "--as",
            dest="form",
            choices=["text", "json", "markdown", "bbcode", "pdf"],
            default="text",
        )
        parser.add_argument("--out", type=Path, metavar="FILE", help="Write here. A PDF needs it.")
        parser.add_argument("--paper", type=str.lower, choices=list(sheets.PAPERS), default="a4")

    def handle(
        self, *, files: list[Path], form: str, out: Path | None, paper: str, **options: Any
    ) -> None:
        if form == "pdf" and not out:
            raise CommandError("--as pdf needs --out FILE.", returncode=2)
        results: Results = [(path, checking.load(path)) for path in files]
        try:
            if out and out.exists() and any(each.exists() and out.samefile(each) for each in files):
                raise _refusal(f"--out would overwrite {out}, which is one of the files to read.")
            if form == "pdf" and out:
                self._write_pdf(results, out, paper)
            else:
                written = self._json(results) if form == "json" else self._text(results, form)
                if out and written:
                    out.write_text(written, encoding="utf-8")
                else:
                    self.stdout.write(written, ending="")
        except OSError as error:
            raise _refusal(f"Cannot write {out or 'the sheets'}: {error.strerror}.") from None
        if worst := max(EXIT_STATUS[status(found)] for _, found in results):
            sys.exit(worst)

    def _json(self, results: Results) -> str:
        return "".join(json.dumps(summary(found)) + "\n" for _, found in results)

    def _text(self, results: Results, form: str) -> str:
        sheets = (
            harmless(
                text.render(subject)
                if form == "text"
                else markup.render(posts.sheet(subject), form) + "\n"
            )
            for _, subject in self._readable(results)
        )
        return f"\n{'=' * 60}\n\n".join(sheets)

    def _write_pdf(self, results: Results, out: Path, paper: str) -> None:
        readable = self._readable(results)
        for path, subject in readable:
            for fault in subject.audit.faults:
                self._warn(f"{path}: {fault.severity}: {fault.message}")
        if readable:
            printed = sheets.render([sheets.Page(subject) for _, subject in readable], paper)
            out.write_bytes(printed.content)
            if printed.missing:
                self._warn(f"No font has {sheets.codes(printed.missing)}. The PDF shows the codes.")

    def _readable(self, results: Results) -> list[tuple[Path, Subject]]:
        for path, found in results:
            if isinstance(found, Unreadable):
                for _, message in found.faults:
                    self._warn(f"{path}: unreadable: {message}")
        return [(path, found) for path, found in results if isinstance(found, Subject)]

    def _warn(self, message: str) -> None:
        self.stderr.write(harmless(message))


def _refusal(message: str) -> CommandError:
    return CommandError(harmless(message), returncode=2)
