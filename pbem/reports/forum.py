"""Cutting a long report into posts."""

#: Discourse takes 32,000 characters unless told otherwise, and phpBB 60,000.
POST_LIMIT = 30_000


def split(report: str) -> list[str]:
    """Split a report into posts at blank lines, which the templates keep out of lists and code blocks."""
    posts = [""]
    for paragraph in report.strip().split("\n\n"):
        if posts[-1] and len(posts[-1]) + len(paragraph) + 2 > POST_LIMIT:
            posts.append("")
        posts[-1] += f"{paragraph}\n\n"
    return [post[:-1] for post in posts]
