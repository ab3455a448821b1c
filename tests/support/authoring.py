"""Notebooks that an author could have written."""

import nbformat


def write_notebook(file, *cells):
    """A text is a cell of prose, and a list holds cells of code."""
    made = []
    for cell in cells:
        is_prose = isinstance(cell, str)
        made += [nbformat.v4.new_markdown_cell(cell)] if is_prose else map(nbformat.v4.new_code_cell, cell)
    nbformat.write(nbformat.v4.new_notebook(cells=made), file)
