"""Outside bots: programs that read a view on one line and write a move on the next."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue

import psutil

from tongits.engine.errors import TongitsError, UnreadableMove, quoted
from tongits.engine.moves import Move
from tongits.engine.notation import MAX_TEXT, parse_move
from tongits.engine.view import View

PREFIX = "exec:"
EXIT_SECONDS = 2
"""How long a bot has to exit by itself once its input is closed."""


def command_of(name: str) -> list[str] | str:
    """What to run for the player `exec:COMMAND`. No shell is involved."""
    command = name.removeprefix(PREFIX).strip()
    if not command:
        message = f'Put a command after {PREFIX}, like "{PREFIX}python my_bot.py".'
        raise TongitsError("bad_command", message)
    try:
        # Windows programs split their own command line.
        return command if sys.platform == "win32" else shlex.split(command)
    except ValueError as error:
        message = f"Can't read the command {quoted(command, 200)}: {error}."
        raise TongitsError("bad_command", message) from None


class OutsideBot:
    """One running bot. Its standard error is ours, so that its author sees what it prints."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._failure: TongitsError | None = None
        self._views: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._stopping, self._stopped = threading.Lock(), False
        command = command_of(name)
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            message = f"Can't start the bot {quoted(name, 200)}: {error.strerror}."
            raise TongitsError("bot_not_started", message) from None
        threading.Thread(target=self._talk, daemon=True).start()

    def choose(self, view: View) -> Move:
        """The bot's move. After one failure it is stopped, and every call raises that failure."""
        if self._failure is None:
            line = json.dumps(view.to_dict())
            try:
                return self._legal_move(view, self._ask(line))
            except TongitsError as error:
                message = f"The bot {quoted(self._name, 200)} {error}\nIts last view:\n{line}"
                self._failure = TongitsError(error.reason, message)
                self.stop(at_once=True)
        raise self._failure

    def _ask(self, line: str) -> str:
        self._views.put(line.encode() + b"\n")
        try:
            answer = self._answers.get(timeout=self._seconds)
        except Empty:
            if self._process.poll() is not None:
                raise self._crash() from None
            hint = "Does it end its move with a newline and flush its output?"
            message = f"gave no move in {self._seconds:g} seconds. {hint}"
            raise TongitsError("bot_hung", message) from None
        if not answer:
            raise self._crash()
        if len(answer) > MAX_TEXT:
            raise TongitsError("bot_flooded", f"wrote a line of more than {MAX_TEXT:,} bytes.")
        return answer.decode("utf-8-sig", errors="replace").strip()

    def _crash(self) -> TongitsError:
        try:
            how = f"exited with code {self._process.wait(EXIT_SECONDS)}"
        except subprocess.TimeoutExpired:
            how = "closed its input or output"
        return TongitsError("bot_crashed", f"{how} before it moved.")

    @staticmethod
    def _legal_move(view: View, answer: str) -> Move:
        try:
            move = parse_move(answer)
        except UnreadableMove as error:
            message = f"wrote {quoted(answer)}, which is unreadable. {error}"
            raise TongitsError("bot_unreadable", message) from None
        if objection := view.why_not(move):
            message = f"played {quoted(answer)}, which is illegal. {objection}"
            raise TongitsError("bot_illegal", message)
        return move

    def _talk(self) -> None:
        """Reading or writing a pipe can block for ever, so a thread of its own does both."""
        to_bot, from_bot = self._process.stdin, self._process.stdout
        assert to_bot is not None
        assert from_bot is not None
        with from_bot:
            with suppress(OSError), to_bot:
                while (line := self._views.get()) is not None:
                    to_bot.write(line)
                    to_bot.flush()
                    self._answers.put(from_bot.readline(MAX_TEXT + 1))
            self._answers.put(b"")
            # A parting word on its output must not break the bot's pipe.
            self._process.wait()

    def stop(self, *, at_once: bool = False) -> None:
        """Close the bot's input, give it a moment to exit, then end it and all it started."""
        with self._stopping:
            if self._stopped:
                return
            self._stopped = True
            self._views.put(None)
            try:
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(0 if at_once else EXIT_SECONDS)
            finally:
                self._kill_family()
                self._process.wait()

    def _kill_family(self) -> None:
        with suppress(ProcessLookupError, PermissionError, psutil.Error):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)
            elif self._process.poll() is None:
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    child.kill()
        self._process.kill()


# A worker keeps its bots between tasks: by run, then by thread and player.
_running: dict[str, dict[tuple[int, int], OutsideBot]] = {}
_ended: set[str] = set()
_lock = threading.Lock()


def bot_for(run: str, player: int, name: str, seconds: float) -> OutsideBot:
    """This worker's copy of a player's bot, started on first use."""
    key = threading.get_ident(), player
    with _lock:
        if run in _ended:
            raise TongitsError("run_over", "The run has ended.")
        bots = _running.setdefault(run, {})
        if key not in bots:
            bots[key] = OutsideBot(name, seconds)
        return bots[key]


def stop_bots(run: str) -> None:
    """Stop this process's bots of a run, and let no task that is still queued start another."""
    with _lock:
        _ended.add(run)
        bots = _running.pop(run, {})
    with ExitStack() as stack:
        for bot in bots.values():
            stack.callback(bot.stop)
