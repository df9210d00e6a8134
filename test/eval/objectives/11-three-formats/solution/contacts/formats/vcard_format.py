import re


def render(contacts):
    lines = []
    for contact in contacts:
        fields = {"FN": contact.name, "EMAIL": contact.email, "TEL": contact.phone}
        escaped = [name + ":" + re.sub(r"([\\,;])", r"\\\1", value) for name, value in fields.items() if value]
        lines += ["BEGIN:VCARD", "VERSION:3.0", *escaped, "END:VCARD"]
    return "".join(line + "\r\n" for line in lines)
