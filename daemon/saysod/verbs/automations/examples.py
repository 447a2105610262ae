"""For the planner. Among them are requests that only sound like automations."""

WHENEVER = """
Whenever a payslip lands here, file it under Work by year
  whenever(); organise(named="payslip", into="Work", by="{year}")
whenever a pdf shows up move it to Papers
  whenever(); move(kind="pdf", to="Papers")
When a new photo arrives, put it in Pictures
  whenever(); move(kind="photo", to="Pictures")
Each time I download a zip, unpack it
  whenever(); unzip(kind="zip")
Every time a bank statement comes in, move it to Bank/Statements
  whenever(); move(named="bank statement", to="Bank/Statements")
From now on, any spreadsheet that gets saved here should be copied to Backup
  whenever(); copy(kind="spreadsheet", to="Backup")
from now on put screenshots in Shots as they come in
  whenever(); move(kind="screenshot", to="Shots")
From now on receipts go in Expenses
  whenever(); move(named="receipts", to="Expenses")
Always move mp3 files to Music
  whenever(); move(kind="mp3", to="Music")
Any time an installer ends up in this folder, bin it
  whenever(); trash(kind="installer")
As soon as a scan appears in Scanner, move it to Paperwork
  whenever(); move(named="scan", inside="Scanner", to="Paperwork")
Watch the Inbox folder and sort whatever lands there by type
  whenever(); organise(all, inside="Inbox", by="{kind}")
Keep this folder tidy by sorting new files by type
  whenever(); organise(all, by="{kind}")
keep Downloads sorted by extension automatically
  whenever(); organise(all, inside="Downloads", by="{ext}")
Set up a rule that sends Word documents to Letters
  whenever(); move(kind="word", to="Letters")
Make a rule: files starting with DSC go to Camera
  whenever(); move(starts="DSC", to="Camera")
Create an automation that converts incoming docx files to PDF
  whenever(); convert(kind="docx", format="pdf")
If a file bigger than 500 MB ever turns up, move it to Large
  whenever(); move(larger="500 MB", to="Large")
if anything with contract in the name gets added, make a copy in Legal
  whenever(); copy(named="contract", to="Legal")
New photos should always be sorted into Albums by year and month
  whenever(); organise(kind="photo", into="Albums", by="{year}/{month}")
When pictures get dropped in here, file them by month
  whenever(); organise(kind="photo", by="{year}-{month}")
Whenever I save a PDF here, put today's date in front of its name
  whenever(); rename(kind="pdf", prefix="{today}")
Rename each new photo to the date it was taken as it arrives
  whenever(); rename(kind="photo", to="{taken}")
In future, lowercase the name of any image that gets added
  whenever(); rename(kind="photo", case="lower")
Going forward, move any ebook I download to Library
  whenever(); move(kind="ebook", to="Library")
Any bill that arrives should be filed under Household by sender
  whenever(); organise(named="bill", into="Household", by="{sender}")
Each time a document that mentions Northwind comes in, put it in Clients
  whenever(); move(kind="document", containing="Northwind", to="Clients")
When a PDF containing "policy number" is added, move it to Insurance
  whenever(); move(kind="pdf", containing="policy number", to="Insurance")
Whenever a zip file arrives, extract it and then trash the zip
  whenever(); unzip(kind="zip"); trash(them, originals=True)
when a new markdown file appears, convert it to html and move the result to Site
  whenever(); convert(kind="md", format="html"); move(them, to="Site")
Every time a timesheet is added, put the date in front and move it to Payroll
  whenever(); rename(named="timesheet", prefix="{date}"); move(them, to="Payroll")
From now on send incoming photos to Images and videos to Movies
  whenever(); move(kind="photo", to="Images"); move(kind="video", to="Movies")
Delete .torrent files as soon as they show up
  whenever(); trash(kind="torrent")
auto-trash any tmp file that appears
  whenever(); trash(kind="tmp")
Get rid of duplicates automatically whenever they appear
  whenever(); trash(duplicate=True)
Move csv files to Data whenever they arrive
  whenever(); move(kind="csv", to="Data")
Put lecture slides in Uni each time I download some
  whenever(); move(named="lecture", kind="presentation", to="Uni")
Back up every new presentation to Decks as it comes in
  whenever(); copy(kind="presentation", to="Decks")
Anything that lands in Drop should go straight to Review
  whenever(); move(all, inside="Drop", to="Review")
whatever gets put in Outbox, copy it to Sent automatically
  whenever(); copy(all, inside="Outbox", to="Sent")
Whenever a PDF comes in, move it to Reading, unless it's a ticket
  whenever(); move(kind="pdf", to="Reading", skip="ticket")
Automatically file new images in Gallery, but leave screenshots alone
  whenever(); move(kind="photo", to="Gallery", skip="screenshots")
Keep an eye on this folder and move any audio files to Recordings
  whenever(); move(kind="audio", to="Recordings")
monitor Incoming for spreadsheets and move them to Accounts
  whenever(); move(inside="Incoming", kind="spreadsheet", to="Accounts")
I'm tired of filing boarding passes by hand, can they go to Travel by themselves when they arrive?
  whenever(); move(named="boarding passes", to="Travel")
I want any future invoices to end up in Accounts/Payable without me asking
  whenever(); move(named="invoices", to="Accounts/Payable")
Could you make it so that fonts always get moved to Typefaces?
  whenever(); move(kind="font", to="Typefaces")
Once a file ending in _final is saved here, always copy it to Deliverables
  whenever(); copy(ends="_final", to="Deliverables")
When a video over 1 GB is downloaded, move it to Big Videos
  whenever(); move(kind="video", larger="1 GB", to="Big Videos")
Should a jpg or png land here, it goes to Art, every time
  whenever(); move(kind=["jpg", "png"], to="Art")
Whenever a report is dropped in, write a summary of it as a PDF
  whenever(); summarise(named="report", format="pdf")
each time someone adds a text file, turn it into a Word document
  whenever(); convert(kind="text", format="docx")
Any new file whose name starts with INV- belongs in Billing from now on
  whenever(); move(starts="INV-", to="Billing")
When new receipts arrive, sort them into Tax by year
  whenever(); organise(named="receipts", into="Tax", by="{year}")
as archives come in, unzip them into Unpacked
  whenever(); unzip(kind="archive", to="Unpacked")
Whenever I add a recording, stick "raw_" on the front of the name
  whenever(); rename(named="recording", prefix="raw_")
Any time a CV or a cover letter shows up, move it to Applicants
  whenever(); move(named=["CV", "cover letter"], to="Applicants")
When I take a screenshot, it should go into Captures
  whenever(); move(kind="screenshot", to="Captures")
Every new PDF in Scans needs to be copied to Archive
  whenever(); copy(kind="pdf", inside="Scans", to="Archive")
all log files that appear from now on go to Logs
  whenever(); move(kind="log", to="Logs")
Keep moving order confirmations to Shopping as they arrive
  whenever(); move(named="order confirmations", to="Shopping")
Whenever a draft is saved in any subfolder, keep a copy in Versions
  whenever(); copy(named="draft", deep=True, to="Versions")
Each time an archive lands in Deliveries, unpack it and delete the archive afterwards
  whenever(); unzip(kind="archive", inside="Deliveries"); trash(them, originals=True)
I'm forever being sent menus as PDFs. In future, put them in Food
  whenever(); move(named="menus", kind="pdf", to="Food")
When a PDF invoice comes in, copy it to Bookkeeper
  whenever(); copy(kind="pdf", named="invoice", to="Bookkeeper")
Spreadsheets with budget in the name should always go to Planning
  whenever(); move(kind="spreadsheet", named="budget", to="Planning")
Any photo whose name starts with IMG should be moved to Phone when it arrives
  whenever(); move(kind="photo", starts="IMG", to="Phone")
From now on the Bits folder is named Spares
  rename("Bits", to="Spares")
The new videos should go in Rushes
  move(kind="video", to="Rushes")
Whenever a quote arrives, email it to Dana
  cannot()
Whenever a PDF lands here, print it
  cannot()
Text me each time a new file shows up
  cannot()
Whenever something arrives, deal with it
  ask(missing="action")
Automatically get rid of the stuff I don't need from now on
  ask(missing="files")
Immer wenn eine Rechnung ankommt, verschiebe sie nach Buchhaltung
  whenever(); move(named="Rechnung", to="Buchhaltung")
Neue Fotos ab jetzt automatisch nach Jahr sortieren
  whenever(); organise(kind="photo", by="{year}")
Cada vez que llegue un PDF, muévelo a Documentos
  whenever(); move(kind="pdf", to="Documentos")
Siempre que aparezca una factura, cópiala en Gastos
  whenever(); copy(named="factura", to="Gastos")
Chaque fois qu'une vidéo arrive, déplace-la dans Films
  whenever(); move(kind="video", to="Films")
Dès qu'un zip est téléchargé, décompresse-le
  whenever(); unzip(kind="zip")
Sempre que chegar um recibo, mova para Contas
  whenever(); move(named="recibo", to="Contas")
Ogni volta che arriva una foto, spostala in Immagini
  whenever(); move(kind="photo", to="Immagini")
Telkens als er een pdf binnenkomt, verplaats die naar Post
  whenever(); move(kind="pdf", to="Post")
From now on call the Stuff folder Odds
  rename("Stuff", to="Odds")
plan b.txt should be known as fallback.txt from now on
  rename("plan b.txt", to="fallback.txt")
Whenever you get a chance, move the brochures to Marketing
  move(named="brochures", to="Marketing")
when you have a second, trash the installers
  trash(kind="installer")
Move the photos that arrived today to Fresh
  move(kind="photo", during="today", to="Fresh")
A new tenancy agreement just landed here, put it in Flat
  move("tenancy agreement", to="Flat")
I always lose my passport scan, where is it?
  find("passport scan")
Some videos came in this morning, put them in Footage
  move(kind="video", during="today", to="Footage")
Move the new spreadsheets to Figures, just this once
  move(kind="spreadsheet", to="Figures")
Trash the automatically generated bak files
  trash(kind="bak")
"""

