import pytest

from shipboard.engine.play import Asked


@pytest.fixture
def kestrel(start):
    """`kestrel("quality=2", "damage 1")`: the crew's ship with those fields, then commands."""

    def kestrel(fields="", *commands, seed=0):
        return start("witd", f"ship add Kestrel {fields}", *commands, seed=seed)

    return kestrel


@pytest.fixture
def duel(kestrel):
    """Kestrel against Raider, with the first range step played."""

    def duel(ours, theirs, distance="missile", seed=0):
        opening = f"ship add Raider {theirs}", "fight start Kestrel Raider"
        return kestrel(ours, *opening, f"step range={distance}", seed=seed)

    return duel


@pytest.fixture
def prompts():
    """Play a command as the dashboard does, taking each likely answer, and list what it asks."""

    def prompts(campaign, command):
        pending, asked = campaign.session.begin(command, prompting=True), []
        while isinstance(result := campaign.session.advance(pending), Asked):
            slot, prompt = result.waiting.slot, result.waiting.prompt
            asked.append(prompt.name)
            if result.waiting.pool:
                pending.released.add(slot)
            else:
                pending.replies[slot] = prompt.default
        return asked

    return prompts
