"""The fields of invoices, receipts and bills: code finds the candidates, and the model picks among several."""
