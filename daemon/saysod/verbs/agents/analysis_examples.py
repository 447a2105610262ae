"""Requests for the verbs that review, describe, draw and compare."""

REVIEW_CODE = """
Review my code
  review_code()
do a code review of this project
  review_code()
Can you audit this codebase for security holes?
  review_code()
look over the source code and tell me what's wrong with it
  review_code()
are there any bugs in this project
  review_code()
Check the code for vulnerabilities
  review_code()
what would a senior developer flag in this repo?
  review_code()
Give me a code review with the findings ranked by severity
  review_code()
any code smells in here
  review_code()
Review server.py
  review_code("server.py")
review utils.js please
  review_code("utils.js")
Code review main.go
  review_code("main.go")
Is there anything unsafe in login.php?
  review_code("login.php")
look for bugs in parser.c
  review_code("parser.c")
Critique the code in billing.py
  review_code("billing.py")
Audit deploy.sh for security problems, without running it
  review_code("deploy.sh")
What issues do you see in api/routes.ts?
  review_code("api/routes.ts")
spot the bugs in cart.rb, just list them
  review_code("cart.rb")
Review models.py and views.py
  review_code(["models.py", "views.py"])
how good is the code quality of the import script
  review_code("import script")
Review the code in src
  review_code(inside="src")
security review of the backend folder
  review_code(inside="backend")
Check the code under lib for bugs
  review_code(inside="lib")
Review the Python files
  review_code(kind="py")
review all the js for problems
  review_code(kind="js")
Review the code but leave out tests
  review_code(skip="tests")
Review my uncommitted changes
  review_code(uncommitted=True)
review the diff
  review_code(uncommitted=True)
Check my changes for bugs before I commit
  review_code(uncommitted=True)
any problems in what I changed since the last commit?
  review_code(uncommitted=True)
code review of the git diff please
  review_code(uncommitted=True)
Review my uncommitted changes to auth.py
  review_code("auth.py", uncommitted=True)
Review the project and ¦save the findings to review.md
  review_code(); save(to="review.md")
audit worker.py and put the findings in issues.csv
  review_code("worker.py"); save(to="issues.csv")
Faça uma revisão do código deste projeto
  review_code()
Revise o código de pedidos.py
  review_code("pedidos.py")
Prüfe den Code auf Sicherheitslücken
  review_code()
Fais une revue de code de panier.js
  review_code("panier.js")
"""

TABLE_STATS = """
Give me summary statistics for survey.csv
  table_stats("survey.csv")
descriptive statistics of weights.xlsx
  table_stats("weights.xlsx")
Analyse readings.csv
  table_stats("readings.csv")
analyze the data in trips.csv
  table_stats("trips.csv")
Describe the columns of patients.csv
  table_stats("patients.csv")
stats for marks.csv please
  table_stats("marks.csv")
Profile the dataset houses.csv
  table_stats("houses.csv")
Show the statistics of the rainfall spreadsheet
  table_stats("rainfall")
What does the data in sensors.csv look like, statistically?
  table_stats("sensors.csv")
mean, median and standard deviation of every column in trial.csv
  table_stats("trial.csv")
What's the standard deviation in heights.csv?
  table_stats("heights.csv")
give me a statistical overview of the harvest data
  table_stats("harvest")
Run some basic statistics on laps.csv
  table_stats("laps.csv")
min, max and mean for all the columns of meters.xlsx
  table_stats("meters.xlsx")
do an exploratory analysis of churn.csv
  table_stats("churn.csv")
Analyse the spreadsheet
  table_stats(kind="spreadsheet")
statistics for the csv
  table_stats(kind="csv")
Give me the descriptive statistics of this data
  table_stats()
Work out the statistics of yields.csv and save them as overview.xlsx
  table_stats("yields.csv"); save(to="overview.xlsx")
Statistics of rides.csv, and a chart of the fares by day
  table_stats("rides.csv"); chart("rides.csv")
Mostre as estatísticas de notas.csv
  table_stats("notas.csv")
Analise os dados de chuva.csv
  table_stats("chuva.csv")
Statistische Kennzahlen für messung.csv
  table_stats("messung.csv")
Estadísticas descriptivas de encuesta.csv
  table_stats("encuesta.csv")
"""

