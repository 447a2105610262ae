"""More examples, made by saying the same chores in many ways.

One word such as "always" is all that tells a rule from a one-off request. The planner's learners pick that up only
from examples that differ in nothing else.
"""

from collections.abc import Iterator
from itertools import cycle

# A noun, what to do to {}, what is to become of them, and the call. In the call, NOUN is the noun as it was said.
_CHORES = """
PDF | move {} to Read Later | go to Read Later | move(kind="pdf", to="Read Later")
warranty card | file {} under Home | be filed under Home | move(named="NOUN", to="Home")
image | sort {} into Pics by year | be sorted into Pics by year | organise(kind="photo", into="Pics", by="{year}")
iso file | trash {} | go in the trash | trash(kind="iso")
spreadsheet | copy {} to the Vault folder | be copied to the Vault folder | copy(kind="spreadsheet", to="Vault")
zip | extract {} | get extracted | unzip(kind="zip")
video | put {} in Watchlist | go in Watchlist | move(kind="video", to="Watchlist")
Word doc | convert {} to PDF | be converted to PDF | convert(kind="word", format="pdf")
estimate | add the date to the start of {} | get the date at the start | rename(named="NOUN", prefix="{date}")
screenshot | stick {} in the Grabs folder | end up in the Grabs folder | move(kind="screenshot", to="Grabs")
file | organise {} by type | be organised by type | organise(all, by="{kind}")
tax return | file {} in Money by year | be filed in Money by year | organise(named="NOUN", into="Money", by="{year}")
installer | delete {} | be deleted | trash(kind="installer")
mp3 | send {} to Songs | be sent to Songs | move(kind="mp3", to="Songs")
agreement | back {} up to Safekeeping | be backed up to Safekeeping | copy(named="NOUN", to="Safekeeping")
photo | rename {} to the capture date | be named after the capture date | rename(kind="photo", to="{taken}")
csv | drop {} into Datasets | land in Datasets | move(kind="csv", to="Datasets")
file over 50 MB | shift {} to Heavy | be moved to Heavy | move(larger="50 MB", to="Heavy")
PowerPoint | move {} into Talks | be moved into Talks | move(kind="presentation", to="Talks")
text file | get rid of {} | be thrown away | trash(kind="text")
worksheet | put {} in School/Maths | be put in School/Maths | move(named="NOUN", to="School/Maths")
credit card statement | put {} in Cards | be put in Cards | move(named="NOUN", to="Cards")
log | zip {} up | be zipped up | zip(kind="log")
gas bill | file {} in Bills by year | be filed in Bills by year | organise(named="NOUN", into="Bills", by="{year}")
expense claim | zip up {} | get zipped | zip(named="NOUN")
Excel file | move {} to Numbers | go to Numbers | move(kind="spreadsheet", to="Numbers")
picture | group {} by month | be grouped by month | organise(kind="photo", by="{year}-{month}")
"""

# In braces: {one} is "a PDF" and {many} is "PDFs". The others are the chore, done to what they name.
_ONCE = """
{the}
please {any}
Can you {all}?
{every}
Any {many} in here should {become}
If there are any {many}, {them}
I just downloaded some {many}, {them}
Right now, {the}
"""
_WATCHING = """
Going forward, {bare}
going forward {many} should {become}
From now on, {bare}
From now on {many} should {become}
from here on out, {any}
In future, {any}
Always {bare}
{many} should always {become}
Automatically {bare}
{new} automatically
{incoming}
Incoming {many} should {become}
{future}
{bare} as they arrive
{bare} when they come in
{bare} the moment they appear
Any new {noun} that lands here should {become}
If {one} shows up, {it}
if I ever download {one}, {it}
If any more {many} arrive, {them}
When {one} comes in, {it}
When I save {one} to this folder, {it}
when {many} get added, {them}
Whenever {one} is dropped here, {it}
Anytime I get {one}, {it}
Every time {one} turns up, {it}
As soon as {one} hits this folder, {it}
Watch for {many} and {them}
Watch this folder and {new}
Keep an eye out for {many} and {them}
Set it up so that {many} {become}
Make sure new {many} always {become}
New rule: {bare}
I keep getting {many}. From now on {them}
{new}, and keep doing it
"""
# Each is followed by the arguments of `every`.
_SCHEDULED = """
Mondays: {the} | period="monday"
On Fridays, {the} | period="friday"
{the} on Sundays | period="sunday"
{all} every Tuesday | period="tuesday"
Each Thursday, {any} | period="thursday"
every Saturday morning {the} | period="saturday", part="morning"
Every Wednesday at 4pm, {the} | period="wednesday", time="4pm"
{the} every Sunday at 20:00 | period="sunday", time="20:00"
{the} daily | period="day"
Nightly, {the} | period="day", part="night"
{the} every morning | period="day", part="morning"
Each evening {any} | period="day", part="evening"
Every day at 6:45 {the} | period="day", time="6:45"
At 9 pm each night, {the} | period="day", time="9 pm"
Twice a day, {the} | period="hour", count=12
Weekdays at 5pm, {the} | period="weekday", time="5pm"
{the} once a week | period="week"
{the} monthly | period="month"
On the 20th of the month, every month, {the} | period="month", date=20
On the first of each month {the} | period="month"
{the} at the end of each month | period="month-end"
Once an hour, {any} | period="hour"
"""


def crossed() -> str:
    chores = cycle(line.split(" | ") for line in _CHORES.strip().splitlines())
    return "\n".join(_said(frame, trigger, next(chores)) for frame, trigger in _frames())


def _frames() -> Iterator[tuple[str, str]]:
    for frames, chores_each, trigger in (
        (_ONCE, 9, ""),
        (_WATCHING, 5, "whenever(); "),
        (_SCHEDULED, 4, "every({}); "),
    ):
        for line in frames.strip().splitlines():
            frame, _, arguments = line.partition(" | ")
            yield from [(frame, trigger.format(arguments))] * chores_each


def _said(frame: str, trigger: str, chore: list[str]) -> str:
    noun, doing, become, call = chore
    many = noun.replace("file ", "files ") if "file " in noun else f"{noun}s"
    objects = {word: f"{word} {many}" for word in ("the", "any", "all", "new", "incoming", "future")}
    objects |= {"bare": many, "every": f"every {noun}", "it": "it", "them": "them"}
    one = f"{'an' if noun[0] in 'aeiouE' or noun == 'mp3' else 'a'} {noun}"
    chores = {name: doing.format(files) for name, files in objects.items()}
    request = frame.format(one=one, noun=noun, many=many, become=become, **chores)
    return f"{request}\n  {trigger}{call.replace('NOUN', many if many in request else noun)}"
