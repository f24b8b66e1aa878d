"""Dovecot and aiosmtpd on loopback, with TLS from an authority made for the occasion."""

import base64
import getpass
import os
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

HOST, SECRET = "127.0.0.1", "made up for the test"
#: A user whose password has accents.
ACCENTED_USER, ACCENTED_SECRET = "accents@club.test", "zażółć gęślą"
DOVECOT = shutil.which("dovecot", path=os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"]))
_CONFIG = """
base_dir = {dir}/run
state_dir = {dir}/state
log_path = {dir}/log
protocols = imap
listen = 127.0.0.1
ssl = required
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
mail_fsync = never
first_valid_uid = 1
default_login_user = {login}
default_internal_user = {login}
default_internal_group = {group}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls}
  }}
  inet_listener imaps {{
    port = {tls}
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
ssl_cert = <{dir}/server.pem
ssl_key = <{dir}/server.pem
mail_location = maildir:{dir}/mail/%u
passdb {{
  driver = passwd-file
  args = {dir}/passwords
}}
userdb {{
  driver = static
  args = uid={login} gid={group} home={dir}/mail/%u
}}
"""


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


class Servers:
    """What SMTP takes is kept in `taken`, and delivered to its recipient's IMAP folder."""

    def __init__(self, path, users):
        self.path, self.users, self.ca_file = path, users, path / "ca.pem"
        self.ports = {scheme: free_port() for scheme in ("imap", "imaps", "smtp", "smtps")}
        authority = trustme.CA()
        authority.cert_pem.write_to_path(self.ca_file)
        authority.issue_cert(HOST).private_key_and_cert_chain_pem.write_to_path(path / "server.pem")
        self.trust = ssl.create_default_context(cafile=self.ca_file)
        #: For each of the next mails: a refusal, `drop`, or a function to call once it is taken.
        self.faults = []
        self.taken = []

    def url(self, scheme):
        return f"{scheme}://{HOST}:{self.ports[scheme]}"

    def client(self, user):
        client = IMAPClient(HOST, self.ports["imaps"], ssl_context=self.trust, timeout=30)
        client.login(user, SECRET)
        return client

    def append(self, user, *mails):
        with self.client(user) as client:
            for mail in mails:
                client.append("INBOX", mail)

    def renumber(self, user):
        """As a restore from a backup does. Returns the UIDVALIDITY before and after."""

        def validity():
            with self.client(user) as client:
                return client.select_folder("INBOX")[b"UIDVALIDITY"]

        before, box = validity(), self.path / "mail" / user
        for index in (*box.glob("dovecot.*index*"), box / "dovecot-uidlist"):
            index.unlink(missing_ok=True)
        return before, validity()

    async def handle_DATA(self, server, session, envelope):
        fault = self.faults.pop(0) if self.faults else None
        if fault == "drop":
            server.transport.abort()
        if isinstance(fault, str):
            return fault
        for user in set(envelope.rcpt_tos) & set(self.users):
            self.append(user, envelope.content)
        self.taken.append(envelope)
        if fault:
            fault()
        return "250 OK"

    async def auth_XOAUTH2(self, server, args):
        said = base64.b64decode(args[1]).decode()
        good = said in (f"user={user}\1auth=Bearer {SECRET}\1\1" for user in self.users)
        return AuthResult(success=good, handled=False)

    @contextmanager
    def smtp(self, scheme):
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(self.path / "server.pem")
        security = (
            {"ssl_context": tls, "auth_require_tls": False}
            if scheme == "smtps"
            else {"tls_context": tls, "require_starttls": True, "auth_required": True}
        )

        def log_in(server, session, envelope, mechanism, login):
            secret = ACCENTED_SECRET if login.login == ACCENTED_USER.encode() else SECRET
            return AuthResult(success=login.password == secret.encode(), handled=False)

        controller = Controller(
            self,
            HOST,
            self.ports[scheme],
            authenticator=log_in,
            data_size_limit=2**21,
            server_hostname="test",
            **security,
        )
        controller.start()
        try:
            yield
        finally:
            controller.stop()

    @contextmanager
    def dovecot(self):
        import grp
        import pwd

        user = pwd.getpwnam("nobody" if os.geteuid() == 0 else getpass.getuser())
        (self.path / "mail").mkdir()
        os.chown(self.path / "mail", user.pw_uid, user.pw_gid)
        secrets = dict.fromkeys(self.users, SECRET) | {ACCENTED_USER: ACCENTED_SECRET}
        lines = [f"{name}:{{PLAIN}}{secret}\n" for name, secret in secrets.items()]
        (self.path / "passwords").write_text("".join(lines), encoding="utf-8")
        names = {"login": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name}
        config = _CONFIG.format(dir=self.path, starttls=self.ports["imap"], tls=self.ports["imaps"], **names)
        (self.path / "dovecot.conf").write_text(config)
        process = subprocess.Popen([DOVECOT, "-F", "-c", self.path / "dovecot.conf"])
        try:
            for _ in range(600):
                assert process.poll() is None, "Dovecot did not start"
                with socket.socket() as probe:
                    if probe.connect_ex((HOST, self.ports["imaps"])) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.terminate()
            process.wait()


@contextmanager
def serving(*users):
    with ExitStack() as stack:
        # Dovecot drops its rights, and a socket's path must be short.
        path = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        path.chmod(0o755)
        servers = Servers(path, users)
        for server in (servers.dovecot(), servers.smtp("smtp"), servers.smtp("smtps")):
            stack.enter_context(server)
        yield servers
