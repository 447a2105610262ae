"""acp."""

import os
import stat

import typer


def acp(context: typer.Context) -> None:
    """Be an editor's agent, speaking the Agent Client Protocol on stdio.

    Zed, JetBrains IDEs and Neovim start this command themselves, once it is in their settings.
    """
    if not all(stat.S_IFMT(os.fstat(stream).st_mode) in (stat.S_IFIFO, stat.S_IFSOCK) for stream in (0, 1)):
        context.fail("This is for an editor to start, with pipes for stdin and stdout. To chat here, run `sayso`.")
    import asyncio

    from sayso.acp.agent import serve

    asyncio.run(serve())


def add_to(main: typer.Typer) -> None:
    main.command()(acp)
