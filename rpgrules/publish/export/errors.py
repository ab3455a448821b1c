"""The one error that an export reports."""


class ExportError(Exception):
    """Something that the user can put right. The message says what."""
