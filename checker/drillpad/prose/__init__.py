"""An author's Markdown and math as HTML."""
