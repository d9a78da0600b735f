"""All that the page can ask for. The route `files/save` is the function `save` in `files`."""
