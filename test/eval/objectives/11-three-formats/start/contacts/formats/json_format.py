import json
from dataclasses import asdict


def render(contacts):
    return json.dumps([asdict(contact) for contact in contacts], indent=2) + "\n"
