"""What a first visit costs."""

BUDGET_BYTES = 400_000


def test_a_first_game_loads_under_400_kb_and_only_from_the_server(visit, server):
    page = visit()
    page.get_by_role("button", name="Play now").click()
    page.locator(".table").wait_for()
    loads = page.evaluate(
        """document.fonts.ready.then(() => ["navigation", "resource"]
            .flatMap((type) => performance.getEntriesByType(type))
            .map(({ name, transferSize }) => [name, transferSize]))"""
    )
    assert sum(name.endswith(".woff2") for name, _ in loads) == 4
    assert all(name.startswith(f"{server.url}/") and size > 0 for name, size in loads), loads
    total = sum(size for _, size in loads)
    print(f"first load: {total} bytes")
    assert total < BUDGET_BYTES
