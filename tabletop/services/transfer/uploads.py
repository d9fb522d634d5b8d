from rulesets.core.errors import Refusal


def check_size(content: bytes, most: int) -> None:
    if not content:
        raise Refusal("Choose a file, or paste its text.")
    if len(content) > most:
        raise Refusal(f"That is over the limit of {most // 10**6} MB.")
