"""Lines that stand apart on the screen, run together for the ear."""


def sentences(*lines: object) -> str:
    """With a full stop between two where the first has none. Empty ones are left out."""
    *first, last = [text for line in lines if (text := str(line).strip())] or [""]
    return " ".join([*(text if text[-1] in ".!?…:" else f"{text}." for text in first), last])
