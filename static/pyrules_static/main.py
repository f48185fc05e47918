"""What PyScript runs. The app's code is in the archives that the build made."""

import gc
from asyncio import ensure_future

import js


async def main() -> None:
    gc.disable()  # Importing makes many objects and no garbage. The page turns it on again once it is ready.
    try:
        from pyrules_web.browser.main import start

        await start(js.pyrules)
    except Exception as error:
        js.pyrules.fail(f"{type(error).__name__}: {error}")
        raise


tasks = [ensure_future(main())]
