"""The Python that runs in a visitor's browser. An export runs the cells with it too, for the first views."""
