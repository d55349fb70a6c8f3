"""Writes implementations into SUPERCOP, into PQClean, or as one folder to vendor."""
