"""The rules of Komplikationer (omen.wiki). Another game: it shares nothing with I Rikets Tjänst."""

FOLDERS = "complication opposed mishap points"
"""The rules' folders, in the order of the contents."""
