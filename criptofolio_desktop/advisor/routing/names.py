"""Finds the coins and accounts in a question, without mistaking ordinary words for them."""

from collections.abc import Sequence, Set

from criptofolio_desktop.advisor.routing.lexicon import Lexicon
from criptofolio_desktop.advisor.routing.mentions import Mention, Sentence
from criptofolio_desktop.advisor.routing.vocabulary import Vocabulary
from criptofolio_desktop.advisor.routing.words import Phrases, respell, words
from criptofolio_desktop.advisor.tools.arguments import Slot
from criptofolio_desktop.portfolio import assets

# Named so that "what is on Binance?" is told that there is no such account.
_PLATFORMS = """
    Binance Bit2Me Bitfinex Bitget Bitpanda Bitstamp Bitvavo Bybit Coinbase Crypto.com Exodus Gemini
    Kraken KuCoin MetaMask MEXC Nexo OKX Phantom Revolut Trezor eToro
"""
# Tickers and names that are also everyday words, in either language.
_EVERYDAY = """
    ace act algo ape arb bat bit blur bond cake cat core cosmos dash dia ena era etc fil flow fun
    hot hype ice jet link magic mana mask meme mina move near one op optimism people pol prime ray
    render rose safe sand sei super stellar sun tao tia ton trump uni vet wave waves ar
    comp neo rune sky sonic sushi terra
"""
_BEFORE_A_COIN = """
    much many my of for on about any own hold have if with buy bought sell sold and is in
    cuanto cuanta cuantos cuantas mi mis de del en con si y vale esta el compre vendo vender selling
    does llegar subir estar los
"""
_AFTER_A_COIN = """
    price prices quote quotes balance holdings position lots history breakeven tengo hits drops
    falls trades cost
"""
_BEFORE_AN_ACCOUNT = "in on at en de del about and y"
_ACRONYMS = """
    API ATH ATL CEO CSV DCA DEX ETF FIFO HMRC IRS IVA KYC LIFO NFT OK PDF UK US USA VAT YTD
"""
_NICKNAMES = {"shiba": "SHIB", "harmony": "ONE", "sats": "BTC", "satoshis": "BTC"}
_SHORTEST_PREFIX = 4


class Names:
    def __init__(self, vocabulary: Vocabulary, ordinary: Set[str], lexicon: Lexicon) -> None:
        self.vocabulary = vocabulary
        self._lexicon = lexicon
        self._ordinary = ordinary
        self._everyday = set(_EVERYDAY.split())
        coins = {ticker: assets.canonical(ticker) for ticker in (*assets.NAMES, "XBT")}
        coins = {ticker: symbol for ticker, symbol in coins.items() if len(ticker) > 1}
        coins |= assets.SYMBOLS_BY_NAME
        coins |= _NICKNAMES | {symbol: symbol for symbol in vocabulary.symbols}
        named = {_key(name): Mention(Slot.COIN, symbol) for name, symbol in coins.items()}

        accounts = {_key(name): name for name in _PLATFORMS.split()}
        for account in vocabulary.accounts:
            # The tool resolves a prefix, and asks when several accounts share it.
            for start in _starts(account):
                if start not in ordinary and (start,) not in named:
                    shared = [a for a in vocabulary.accounts if start in _starts(a)]
                    accounts[(start,)] = account if len(shared) == 1 else start
        accounts |= {_key(account): account for account in vocabulary.accounts}
        self._phrases = Phrases(
            {key: Mention(Slot.ACCOUNT, name) for key, name in accounts.items()} | named
        )
        self._name_words = self._phrases.words()
        self._known = self._name_words | ordinary

    def mark(self, typed: Sequence[str]) -> Sentence:
        """The tokens in lower case and respelled, with each name replaced by its mention."""
        said = [self._respelled(token) for token in typed]
        shouting = not any(token.islower() for token in typed) and len(typed) > 2
        sentence: Sentence = []
        at = 0
        while at < len(said):
            in_capitals = typed[at].isupper() and len(typed[at]) > 1 and not shouting
            match = self._phrases.at(said, at)
            if match and (in_capitals or self._is_meant(match[0], said, at, match[1])):
                sentence.append(match[0])
                at = match[1]
                continue
            is_ticker = in_capitals and self._could_be_ticker(typed[at])
            sentence.append(
                Mention(Slot.COIN, assets.canonical(typed[at])) if is_ticker else said[at]
            )
            at += 1
        return sentence

    def _respelled(self, token: str) -> str:
        word = token.lower()
        if token.isupper() and len(token) <= 5:  # a ticker is not a typo
            return word
        respelled = respell(word, self._known)
        if respelled not in self._known:
            return self._lexicon.same_stem(word)
        if respelled in self._lexicon.filler and not set(word) <= set(respelled):
            return word  # a word that matters would vanish: "marker" is not "market"
        is_plural = word == f"{respelled}s"
        is_short_name = len(respelled) < 6 and respelled not in self._ordinary
        return word if is_short_name and not is_plural else respelled

    def _could_be_ticker(self, token: str) -> bool:
        is_word = token.lower() in self._ordinary or token in _ACRONYMS.split()
        return len(token) <= 10 and not is_word

    def _is_meant(self, name: Mention, said: Sequence[str], start: int, end: int) -> bool:
        """An everyday word is a name only where a name would stand."""
        before, after = said[max(start - 2, 0) : start], said[end : end + 1]
        if name.slot is Slot.ACCOUNT:
            if any(word not in self._ordinary for word in said[start:end]) or end - start > 1:
                return True
            is_alone = all(not word.isalnum() for word in (*before, *after))
            cued = [word for word in before if word not in ("my", "mi", "the", "el", "la")][-1:]
            return is_alone or _any_of(cued, _BEFORE_AN_ACCOUNT) or after == ["balance"]
        word = said[start]
        if word in ("sats", "satoshis"):  # after a number they are a unit, and no tool takes it
            return _any_of(before[-1:], "many my cuantos mis")
        if end - start > 1 or (word not in self._everyday and word not in self._ordinary):
            return word.isalnum() and not (end - start == 1 and word.isdigit())
        if word not in self._everyday:
            return False
        if word == "one" and after and self._lexicon.concepts(after) in (["most"], ["best"]):
            return False  # "my one biggest holding"
        if after and (
            after[0] in ("of", "de", "que", "my", "mi", "the") or self._is_name(after[0])
        ):
            return False  # "one of my", "algo que", "one bitcoin"
        if _any_of(after, _AFTER_A_COIN) or not any(w.isalnum() for w in (*before, *after)):
            return True
        follows_a_number = any(word[-1].isdecimal() for word in before[-1:])
        return follows_a_number or _any_of(before[-1:], _BEFORE_A_COIN)

    def _is_name(self, word: str) -> bool:
        return word in self._name_words and word not in self._ordinary and word.isalpha()


def _key(name: str) -> tuple[str, ...]:
    return tuple(words(name))


def _starts(account: str) -> list[str]:
    first = next(iter(words(account)), "")
    return [first[:end] for end in range(_SHORTEST_PREFIX, len(first) + 1) if first.isalpha()]


def _any_of(found: Sequence[str], cues: str) -> bool:
    return not set(found).isdisjoint(cues.split())