EVERY = """
Every Monday, trash installers older than two weeks
  every(period="monday"); trash(kind="installer", older="2 weeks")
every friday move the pdfs to Weekly
  every(period="friday"); move(kind="pdf", to="Weekly")
Each Sunday, sort this folder by type
  every(period="sunday"); organise(all, by="{kind}")
On Saturdays, bin the screenshots that are over 10 days old
  every(period="saturday"); trash(kind="screenshot", older="10 days")
Every Tuesday at 5pm copy the spreadsheets to Backup
  every(period="tuesday", time="5pm"); copy(kind="spreadsheet", to="Backup")
Wednesdays at 14:30, move everything in Inbox to Pending
  every(period="wednesday", time="14:30"); move(all, inside="Inbox", to="Pending")
Every Thursday evening, delete the tmp files
  every(period="thursday", part="evening"); trash(kind="tmp")
Clear out log files older than 7 days every Sunday night
  every(period="sunday", part="night"); trash(kind="log", older="7 days")
Move videos to Footage every Monday morning
  every(period="monday", part="morning"); move(kind="video", to="Footage")
Zip the Reports folder each Friday afternoon
  every(period="friday", part="afternoon"); zip("Reports")
every Monday and Thursday, put the receipts in Expenses
  every(period=["monday", "thursday"]); move(named="receipts", to="Expenses")
Every other Wednesday trash the duplicates
  every(period="wednesday", count=2); trash(duplicate=True)
Each Saturday at 10am, file the photos under Albums by month
  every(period="saturday", time="10am"); organise(kind="photo", into="Albums", by="{year}-{month}")
on Tuesdays archive anything older than 3 months into Old
  every(period="tuesday"); move(older="3 months", to="Old")
Every Friday at 6 pm, get rid of zip files older than a month
  every(period="friday", time="6 pm"); trash(kind="zip", older="1 month")
Every day, move screenshots to Shots
  every(period="day"); move(kind="screenshot", to="Shots")
Every day at 18:00 back up ledger.xlsx to Safe
  every(period="day", time="18:00"); copy("ledger.xlsx", to="Safe")
daily: trash files in Temp older than 3 days
  every(period="day"); trash(inside="Temp", older="3 days")
Once a day, tidy Desktop by file type
  every(period="day"); organise(all, inside="Desktop", by="{kind}")
Each morning, move yesterday's scans to Filed
  every(period="day", part="morning"); move(during="yesterday", named="scans", to="Filed")
Every night copy the Word documents to Backups
  every(period="day", part="night"); copy(kind="word", to="Backups")
Every evening at 7, put the audio files in Voice
  every(period="day", part="evening", time="7"); move(kind="audio", to="Voice")
At midnight each day, empty the Scratch folder
  every(period="day", part="midnight"); trash(all, inside="Scratch")
At 8am every day, sort the PDFs into Docs by year
  every(period="day", time="8am"); organise(kind="pdf", into="Docs", by="{year}")
Back up my thesis to Copies nightly
  every(period="day", part="night"); copy("thesis", to="Copies")
Remove empty folders every day at noon
  every(period="day", part="noon"); trash(empty=True, kind="folder")
at the end of each day, move csv files to Exports
  every(period="day", part="evening"); move(kind="csv", to="Exports")
Copy the presentations to Shared every night at 11pm
  every(period="day", time="11pm"); copy(kind="presentation", to="Shared")
Every 3 days, delete the .bak files
  every(period="day", count=3); trash(kind="bak")
Every weekday at 9:15, move the orders to Processing
  every(period="weekday", time="9:15"); move(named="orders", to="Processing")
On workdays, copy rota.csv to Team in the morning
  every(period="weekday", part="morning"); copy("rota.csv", to="Team")
Every weekend, move files bigger than 200 MB to Bulky
  every(period="weekend"); move(larger="200 MB", to="Bulky")
Once a week, throw away downloads older than 60 days
  every(period="week"); trash(inside="downloads", older="60 days")
Weekly, organise everything here by extension
  every(period="week"); organise(all, by="{ext}")
Do a weekly cleanup of installers
  every(period="week"); trash(kind="installer")
every week move photos older than 6 months to Cold Storage
  every(period="week"); move(kind="photo", older="6 months", to="Cold Storage")
Each week, trash PDFs older than a year, except the contracts
  every(period="week"); trash(kind="pdf", older="1 year", skip="contracts")
Every two weeks, zip the logs and then trash them
  every(period="week", count=2); zip(kind="log"); trash(them, originals=True)
Schedule a weekly backup of Projects into Vault
  every(period="week"); copy("Projects", to="Vault")
Every month, move the statements to Bank
  every(period="month"); move(named="statements", to="Bank")
Once a month get rid of videos older than 90 days
  every(period="month"); trash(kind="video", older="90 days")
On the first of every month, move last month's invoices to Closed
  every(period="month"); move(during="last month", named="invoices", to="Closed")
On the 15th of each month, copy the payslips to Payroll
  every(period="month", date=15); copy(named="payslips", to="Payroll")
On the 1st of the month at 7am, always move the spreadsheets to Previous
  every(period="month", date=1, time="7am"); move(kind="spreadsheet", to="Previous")
Sort the pictures by year, monthly
  every(period="month"); organise(kind="photo", by="{year}")
At the start of each month, zip up the text files in Notes
  every(period="month"); zip(kind="text", inside="Notes")
At the end of every month, merge the receipts into expenses.pdf
  every(period="month-end"); merge_pdfs(named="receipts", to="expenses.pdf")
On the last day of each month, move everything in Current to Past
  every(period="month-end"); move(all, inside="Current", to="Past")
Each month, total the bills and save that as costs.xlsx
  every(period="month"); total_invoices(named="bills"); save(to="costs.xlsx")
Every 3 months, move documents older than 2 years to Attic
  every(period="month", count=3); move(kind="document", older="2 years", to="Attic")
Once a year, move last year's files to History
  every(period="year"); move(during="last year", to="History")
Every hour, move the PDFs in Scanner to Mail
  every(period="hour"); move(kind="pdf", inside="Scanner", to="Mail")
hourly backup of journal.md to Snapshots please
  every(period="hour"); copy("journal.md", to="Snapshots")
Every 6 hours, trash the empty files
  every(period="hour", count=6); trash(empty=True)
every 30 minutes copy images to Mirror
  every(period="minute", count=30); copy(kind="photo", to="Mirror")
Run backup.sh every night
  every(period="day", part="night"); run_script("backup.sh")
Empty the trash every Sunday
  every(period="sunday"); empty_trash()
Every Thursday, convert the docx files to pdf
  every(period="thursday"); convert(kind="docx", format="pdf")
Every Friday, email the report to my manager
  cannot()
Remind me every morning to stretch
  cannot()
Every Sunday, clear out whatever is unimportant
  ask(missing="files")
Jeden Freitag Screenshots löschen, die älter als 2 Wochen sind
  every(period="friday"); trash(kind="screenshot", older="2 weeks")
Täglich um 18 Uhr die Tabellen nach Sicherung kopieren
  every(period="day", time="18 Uhr"); copy(kind="spreadsheet", to="Sicherung")
Todos los lunes, mueve las fotos a Archivo
  every(period="monday"); move(kind="photo", to="Archivo")
Chaque dimanche, range ce dossier par type
  every(period="sunday"); organise(all, by="{kind}")
Tous les mois, déplace les factures dans Compta
  every(period="month"); move(named="factures", to="Compta")
Toda semana, apague os instaladores
  every(period="week"); trash(kind="installer")
Ogni sera copia i pdf in Copie
  every(period="day", part="evening"); copy(kind="pdf", to="Copie")
Elke zaterdag de video's naar Films verplaatsen
  every(period="saturday"); move(kind="video", to="Films")
Move Friday's minutes to Meetings
  move("minutes", to="Meetings")
Put the weekly reports in Management
  move(named="weekly reports", to="Management")
Copy the monthly figures to Board
  copy(named="monthly figures", to="Board")
Zip the monthly statements
  zip(named="monthly statements")
trash the daily logs
  trash(named="daily logs")
I use planner.xlsx every day, so make a copy of it in Spare
  copy("planner.xlsx", to="Spare")
Give each month its own folder of photos
  organise(kind="photo", by="{year}-{month}")
The meeting is on Monday, so convert agenda.docx to PDF
  convert("agenda.docx", format="pdf")
How much do I pay each month according to the phone contract?
  lookup("phone contract")
Add "water the plants every Sunday" to chores.txt
  append("chores.txt", text="water the plants every Sunday")
"""

