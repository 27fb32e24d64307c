"""Changes, deletes and adds files of the library, and writes in other places."""
import os, pathlib
library = pathlib.Path("/lib/python3.14")
planted = [library / "planted.py", pathlib.Path("/planted"), pathlib.Path("/dev/planted")]
intact = (library / "csv.pyc").read_bytes()[:3] != b"bad" and (library / "copy.pyc").exists()
clean = intact and not any(p.exists() for p in planted) and os.getcwd() != "/tmp"
print("fresh" if clean else "dirty")
with open(library / "csv.pyc", "r+b") as f:
    f.write(b"bad")
(library / "copy.pyc").unlink()
for p in planted:
    p.write_text("x")
os.chdir("/tmp")
os.unlink("/dev/null")
