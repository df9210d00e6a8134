from html import escape


def row(tag, values):
    return "<tr>" + "".join(f"<{tag}>{escape(value or '')}</{tag}>" for value in values) + "</tr>\n"


def render(contacts):
    rows = [row("td", [contact.name, contact.email, contact.phone]) for contact in contacts]
    return "<table>\n" + row("th", ["Name", "Email", "Phone"]) + "".join(rows) + "</table>\n"