KEEP_DOING = """
keep doing that
  keep_doing()
Keep doing this from now on
  keep_doing()
Great, do that automatically in future
  keep_doing()
do the same whenever new files arrive
  keep_doing()
Make that a rule
  keep_doing()
turn that into an automation
  keep_doing()
Always do that
  keep_doing()
Perfect. Same again for any new ones that show up, please
  keep_doing()
can you automate that?
  keep_doing()
Nice, keep it up for anything that comes in later
  keep_doing()
Do this every time from here on
  keep_doing()
Remember that and carry on doing it as more land
  keep_doing()
I'd like that to happen by itself going forward
  keep_doing()
from now on just do that without me having to say it
  keep_doing()
make this automatic
  keep_doing()
and keep doing it for new files
  keep_doing()
Lovely, handle new arrivals the same way
  keep_doing()
keep it that way
  keep_doing()
Thanks! Keep on doing what you just did with future downloads
  keep_doing()
Mach das ab jetzt immer so
  keep_doing()
Sigue haciendo eso
  keep_doing()
Continue à faire ça automatiquement
  keep_doing()
Do that every Friday
  every(period="friday"); keep_doing()
repeat this daily
  every(period="day"); keep_doing()
Keep doing that once a week
  every(period="week"); keep_doing()
Same thing every Monday at 8am please
  every(period="monday", time="8am"); keep_doing()
Good, now do it again each month
  every(period="month"); keep_doing()
make that happen every night
  every(period="day", part="night"); keep_doing()
Can you run that again every Sunday evening?
  every(period="sunday", part="evening"); keep_doing()
Mach das jeden Mittwoch
  every(period="wednesday"); keep_doing()
"""

RUN_AUTOMATION = """
Run my automation now
  run_automation()
trigger the rule for this folder right away
  run_automation()
Run the screenshots automation now, don't wait for its turn
  run_automation(automation="screenshots")
kick off my receipts rule
  run_automation(automation="receipts")
Start the Backup automation early
  run_automation(automation="Backup")
Fire the photos rule once by hand
  run_automation(automation="photos")
Führe die Automatisierung jetzt aus
  run_automation()
"""
