"""Hosts the application in a browser, under Pyodide, and builds the static site."""
