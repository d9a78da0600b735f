"""Tables from spreadsheets, pages and Foundry, as `table` declarations."""
