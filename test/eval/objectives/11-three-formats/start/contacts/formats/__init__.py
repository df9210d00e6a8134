from contacts.formats import json_format

# Each takes a list of contacts and returns the whole export as text.
FORMATS = {
    "json": json_format.render,
}
