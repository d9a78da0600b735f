"""The workbench as static files: Python runs under Pyodide, in a worker of the page."""
