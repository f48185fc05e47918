"""What PyScript runs. The app's code is in the archives that the build made."""

import sys
from asyncio import ensure_future

import js


async def main() -> None:
    try:
        sys.path += ["/lib/libraries.zip", "/lib/app.zip"]
        from pyrules_web.browser.main import start

        await start(js.pyrules)
    except Exception as error:
        js.pyrules.fail(f"{type(error).__name__}: {error}")
        raise


tasks = [ensure_future(main())]
