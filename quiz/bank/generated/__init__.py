"""Questions that are made from open data. `distribution/bank_data.py` writes that data."""
