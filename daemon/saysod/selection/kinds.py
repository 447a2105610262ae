"""The kinds of file that people speak of."""

from functools import lru_cache

from saysod.selection.words import fold, nearly_same_word
from saysod.workspace.stage import split_name
from saysod.workspace.tree import Entry

# Each kind's folder name, and its extensions.
_KINDS = {
    "photo": ("Images", "jpg jpeg png gif heic heif webp bmp tif tiff svg avif raw cr2 cr3 nef arw dng psd ico"),
    "video": ("Videos", "mp4 mov mkv avi webm m4v wmv mpg mpeg flv 3gp"),
    "audio": ("Audio", "mp3 wav flac m4a aac ogg opus wma aiff"),
    "pdf": ("PDFs", "pdf"),
    "word": ("Documents", "doc docx odt rtf pages"),
    "spreadsheet": ("Spreadsheets", "xls xlsx xlsm ods csv tsv numbers"),
    "presentation": ("Presentations", "ppt pptx odp key"),
    "text": ("Text", "txt md markdown rst"),
    "archive": ("Archives", "zip tar gz tgz bz2 xz zst 7z rar"),
    "code": ("Code", "py js ts jsx tsx html htm css sh c h cpp java go rs rb php sql json xml yaml yml toml ipynb"),
    "installer": ("Installers", "deb rpm appimage exe msi dmg pkg apk iso flatpak"),
    "ebook": ("Books", "epub mobi azw3 djvu"),
    "font": ("Fonts", "ttf otf woff woff2"),
}
_KIND_OF = {extension: kind for kind, (_, extensions) in _KINDS.items() for extension in extensions.split()}
_OTHER_WORDS = {
    "photo": "image picture pic foto",
    "video": "movie film clip",
    "audio": "song music recording track",
    "spreadsheet": "excel sheet workbook",
    "presentation": "powerpoint deck slide",
    "code": "script",
    "document": "doc",
}
_MEANS = {word: kind for kind, words in _OTHER_WORDS.items() for word in words.split()}
_SPELT_OUT = {"python": "py", "markdown": "md", "javascript": "js", "notebook": "ipynb"}
_DOCUMENTS = {"pdf", "word", "text"}
_SCREENSHOT_NAMES = ("screenshot", "screen shot", "screen_shot", "bildschirmfoto", "captura", "capture d", "scherm")

KINDS = (*_KINDS, "screenshot", "document", "folder")
BACKUP_EXTENSIONS = (".bak", ".backup", ".old", ".orig")


def extension_of(entry: Entry) -> str:
    """In lower case, without the dot."""
    return "" if entry.is_folder else split_name(entry.name)[1].rpartition(".")[2].lower()


def is_known_extension(extension: str) -> bool:
    return extension.lower().rpartition(".")[2] in _KIND_OF


def is_a_kind(said: str) -> bool:
    singular = said.lower().removesuffix("s")
    return singular in _KINDS or singular in _MEANS or singular in _SPELT_OUT


def kind_of(entry: Entry) -> str:
    return "folder" if entry.is_folder else _KIND_OF.get(extension_of(entry), "other")


def folder_for(entry: Entry) -> str:
    return _KINDS.get(kind_of(entry), ("Other",))[0]


@lru_cache
def respelt(said: str) -> str:
    """The kind that a typo such as "spredsheet" stands for, or else the word itself."""
    return next((word for word in (*KINDS, *_MEANS) if len(word) > 6 and nearly_same_word(said, word)), said)


def is_of_kind(entry: Entry, said: str) -> bool:
    """`said` is a kind or an extension, in the singular or plural. With a dot, it is only an extension."""
    said = said.lower().lstrip("*")
    if said.startswith("."):
        return not entry.is_folder and entry.name.lower().endswith(said)
    kind, singular = kind_of(entry), said.removesuffix("s")
    if extension_of(entry) in {said, singular, _SPELT_OUT.get(singular, "")} - {""}:
        return True
    match said if said in _KIND_OF and said not in _MEANS else _MEANS.get(singular, singular):
        case "document":
            return kind in _DOCUMENTS
        case "screenshot":
            return kind == "photo" and any(name in fold(entry.name) for name in _SCREENSHOT_NAMES)
        case meant:
            return kind == meant
