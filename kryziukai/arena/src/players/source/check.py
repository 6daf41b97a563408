"""Reports a syntax error as a compiler would, or else prints the interpreter's path."""

import sys
from pathlib import Path

name: str = sys.argv[1]
try:
    compile(Path(name).read_bytes(), name, "exec")
except SyntaxError as error:
    sys.exit(f"{name}:{error.lineno}: error: {error.msg}")
print(sys.executable)
