def plain_text(lines):
    """Drawn lines as a person would read them."""
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines)
