"""One pass of a club's mailbox at a given time, in a process that a test can kill: `ROOT TIME`."""

import sys
from datetime import datetime
from pathlib import Path

from pbem.club.upkeep import open_mailbox
from pbem.saves.home import Home

if __name__ == "__main__":
    with open_mailbox(Home.default().identity(), Path(sys.argv[1])) as service:
        service.run(datetime.fromisoformat(sys.argv[2]))
