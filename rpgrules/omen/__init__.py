"""The rules of Komplikationer (omen.wiki). Another game: it shares nothing with I Rikets Tjänst."""
