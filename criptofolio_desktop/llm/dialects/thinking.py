"""Takes out the `<think>…</think>` with which some models open their text."""

_OPEN, _CLOSE = "<think>", "</think>"


class ThinkFilter:
    """Either tag may be split across pieces. Blanks before the answer are dropped too."""

    def __init__(self) -> None:
        self._held = ""
        self._is_thinking = False
        self._is_answering = False

    def feed(self, piece: str) -> str:
        if self._is_answering:
            return piece
        text = self._held + piece
        if not self._is_thinking and text.lstrip().startswith(_OPEN):
            self._is_thinking = True
        if self._is_thinking:
            _, closed, answer = text.partition(_CLOSE)
            if not closed:
                self._held = text[-len(_CLOSE) :]
                return ""
            self._is_thinking, self._held = False, ""
            return self.feed(answer)
        text = text.lstrip()
        self._is_answering = not _OPEN.startswith(text)
        self._held = "" if self._is_answering else text
        return text if self._is_answering else ""

    def held(self) -> str:
        return "" if self._is_thinking else self._held
