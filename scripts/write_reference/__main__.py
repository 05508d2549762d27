from . import FILES, ROOT

if __name__ == "__main__":
    for path, write in FILES.items():
        (ROOT / path).write_text(write(), encoding="utf-8", newline="\n")
