"""Suites of jobs, and the runner that scores Sayso on them: `python -m bench.jobs --help`."""
