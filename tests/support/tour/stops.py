"""What every chapter of the tour is made of."""

from collections.abc import Iterator

from war.selftest.driver import Driver

Stops = Iterator[str]  # each is the name of what is on the screen at that moment


def pages(driver: Driver, title: str, seconds: float = 0) -> Stops:
    screen, page = driver.scene, 1
    while driver.scene is screen:
        driver.wait(seconds)
        yield f"{title}-{page}"
        driver.click("next" if "next" in screen.controls else "back")
        page += 1
