"""Small wheels and shared libraries, made for a test."""

import subprocess
import zipfile

from support.paths import ROOT

NATIVE = "cp314-cp314-pyemscripten_2026_0_wasm32"
_ASSEMBLE = """
const wabt = await (await import("wabt")).default();
process.stdout.write(wabt.parseWat("module.wat", process.argv[1]).toBinary({}).buffer);
"""


def write_zip(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def write_wheel(folder, name, files=None, *, version="1.0", needs=(), tag="py3-none-any"):
    info = f"{name}-{version}.dist-info"
    metadata = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {n}" for n in needs)]
    own = {
        f"{info}/METADATA": "\n".join(["Metadata-Version: 2.1", *metadata]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n",
    }
    files = files or {f"{name}/__init__.py": f"version = '{version}'"}
    return write_zip(folder / f"{name}-{version}-{tag}.whl", files | own)


def _sized(content):
    assert len(content) < 128
    return bytes([len(content)]) + content


def shared_library(text, needs=()):
    """WebAssembly from its text, with the section that Emscripten's loader reads."""
    command = ["node", "--input-type=module", "-e", _ASSEMBLE, text]
    binary = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    names = bytes([len(needs)]) + b"".join(_sized(name.encode()) for name in needs)
    section = _sized(b"dylink.0") + b"\1" + _sized(bytes(4)) + b"\2" + _sized(names)
    return binary[:8] + b"\0" + _sized(section) + binary[8:]
