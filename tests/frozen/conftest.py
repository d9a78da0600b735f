# Its files are a user's, to be opened in the workbench. They are not scenarios of this project.
collect_ignore = ["workbench-1", "workbench-2"]
