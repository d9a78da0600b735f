"""The encounter builder: what the rules offer it, and a scenario file as it reads and edits one."""
