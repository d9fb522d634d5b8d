from rulesets.core.errors import Refusal


def check_size(size: int, most: int) -> None:
    if not size:
        raise Refusal("Choose a file, or paste its text.")
    if size > most:
        raise Refusal(f"That is over the limit of {most // 10**6:,} MB.")
