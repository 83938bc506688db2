"""A file for each feature. A route parses, calls one service and formats.

Only our own pages call the JSON routes under /page/, which may change with any release.
"""
