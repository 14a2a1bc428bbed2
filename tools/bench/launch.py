"""`shortfall`, from the `webhook/` in a given folder: python -P tools/bench/launch.py FOLDER ARGUMENTS"""

import sys
from pathlib import Path

if __name__ == "__main__":
    folder = sys.argv.pop(1)
    sys.path.insert(0, folder)

    import webhook

    # The installed package would otherwise stand in unnoticed, and be compared with itself.
    assert list(webhook.__path__) == [str(Path(folder, "webhook"))], f"imported {webhook.__path__}"

    from webhook.cli.main import main

    main(prog_name="shortfall")
