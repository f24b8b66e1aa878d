"""What other programs leave in the inbox, and what a mailbox leaves for the public."""

import pytest

from pbem.referee.resolving import resolve

STRAYS = ["desktop.ini", "Desktop.ini", "Thumbs.db", ".DS_Store", "~$orders.docx", "a.pbem~", "a.crdownload"]


@pytest.mark.parametrize("name", STRAYS)
def test_another_programs_file_in_the_inbox_is_left_alone(post, pbem, name):
    post.folder.inbox.mkdir(exist_ok=True)
    (post.folder.inbox / name).write_text("[.ShellClassInfo]", "utf-16")

    resolved = pbem("referee", "resolve", "game", "--text-only", post.by_bot("caesar"), post.by_bot("pompey"))

    assert (resolved.exit_code, post.save.number) == (0, 1)
    assert (post.folder.inbox / name).exists()


def test_a_system_file_is_left_alone_when_the_shell_names_it_and_other_files_are_still_refused(post):
    post.folder.inbox.mkdir(exist_ok=True)
    for name in ("desktop.ini", "orders.ini"):
        (post.folder.inbox / name).write_text("[.ShellClassInfo]")

    (refusal,) = post.resolve(*post.folder.inbox.iterdir()).refusals

    assert refusal.where.endswith("orders.ini")


def test_a_mailbox_writes_the_public_page_and_resolve_adds_the_other_pictures(club):
    reports = club.folder.reports(0)

    def pictures():
        found = (path for path in reports.glob("*/*") if path.suffix in (".html", ".svg", ".png"))
        return {path.relative_to(reports).as_posix() for path in found}

    assert pictures() == {"public/report.html", "public/map.svg"}
    resolve(club.referee, club.folder.path, [])
    assert pictures() >= {"public/map.png", "caesar/report.html"}
