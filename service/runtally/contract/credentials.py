"""Finds what looks like a credential in a blueprint or in test output, and masks it.

Every pattern starts at a boundary and repeats possessively, so a search takes linear time.
"""

import re
from collections.abc import Iterator
from typing import Any

MASK = "[masked]"

Path = tuple[str | int, ...]

_START = r"(?<![A-Za-z0-9_-])"
_PRIVATE_KEY = re.compile(
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?s:.*?)(?:-----END [A-Z ]{1,50}-----|\Z)"
)
_KNOWN_FORMAT = re.compile(
    rf"{_START}eyJ[\w-]{{8,}}+\.[\w-]{{2,}}+\.[\w-]*+"  # a JSON Web Token
    r"|hooks\.slack\.com/services/[\w/]{20,}+"
    r"|(?<![A-Za-z0-9])(?:"
    r"sk-(?=[\w-]{0,40}?(?:\d|[A-Za-z]{16}))[\w-]{16,}+"  # OpenAI, Anthropic
    r"|[sr]k_(?:live|test)_\w{10,}+|whsec_\w{20,}+"  # Stripe
    r"|gh[pousr]_[A-Za-z0-9]{20,}+|github_pat_\w{20,}+|glpat-[\w-]{20,}+"
    r"|(?:AKIA|ASIA)[A-Z0-9]{16,}+"  # AWS
    r"|AIza[\w-]{30,}+|ya29\.[\w-]{20,}+"  # Google
    r"|(?:xox[abeprs]|xapp)-[\w-]{10,}+"  # Slack
    r"|(?:hf|npm|gsk)_[A-Za-z0-9]{30,}+|pypi-AgE[\w-]{30,}+"
    r"|rt_[0-9a-f]{32}_[0-9a-f]{48,64}"  # runtally
    r"|SG\.[\w-]{16,64}+\.[\w-]{16,}+"  # SendGrid
    r")",
    re.ASCII,
)
_SECRET_WORD = (
    r"(?:(?:api|access|secret|private|auth|signing|encryption|account)[ _-]?key"
    r"|pass(?:word|wd|phrase)|pwd|secret|token|credentials?)"
)
_SECRET_NAME = re.compile(rf"{_SECRET_WORD}s?\Z", re.IGNORECASE)
_PASSWORD_NAME = re.compile(r"pass|pwd", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://[^\s:/@]*+:(?P<value>[^\s/]{1,200})@")
_AUTH_HEADER = re.compile(rf"{_START}(?:Bearer|Basic) ++(?P<value>[\w.~+/=-]{{12,}}+)", re.I | re.A)
_ASSIGNMENT = re.compile(
    rf"""(?P<name>{_SECRET_WORD})(?:\\?["'])?(?: {{0,3}}[:=] {{0,3}}| is )"""
    r"""(?P<quote>[b\\]?["'`])?(?P<value>[^\s"'`,;&]{6,}+)""",
    re.IGNORECASE,
)
# Values that are not credentials: a variable, a lookup, a blank to fill in, or a type name.
_PLACEHOLDER = re.compile(
    r"\$[{(]|\$[A-Za-z_]+\Z|\$[A-Z0-9_]+\Z|[<{\[%]|[A-Z][A-Z0-9]*+(?>_[A-Z0-9]++)++\Z|[*xX.]+\Z"
    r"|(?i:(?:env|vault|secrets?|ssm|arn|file)[:./]|\w+://|os\.|process\.env|your[ _-]"
    r"|(?:optional|list|dict|secretstr|str|string|integer|number|boolean|object|required|redacted"
    r"|password|oauth2?)\b(?![\w!@#-]))"
)
_WORDS = re.compile(r"(?>[A-Z]?[a-z]{2,15}+(?:\d{0,3}[_./-]|(?=[A-Z])|\d?\Z))++")
_VALUE_FIELDS = ("default", "example", "examples", "const", "value")
_MAX_LEARNED_SECRETS = 256
# The rest of `==`, `=>`, `::` or `:=`, a null, a call, a subscript, or a source location.
_EXPRESSION = re.compile(
    r"[=>:(]|(?:None|null|nil)\b|[A-Za-z_][\w.]*+(?:[(\[]|::|->)|[\w./-]+\.[a-z]{1,4}:\d"
)
_DIRECTORY = re.compile(r"/|[A-Za-z]:\\")
# Every match of the patterns above, but for a private key, has one of these in lower case.
_HINTS = (
    *("key", "passw", "passph", "pwd", "secret", "token", "credential", "@", "bearer ", "basic "),
    *("eyj", "hooks.slack", "sk-", "k_live_", "k_test_", "whsec_", "ghp_", "gho_", "ghu_", "ghs_"),
    *("ghr_", "github_pat_", "glpat-", "akia", "asia", "aiza", "ya29.", "xox", "xapp-", "hf_"),
    *("npm_", "gsk_", "pypi-age", "rt_", "sg."),
)


def mask_secrets(document: Any) -> tuple[Any, list[Path]]:
    """Returns a copy with the credentials in keys and values masked, and their paths."""
    first = _Masker(known=set())
    masked = first.tree(document, (), "")
    if not first.learned:
        return masked, list(first.paths)
    # A password that was detected by its field name may also appear elsewhere, unlabelled.
    second = _Masker(known=first.learned)
    return second.tree(document, (), ""), list(second.paths)


def mask_text(text: str) -> str:
    """Masks the credentials in a test's message or output. Source code in it stays readable."""
    text = _PRIVATE_KEY.sub(MASK, text)
    masker, pieces, position = _Masker(known=set(), has_code=True), [], 0
    for start, end in sorted(set(_hinted_lines(text))):
        pieces += [text[position:start], masker.text(text[start:end])]
        position = end
    if not pieces:
        return text
    return _Masker(known=masker.learned).hide_known("".join([*pieces, text[position:]]))


def _hinted_lines(text: str) -> Iterator[tuple[int, int]]:
    """Yields the spans of lines that may hold a credential. The patterns are too slow for all."""
    lowered = text.replace("\u0130", "i").lower()  # the one letter whose lower case is longer
    for hint in filter(lowered.__contains__, _HINTS):
        end = 0
        while (found := lowered.find(hint, end)) >= 0:
            end = lowered.find("\n", found) + 1 or len(text)
            yield lowered.rfind("\n", 0, found) + 1, end


class _Masker:
    def __init__(self, known: set[str], *, has_code: bool = False) -> None:
        self.has_code = has_code
        self.known = sorted(known, key=lambda secret: (-len(secret), secret))
        self.learned: set[str] = set()
        self.paths: dict[Path, None] = {}

    def tree(self, value: Any, path: Path, field: str) -> Any:
        """Returns a masked copy of `value`. `field` is the name of the field that holds it."""
        if isinstance(value, dict):
            return self._mapping(value, path, field)
        if isinstance(value, list):
            return [self.tree(item, (*path, index), field) for index, item in enumerate(value)]
        if not isinstance(value, str) and type(value) is not int:
            return value
        text = str(value)
        named = _SECRET_NAME.search(field[-30:])
        # In a map of parameters to their types, `password: Credential` is not a password.
        is_type = path[-2:-1] == ("parameters",)
        if named and _is_credential(text, lax=not is_type and _may_be_words(named[0], text)):
            masked = self._learn(text)
        else:
            masked = self.text(text)
        if masked == text:
            return value
        self.paths[path] = None
        return masked

    def _mapping(self, mapping: dict[str, Any], path: Path, field: str) -> dict[str, Any]:
        name = mapping.get("name")
        owner = name if isinstance(name, str) else field
        masked = {}
        for index, (key, item) in enumerate(mapping.items()):
            safe_key = self.text(key)
            if safe_key != key:
                if safe_key in masked or safe_key in mapping:
                    safe_key += f" {index}"
                self.paths[(*path, safe_key)] = None
            item_field = owner if key in _VALUE_FIELDS else key
            masked[safe_key] = self.tree(item, (*path, safe_key), item_field)
        return masked

    def text(self, text: str) -> str:
        text = _KNOWN_FORMAT.sub(MASK, _PRIVATE_KEY.sub(MASK, text))
        text = _URL_PASSWORD.sub(lambda m: self._value(m, not _PLACEHOLDER.match(m["value"])), text)
        text = _AUTH_HEADER.sub(lambda m: self._value(m, _is_credential(m["value"])), text)
        return self.hide_known(_ASSIGNMENT.sub(self._assignment, text))

    def hide_known(self, text: str) -> str:
        for secret in self.known:
            text = text.replace(secret, MASK)
        return text

    def _assignment(self, match: re.Match[str]) -> str:
        is_code = self.has_code and _is_code(match)
        return self._value(match, not is_code and _is_assigned_credential(match))

    def _value(self, match: re.Match[str], is_secret: bool) -> str:
        if not is_secret:
            return match[0]
        before = match.string[match.start() : match.start("value")]
        after = match.string[match.end("value") : match.end()]
        return before + self._learn(match["value"]) + after

    def _learn(self, secret: str) -> str:
        secret = secret.strip().rstrip(".")
        # Searching for a short password, or an ordinary word, would mask unrelated text.
        distinctive = len(secret) >= 7 and (secret[-1].isdigit() or not _WORDS.fullmatch(secret))
        if distinctive and len(self.learned) < _MAX_LEARNED_SECRETS:
            self.learned.add(secret)
        return MASK


def _is_password(name: str) -> bool:
    return _PASSWORD_NAME.match(name) is not None


def _may_be_words(field: str, value: str) -> bool:
    """Whether this field's credential could consist of ordinary words.

    People choose passwords and secrets, but `token` and `credentials` often hold a type's name.
    """
    may_be_type_name = field.lower().startswith(("token", "credential"))
    return _is_password(field) or (not may_be_type_name and len(value) >= 12)


def _is_credential(value: str, *, lax: bool = False) -> bool:
    """Whether a value is long and unlike words, as keys are. With `lax`, words count too."""
    value = value.strip()
    if (
        len(value) < (4 if lax else 8)
        or len(value.split(maxsplit=1)) > 1
        or _PLACEHOLDER.match(value)
    ):
        return False
    if lax:
        return value.lower() not in ("none", "null", "true", "false")
    return not value.isdigit() and not _WORDS.fullmatch(value)


def _is_assigned_credential(match: re.Match[str]) -> bool:
    """Whether a match assigns a credential: `password=word`, but not "password is required"."""
    value = match["value"].rstrip(".!?):")
    if _is_password(match["name"]) and (
        "=" in match.string[match.end("name") : match.start("value")]
        or any(character.isdigit() for character in value)
    ):
        return _is_credential(value, lax=True)
    return _is_credential(value)


def _is_code(match: re.Match[str]) -> bool:
    """Whether a match is a line of a traceback, such as `token = login(user)`, or `PWD=/src`."""
    value = match["value"]
    if match["name"].lower() == "pwd" and _DIRECTORY.match(value):
        return True
    if match.string.endswith("PublicKey", 0, match.start()):  # in a .NET assembly's name
        return True
    if match["quote"]:
        return False
    if _EXPRESSION.match(value):
        return True
    # A variable is assigned with spaces, or passed as an argument. `password=word` is neither.
    variable = value.rstrip(")]}:")
    before = match.string[match.start("value") - 1]
    after = match.string[match.end() : match.end() + 1]
    is_operand = before == " " or after == "," or variable != value
    has_digit = any(character.isdigit() for character in variable)
    return is_operand and not has_digit and _WORDS.fullmatch(variable.lstrip("_")) is not None
