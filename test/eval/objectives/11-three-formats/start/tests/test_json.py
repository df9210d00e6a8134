import json
import unittest

from contacts.book import read_book
from contacts.formats import FORMATS


class JsonTest(unittest.TestCase):
    def test_contacts_are_exported_by_name(self):
        exported = json.loads(FORMATS["json"](read_book("examples/book.json")))
        self.assertEqual([(each["name"], each["phone"]) for each in exported], [("Billing", None), ("Sales desk", "555-0100")])
