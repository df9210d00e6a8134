import unittest

from blog.text import excerpt, reading_minutes


class TextTest(unittest.TestCase):
    def test_a_long_post_is_cut(self):
        self.assertEqual(excerpt("one two three", words=2), "one two…")

    def test_reading_time_is_rounded_up(self):
        self.assertEqual(reading_minutes("word " * 201), 2)
