"""Kept conversations: each question with the events of its run."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

import apsw

from criptofolio_desktop.advisor.events import Done, Event, dump_event, read_event
from criptofolio_desktop.storage.database import DatabaseFile, transaction

_TITLE_CHARACTERS = 80
MIGRATIONS = (
    """
    CREATE TABLE conversations (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        title TEXT NOT NULL,
        may_leave INTEGER NOT NULL DEFAULT 0
    ) STRICT;

    CREATE TABLE turns (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        conversation_id INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
        asked_at TEXT NOT NULL,
        question TEXT NOT NULL,
        answer TEXT,
        events TEXT NOT NULL DEFAULT ''
    ) STRICT;
    CREATE INDEX turns_by_conversation ON turns (conversation_id, id);
    """,
)


@dataclass(frozen=True, slots=True)
class Conversation:
    id: int
    title: str


@dataclass(frozen=True, slots=True)
class Turn:
    id: int
    question: str
    answer: str | None
    events: tuple[Event, ...]  # none if the app ended during the run


class Conversations:
    def __init__(self, file: DatabaseFile) -> None:
        self._file = file
        self._connection: apsw.Connection | None = None

    @property
    def _database(self) -> apsw.Connection:
        """Opened on first use, so a damaged file stops nothing but the chat."""
        if self._connection is None:
            self._connection = self._file.open(MIGRATIONS)
            # SQLite's own lower() knows only ASCII.
            self._connection.create_scalar_function(
                "fold", lambda *text: str(text[0]).casefold(), 1
            )
        return self._connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def matching(self, words: str = "") -> list[Conversation]:
        """The latest first."""
        rows = self._run(
            """
            SELECT conversations.id, title FROM conversations
            JOIN turns ON conversation_id = conversations.id
            GROUP BY conversations.id
            HAVING ?1 = '' OR max(
                iif(?1 = '', 0, instr(fold(concat_ws(' ', title, question, answer)), ?1)))
            ORDER BY max(turns.id) DESC
            """,
            words.strip().casefold(),
        )
        return [Conversation(*row) for row in rows]

    def turns(self, conversation: int, most: int = -1, before: int | None = None) -> list[Turn]:
        """The last `most` before a turn, oldest first."""
        rows = self._run(
            "SELECT id, question, answer, events FROM turns WHERE conversation_id = ?1 "
            "AND (?2 IS NULL OR id < ?2) ORDER BY id DESC LIMIT ?3",
            conversation,
            before,
            most,
        )
        return [
            Turn(id_, question, answer, tuple(map(read_event, filter(None, events.split("\n")))))
            for id_, question, answer, events in reversed(rows)
        ]

    def history(self, conversation: int, most: int) -> tuple[tuple[str, str], ...]:
        """The last questions that were answered, with their answers, oldest first."""
        rows = self._run(
            "SELECT question, answer FROM turns WHERE conversation_id = ? AND answer NOT NULL "
            "ORDER BY id DESC LIMIT ?",
            conversation,
            most,
        )
        return tuple(reversed(rows))

    def begin_turn(self, conversation: int | None, question: str) -> tuple[int, int]:
        """Return the conversation, which is new if none was given, and the turn."""
        with self._file.explained(), transaction(self._database):
            if conversation is None:
                self._run("INSERT INTO conversations (title) VALUES (?)", _title(question))
                conversation = self._database.last_insert_rowid()
            self._run(
                "INSERT INTO turns (conversation_id, asked_at, question) VALUES (?, ?, ?)",
                conversation,
                datetime.now(UTC).isoformat(timespec="seconds"),
                question,
            )
        return conversation, self._database.last_insert_rowid()

    def end_turn(self, turn: int, events: list[Event]) -> None:
        answer = events[-1].text if isinstance(events[-1], Done) else None
        lines = "\n".join(map(dump_event, events))
        self._run("UPDATE turns SET answer = ?, events = ? WHERE id = ?", answer, lines, turn)

    def is_private(self, conversation: int) -> bool:
        """It has answers, and nothing in it has left this machine or been allowed to."""
        rows = self._run("SELECT may_leave FROM conversations WHERE id = ?", conversation)
        return rows == [(0,)] and bool(self.history(conversation, 1))

    def allow_leaving(self, conversation: int) -> None:
        self._run("UPDATE conversations SET may_leave = 1 WHERE id = ?", conversation)

    def rename(self, conversation: int, title: str) -> None:
        if title := _title(title):
            self._run("UPDATE conversations SET title = ? WHERE id = ?", title, conversation)

    def delete(self, conversation: int) -> None:
        self._run("DELETE FROM conversations WHERE id = ?", conversation)
        # The log would otherwise keep what the user asked us to forget.
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def as_markdown(self, conversation: int) -> str:
        return "\n".join(
            "".join(f"> {line}\n" for line in turn.question.splitlines())
            + (f"\n{turn.answer}\n" if turn.answer else "")
            for turn in self.turns(conversation)
        )

    def _run(self, statement: str, *values: str | int | None) -> list[Any]:
        with self._file.explained():
            return self._database.execute(statement, values).fetchall()


def _title(text: str) -> str:
    return " ".join(text.split())[:_TITLE_CHARACTERS]
