"""The rules of I Rikets Tjänst (Jens Alm, CC BY-SA 4.0)."""
