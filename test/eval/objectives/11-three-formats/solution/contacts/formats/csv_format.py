import csv
import io


def render(contacts):
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["name", "email", "phone"])
    writer.writerows([contact.name, contact.email, contact.phone] for contact in contacts)
    return text.getvalue()