CHART = """
Make a chart of the amount by category in outgoings.csv
  chart("outgoings.csv")
bar chart of visitors per museum from visits.xlsx
  chart("visits.xlsx")
Draw a bar graph of goals by player in league.csv
  chart("league.csv")
chart the average score per class in marks.csv
  chart("marks.csv")
Plot units sold by product
  chart()
Can you graph the hours per project?
  chart()
visualise rainfall.csv
  chart("rainfall.csv")
I'd like a graph of the donations spreadsheet by campaign
  chart("donations")
Show me the tickets per agent in support.csv as a chart
  chart("support.csv")
Chart the 2023 takings by stall in market.csv
  chart("market.csv")
Make a bar chart of cost by team from costs.csv and save it as teams.png
  chart("costs.csv", to="teams.png")
plot the orders per country in shop.xlsx to countries.pdf
  chart("shop.xlsx", to="countries.pdf")
Put a chart of loans by genre from library.csv in Figures
  chart("library.csv", to="Figures")
Line chart of the temperature by day in weather.csv
  chart("weather.csv", style="line")
plot revenue over time from income.csv
  chart("income.csv", style="line")
Draw a line graph of signups per month
  chart(style="line")
graph the monthly trend in the electricity spreadsheet
  chart("electricity", style="line")
Plot my weight by date in health.csv as a line, call it weight.png
  chart("health.csv", style="line", to="weight.png")
Pie chart of spending by category in card.csv
  chart("card.csv", style="pie")
make a pie chart of the votes per party
  chart(style="pie")
Show each region's share of turnover in branches.xlsx as a pie
  chart("branches.xlsx", style="pie")
pie chart of stock by supplier from parts.csv, saved as suppliers.png
  chart("parts.csv", style="pie", to="suppliers.png")
Faça um gráfico do valor por loja em lojas.csv
  chart("lojas.csv")
Gráfico de pizza dos gastos por tipo em gastos.csv
  chart("gastos.csv", style="pie")
Erstelle ein Balkendiagramm vom Umsatz pro Filiale aus umsatz.csv
  chart("umsatz.csv")
Trace la courbe des ventes par mois de ventes.csv
  chart("ventes.csv", style="line")
"""

COMPARE = """
Compare offer1.pdf and offer2.pdf
  compare(["offer1.pdf", "offer2.pdf"])
compare old.txt with new.txt
  compare(["old.txt", "new.txt"])
How does plan_a.docx differ from plan_b.docx?
  compare(["plan_a.docx", "plan_b.docx"])
What are the differences between v1.md and v2.md?
  compare(["v1.md", "v2.md"])
Put north.txt, south.txt and west.txt side by side in a table
  compare(["north.txt", "south.txt", "west.txt"])
Compare the two quotes
  compare(named="quotes")
make a comparison table of the job offers
  compare(named="job offers")
show the proposals side by side
  compare(named="proposals")
Compare the documents in Tenders
  compare(all, inside="Tenders")
compare the PDFs in a table
  compare(kind="pdf")
Compare flat1.txt and flat2.txt on rent and deposit
  compare(["flat1.txt", "flat2.txt"], on=["rent", "deposit"])
Compare the policies by excess, premium and cover
  compare(named="policies", on=["excess", "premium", "cover"])
how do the estimates compare on delivery time
  compare(named="estimates", on="delivery time")
Compare gym.pdf with pool.pdf in terms of price
  compare(["gym.pdf", "pool.pdf"], on="price")
Compare the bids and save the table as bids.docx
  compare(named="bids"); save(to="bids.docx")
Compare tea and coffee
  compare(things=["tea", "coffee"])
compare Rust with Java in a table
  compare(things=["Rust", "Java"])
renting vs buying
  compare(things=["renting", "buying"])
Make a comparison table of cats, dogs and rabbits
  compare(things=["cats", "dogs", "rabbits"])
Gas versus induction hobs, side by side
  compare(things=["Gas", "induction hobs"])
pros and cons of trains versus planes
  compare(things=["trains", "planes"])
How does Mars compare to Venus?
  compare(things=["Mars", "Venus"])
Compare Oslo and Madrid on climate and cost
  compare(things=["Oslo", "Madrid"], on=["climate", "cost"])
compare oak, pine and birch by hardness
  compare(things=["oak", "pine", "birch"], on="hardness")
Compare MySQL and Redis and save it to stores.md
  compare(things=["MySQL", "Redis"]); save(to="stores.md")
Compare proposta1.txt e proposta2.txt numa tabela
  compare(["proposta1.txt", "proposta2.txt"])
Faça uma tabela comparando ônibus e metrô
  compare(things=["ônibus", "metrô"])
Vergleiche die Angebote
  compare(named="Angebote")
Compara los presupuestos por precio
  compare(named="presupuestos", on="precio")
"""
