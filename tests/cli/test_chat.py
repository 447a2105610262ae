def test_a_chat_keeps_its_thread_through_a_correction_and_an_undo(daemon, terminal):
    files = {"a.pdf": "a", "b.jpg": "b"}
    daemon.write(files)
    user = terminal()
    user.until("Ctrl-D leaves")

    def card_for(request, reply):
        daemon.will_say(reply)
        user.until(">")
        user.type(request)
        return user.until("Apply?") + user.prompt()

    assert "b.jpg" in card_for("move everything into Old", 'move(all, to="Old")')
    user.type("n")
    user.until("Tell me what to do differently")
    assert "a.pdf" not in card_for("no, only the photos", 'instead(kind="photo")')
    daemon.will_say('instead(kind="pdf")')
    user.type("no, only the PDFs")
    assert "b.jpg" not in user.until("Apply?") + user.prompt()
    user.type("y")
    user.until("moved 1 file")
    assert daemon.files() == {"Old/a.pdf": "a", "b.jpg": "b"}
    card_for("now undo that", "undo()")
    user.type("y")
    user.until("Undone")
    user.until(">")
    user.type("/quit")
    assert (user.end()[1], daemon.files()) == (0, files)


def test_slow_work_shows_progress_and_ctrl_c_ends_the_task_but_not_the_chat(daemon, terminal):
    daemon.will_say({"hangs": True})
    user = terminal()
    user.until(">")
    user.type("tidy this folder")
    user.until("Thinking")
    user.process.sendintr()
    user.until("Cancelled")
    user.until(">")
    user.type("/help")
    user.until("earlier requests")
    user.until(">")
    user.process.sendeof()
    assert user.end()[1] == 0
