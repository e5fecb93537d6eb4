"""The app for one person, inside their browser's workers. See docs/contributors/architecture.md.

Nothing here imports Pyodide. The worker hands in what only a browser has, so any Python can run this too.
"""
