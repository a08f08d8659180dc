"""The preview as an author uses it."""

from pathlib import Path

TITLE = "R&D <script>alert(1)</script> {{ 7*7 }}"


def test_a_save_changes_the_page_in_place_and_an_error_lies_over_it(preview, write, tab):
    text = f"title: '{TITLE}'\npieces: pentominoes\ntext: Before\nfigures:\n- rectangle 3x5\n"
    client = preview(write(text))
    first = client.built()["edition"]
    tab.goto(client.address)
    tab.wait_for_selector(f"img[src='pages/{first}/1.png']")
    assert tab.inner_text("h1") == TITLE
    tab.evaluate("scrollTo(0, 900)")

    Path("b.yaml").write_text(text.replace("Before", "After"))
    second = client.built(lambda state: state["edition"] != first)["edition"]
    page = tab.wait_for_selector(f"img[src='pages/{second}/3.png']")
    assert tab.evaluate("scrollY") == 900

    Path("b.yaml").write_text(text + "- shape: <b>blob</b>\n")
    tab.wait_for_selector("#problems li:has-text('b.yaml:6:')")
    assert tab.inner_text("#problems pre") == "- shape: <b>blob</b>"
    assert page.is_visible()
    assert tab.evaluate("scrollY") == 900

    Path("b.yaml").write_text(text)
    tab.wait_for_selector("#problems", state="hidden")
