"""Routes, pages, and the script and style of the browser."""
