"""Figures and rows from CSV files and workbooks. The model writes the SQL, and DuckDB computes."""
