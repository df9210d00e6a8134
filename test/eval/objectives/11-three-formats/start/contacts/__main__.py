import argparse
import sys

from contacts.book import read_book
from contacts.formats import FORMATS

parser = argparse.ArgumentParser(prog="contacts")
parser.add_argument("book")
parser.add_argument("--format", choices=sorted(FORMATS), default="json")
arguments = parser.parse_args()
sys.stdout.write(FORMATS[arguments.format](read_book(arguments.book)))
