"""Pages and calls that the web tests share."""

import io

from reportlab.pdfgen.canvas import Canvas

from web.internet import article, duckduckgo_results

DUCKDUCKGO = "html.duckduckgo.com/html/"

STORIES = {
    "news.test/otters": article(
        "Otters return to the Wend",
        "Otters have been seen on the river Wend for the first time since 1974, the county's wildlife trust said on "
        "Monday. Cameras at the old mill recorded a female with two cubs on eleven nights in February.",
        "The trust credits a sewage works that was rebuilt in 2021 at a cost of 14 million pounds. Trout numbers have "
        "tripled since then, and eels have come back to the upper reaches.",
        "Walkers are asked to keep dogs on a lead between the mill and the weir until the end of June. Volunteers will "
        "count the animals again in September, and the results will go to the national survey.",
    ),
    "blog.test/holts": article(
        "Building an otter holt",
        "An artificial holt gives otters a safe place to rest where banks have been cleared of trees. Ours took six "
        "people one weekend to build, from logs that the storm had left behind.",
        "The chamber should be about one metre across and must stay dry in a flood. Two entrances are needed, one of "
        "them facing the water, so that the animals can always get away.",
        "It was fourteen months before the first otter moved in. We now find fresh tracks there almost every week, and "
        "we plan to build a second holt further downstream next spring.",
    ),
    "lab.test/diet": article(
        "What river otters eat",
        "A study of 2,300 droppings from twelve rivers shows that fish make up 80 percent of the otter's diet. Frogs, "
        "crayfish and young birds account for most of the rest.",
        "Otters took slow fish such as bullheads far more often than salmon or trout. The authors conclude that the "
        "animals do little harm to angling on healthy rivers.",
        "Garden ponds were raided mainly in hard winters, when rivers ran high and cloudy. A low electric fence "
        "prevented nearly all of those losses in a trial at forty sites.",
    ),
}


def serve_stories(internet, *further_results):
    """They are also what any search finds, after `further_results`."""
    for url, page in STORIES.items():
        internet.serve(url, page)
    internet.serve(DUCKDUCKGO, duckduckgo_results(*further_results, *(f"https://{url}" for url in STORIES)))


def pdf(text):
    canvas = Canvas(file := io.BytesIO())
    canvas.drawString(72, 720, text)
    canvas.save()
    return file.getvalue()


def read(*urls):
    return {"verb": "web_read", "urls": urls}


def save(*urls, **arguments):
    return {"verb": "web_save", "urls": urls, **arguments}


def search(query="otters", **arguments):
    return {"verb": "web_search", "query": query, **arguments}


def research(query="otters", **arguments):
    return {"verb": "web_research", "query": query, **arguments}


def details(card):
    return [(detail.label, detail.text) for detail in card.action.details if detail.label != "Scripts"]
