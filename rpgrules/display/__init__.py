"""Results as HTML, Altair charts and spreadsheets. It uses no widget."""
