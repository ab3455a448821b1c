"""The handbook's page frame, shared by the live server and the static export."""

from rpgrules.publish.site.assets import asset_files
from rpgrules.publish.site.notebooks import Notebook, Site, notebook_folder, read_site
from rpgrules.publish.site.outputs import slot_html
from rpgrules.publish.site.page import Frame, fill_slot, frame_page, message_page

__all__ = [
    "Frame",
    "Notebook",
    "Site",
    "asset_files",
    "fill_slot",
    "frame_page",
    "message_page",
    "notebook_folder",
    "read_site",
    "slot_html",
]
