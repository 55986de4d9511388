"""Discord's limits, including those that the simulation does not enforce."""

import emoji

TEXT, BUTTON, MENU, ROW, GALLERY = 10, 2, 3, 1, 12
PICKERS = (5, 6, 8)  # menus of members, roles and channels


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_request(body):
    """Check what the bot sent: a message, an edit, or an answer to an interaction."""
    if not isinstance(body, dict):
        return
    body = body.get("data") or body
    choices = body.get("choices", [])
    assert len(choices) <= 25
    for choice in choices:
        assert 1 <= units(choice["name"]) <= 100
        assert units(str(choice["value"])) <= 100
        if not isinstance(choice["value"], str):  # Android checks the label as it would the value
            assert choice["name"] == str(choice["value"])
    assert units(body.get("content") or "") <= 2000
    assert len(body.get("attachments", [])) <= 10
    for attachment in body.get("attachments", []):
        assert units(attachment.get("description") or "") <= 1024
    if body.get("components") and "title" not in body:  # a form has no mentions
        _check_components(list(walk(body["components"])))
        mentions = body["allowed_mentions"]
        assert not mentions["parse"]
        # Only plain text may notify anyone, and only those whom it names.
        called = [f"<@{each}>" for each in mentions.get("users", [])]
        called += [f"<@&{each}>" for each in mentions.get("roles", [])]
        assert len(called) <= 100
        assert all(each in (body.get("content") or "") for each in called)


def _check_components(components):
    assert len(components) <= 40
    texts = [each["content"] for each in components if each["type"] == TEXT]
    assert all(text.strip() for text in texts)
    assert sum(map(units, texts)) <= 4000
    ids = [each["custom_id"] for each in components if "custom_id" in each]
    assert len(ids) == len(set(ids)), ids
    assert all(1 <= units(each) <= 100 for each in ids), ids
    for component in components:
        if component.get("emoji"):
            assert emoji.is_emoji(component["emoji"]["name"])
        if component["type"] == ROW:
            kinds = [each["type"] for each in component["components"]]
            assert kinds in ([MENU], *([each] for each in PICKERS)) or (
                set(kinds) == {BUTTON} and len(kinds) <= 5
            )
        elif component["type"] == BUTTON:
            assert 1 <= units(component["label"]) <= 80
        elif component["type"] == MENU:
            _check_menu(component)
        elif component["type"] == GALLERY:
            assert all(1 <= units(item["description"]) <= 1024 for item in component["items"])


def _check_menu(menu):
    options = menu["options"]
    assert 1 <= len(options) <= 25
    assert len({option["value"] for option in options}) == len(options)
    assert 0 <= menu["min_values"] <= menu["max_values"] <= len(options)
    assert menu["min_values"] or menu.get("required") is False
    assert menu["max_values"] >= max(1, sum(bool(option.get("default")) for option in options))
    assert units(menu.get("placeholder", "")) <= 150
    for option in options:
        assert 1 <= units(option["label"]) <= 100
        assert 1 <= units(option["value"]) <= 100
        assert units(option.get("description") or "") <= 100
