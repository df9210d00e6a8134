import json
from dataclasses import dataclass
from pathlib import Path
from typing import Optional


@dataclass
class Contact:
    name: str
    email: str
    phone: Optional[str] = None


def read_book(path):
    """The contacts of a file, sorted by name."""
    entries = json.loads(Path(path).read_text(encoding="utf-8"))
    return sorted((Contact(**entry) for entry in entries), key=lambda contact: contact.name)
