"""CSV, Markdown, Excel or pasted text to a grid: what `table … from` needs."""
