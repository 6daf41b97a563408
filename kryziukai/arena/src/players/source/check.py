"""Reports a syntax error as a compiler would, or else prints the interpreter's path."""

import sys
from pathlib import Path

name: str = sys.argv[1]
source: bytes = Path(name).read_bytes()
if b"\0" in source:
    sys.exit(f"{name}: error: it is not UTF-8 text, so save it as UTF-8")
try:
    compile(source, name, "exec")
except SyntaxError as error:
    sys.exit(f"{name}:{error.lineno}: error: {error.msg}")
print(sys.executable)
