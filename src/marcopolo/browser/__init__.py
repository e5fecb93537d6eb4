"""The app for one person, inside their browser's workers. docs/site.md describes the whole.

Nothing here imports Pyodide. The worker hands in what only a browser has, so any Python can run this too.
"""
