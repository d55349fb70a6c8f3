"""Generator, builder and measuring tools. Run them from the root, as `python3 -m tools.<name>`."""
