"""The systemd unit that keeps a club's mailbox running."""

import getpass
import sys
from pathlib import Path

from pbem.engine.errors import Refusal
from pbem.saves.home import Home

#: In the home: `PBEM_MAIL_PASSWORD=...`, where mail.yaml names no secret_command.
ENVIRONMENT = "mail.env"


def service_file(home: Home, root: Path) -> str:
    paths = [Path(sys.executable), root.resolve(), home.path.resolve()]
    for path in (path for path in paths if not str(path).isprintable() or {*'"\\$'} & {*str(path)}):
        why = "a service file cannot hold this path"
        raise Refusal(
            why, hint="move the folder to one with no quote, backslash or $", where=ascii(str(path))
        )
    python, club, key = (str(path).replace("%", "%%") for path in paths)
    return f"""[Unit]
Description=pbem club
Wants=network-online.target
After=network-online.target

[Service]
User={getpass.getuser()}
Environment="PBEM_HOME={key}"
EnvironmentFile=-{key}/{ENVIRONMENT}
ExecStart="{python}" -m pbem mail run "{club}" --watch
Restart=always
RestartSec=60
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target
"""
