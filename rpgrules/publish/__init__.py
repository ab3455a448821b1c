"""The handbook as a site: its frame, the live server and the static export."""
