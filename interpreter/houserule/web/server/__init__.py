"""The workbench on this machine: HTTP and one stream of events, behind a guard."""
