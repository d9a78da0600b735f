"""What the encounter builder needs to know. The page itself reads and edits the scenario's text."""
