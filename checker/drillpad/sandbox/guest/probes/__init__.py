"""The judge's instruments. They run beside the program, so what they report is untrusted."""
