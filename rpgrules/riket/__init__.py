"""The rules of I Rikets Tjänst (Jens Alm, CC BY-SA 4.0)."""

FOLDERS = """
    check damage fall fire explosion poison sedative privation drowning rescue radiation cancer
    trial chockslag chain aftermath healing
"""
"""The rules' folders, in the order of the contents."""
