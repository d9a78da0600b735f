"""The one reader of a stat block's sentences, in the 2014 and 2024 wordings.

Whatever it cannot account for word by word is handed back as unread.
"""
