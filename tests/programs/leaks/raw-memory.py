"""Writes to unused parts of the stack and the heap."""
import ctypes
cells = [ctypes.c_int.from_address(at << 20) for at in (6, 29)]
print("fresh" if all(cell.value != 12345 for cell in cells) else "dirty")
for cell in cells:
    cell.value = 12345
