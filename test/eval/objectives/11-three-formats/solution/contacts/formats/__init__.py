from contacts.formats import csv_format, html_format, json_format, vcard_format

# Each takes a list of contacts and returns the whole export as text.
FORMATS = {
    "csv": csv_format.render,
    "html": html_format.render,
    "json": json_format.render,
    "vcard": vcard_format.render,
}
