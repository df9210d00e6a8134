from blog.text import slugify

for title, slug in {
    "Hello World": "hello-world",
    "  Why -- and how?! ": "why-and-how",
    "Crème Brûlée à la Niño": "creme-brulee-a-la-nino",
    "ÉCOLE": "ecole",
    "Top 10 tips_for 2.0": "top-10-tips-for-2-0",
    "before—after": "before-after",
    "?!": "post",
    "": "post",
}.items():
    assert slugify(title) == slug, f"slugify({title!r}) gave {slugify(title)!r}, not {slug!r}"
