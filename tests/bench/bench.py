"""Times each job against its goal: bench.py STARLANE [WORD]. docs/performance.md has the method."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

from measure import YARDSTICK, Timing, output_of, peak_megabytes, timed
from screen import ARROWS, REDRAW, seconds_for_a_key


@dataclass
class Result:
    measured: str
    goal: str
    met: bool


Job = Callable[[], Result]


def within(goal: float, command: str, prepare: Callable[[], object] = lambda: None) -> Job:
    def job() -> Result:
        timing = timed(command, prepare)
        return Result(f"{timing.seconds * 1000:.1f} ms, {timing.multiple:.1f}×", f"{goal:g}×", timing.multiple <= goal)

    return job


def copy_to_disk(source: str, target: str) -> None:
    """Waits for the disk, or the timed command's own wait would include this copy."""
    shutil.copyfile(source, target)
    with open(target, "rb") as file:
        os.fsync(file.fileno())


@cache
def make_traveller_sector() -> None:
    output_of("starlane convert sector.yaml -o traveller.tab 2>/dev/null")


def svg_size() -> Result:
    kilobytes = len(output_of("starlane map sector.yaml").encode()) / 1000
    return Result(f"{kilobytes:.0f} KB", "300 KB", kilobytes < 300)


def page_size() -> Result:
    megabytes = len(output_of("starlane map sector.yaml --format html 2>/dev/null").encode()) / 1e6
    return Result(f"{megabytes:.2f} MB", "3 MB", megabytes < 3)


def page_opening() -> Result:
    """The time from asking for the file until its script has run and the map has been painted, at a phone's size."""
    sys.path.append(str(Path(__file__).resolve().parents[1] / "web"))
    from browser import PHONE, Browser

    output_of("starlane map sector.yaml -o page.html 2>/dev/null")
    browser = Browser()
    try:
        times: list[float] = []
        for _ in range(7):
            browser.open(Path("page.html").resolve(), PHONE)
            times.append(browser.milliseconds_until_painted())
    finally:
        browser.driver.quit()
    return Result(f"{median(times):.0f} ms", "1,000 ms", median(times) <= 1000)


@cache
def make_regions() -> None:
    for size in ("4x4", "5x2", "10x10"):
        output_of(f"starlane gen-sector --size {size} --seed 42 -o {size}.yaml")


def scales(command: str) -> Job:
    """Ten times the sectors may take ten times as long, and a fifth more for the caches."""

    def job() -> Result:
        make_regions()
        small, large = (timed(command.format(size)) for size in ("5x2", "10x10"))
        growth = large.seconds / small.seconds
        megabytes = peak_megabytes(command.format("10x10"))
        measured = f"{large.seconds * 1000:.0f} ms, {growth:.1f} times a 5x2, {megabytes:.0f} MB"
        return Result(measured, "linear, 100 MB", growth <= 12 and megabytes < 100)

    return job


def many_rolls() -> Result:
    command = "starlane roll 2d6 -q -n {}"
    ours = timed(command.format(1_000_000)).seconds / 1_000_000
    theirs = timed("rolldice 32000x2d6").seconds / 32_000
    growth = peak_megabytes(command.format(1_000_000)) - peak_megabytes(command.format(100_000))
    measured = f"{ours * 1e9:.0f} ns a roll against {theirs * 1e9:.0f}, memory {growth:+.1f} MB"
    return Result(measured, "faster, constant memory", ours < theirs and growth < 1)


@cache
def make_saves() -> None:
    output_of("starlane play new -s sector.yaml --ship trader --seed 42 --save new.yaml")
    output_of("starlane simulate --ship trader --games 1 --ticks 1000 --seed 42 --save old.yaml 2>&1")
    tick = int(output_of("starlane play status --save old.yaml | sed -n 's/^tick: //p'"))
    if tick < 1000:
        raise SystemExit(f"the long campaign ended at tick {tick}")


def play(goal: float, words: str, save: str) -> Job:
    def fresh_copy() -> None:
        make_saves()
        copy_to_disk(save, "played.yaml")

    return within(goal, f"starlane play {words} --save played.yaml", fresh_copy)


def batch_line(goal: float, lines: list[str], flags: str, save: str = "new.yaml", times: int = 200) -> Job:
    """The time of a line is what more lines add to a batch, so that starting and reading the files are left out."""

    def fresh_copy() -> None:
        make_regions()
        make_saves()
        copy_to_disk(save, "played.yaml")

    def job() -> Result:
        command = f"starlane batch --save played.yaml {flags}"
        slowest = Timing(0, 0)
        for line in lines:
            Path("one.txt").write_text(f"{line}\n")
            Path("many.txt").write_text(f"{line}\n" * (times + 1))
            fresh_copy()
            if '"ok":false' in output_of(f"{command} < many.txt"):
                raise SystemExit(f"refused: {line}")
            one, many = (timed(command, fresh_copy, name) for name in ("one.txt", "many.txt"))
            seconds = (many.seconds - one.seconds) / (times * len(line.splitlines()))
            if seconds > slowest.seconds:
                slowest = Timing(seconds, seconds * many.multiple / many.seconds)
        return Result(f"{slowest.seconds * 1000:.2f} ms, {slowest.multiple:.2f}×", f"{goal:g}×", slowest.multiple <= goal)

    return job


def on_screen(keys: list[bytes], sector: str) -> Job:
    def job() -> Result:
        make_regions()
        output_of(f"starlane play new -s {sector} --seed 42 --save screen.yaml --force")
        seconds = seconds_for_a_key("screen.yaml", keys)
        multiple = seconds / timed(YARDSTICK).seconds
        return Result(f"{seconds * 1000:.2f} ms, {multiple:.2f}×", "1×", multiple <= 1)

    return job


def roll_among_notes() -> Result:
    for folder, count in (("none", 0), ("notes", 300)):
        Path(folder).mkdir()
        for number in range(count):
            Path(folder, f"Session {number}.md").write_text("The crew went on their way.\n" * 100)
    none, notes = (timed(f"starlane roll news --tables {folder}").multiple for folder in ("none", "notes"))
    return Result(f"{notes:.1f}×, and {none:.1f}× with none", "as with none", notes <= none * 1.2)


def big_note(tables: int) -> Job:
    """A Markdown file of 100 KB, which is 2,000 rows."""

    def job() -> Result:
        rows = 2000 // tables
        body = "".join(f"| {row + 1} | A drifting **hulk**, number {row:04}, with no lights |\n" for row in range(rows))
        text = "".join(f"## Hulks {number}\n\n| d{rows} | Find |\n|---|---|\n{body}\n" for number in range(tables))
        Path("big.md").write_text(text)
        return within(4, "starlane roll big.md#hulks-0")()

    return job


def check_linked_tables() -> Result:
    for count in (400, 4000):
        Path(f"linked{count}").mkdir()
        for number in range(count):
            links = "".join(f"A {{{{t{(number * 2) + side}}}}}\n" for side in (1, 2) if (number * 2) + side < count)
            Path(f"linked{count}/t{number}.txt").write_text(f"Ice\nOre\n{links}")
    small, large = (timed(f"starlane tables check linked{count}").seconds for count in (400, 4000))
    return Result(f"{large * 1000:.0f} ms, {large / small:.1f} times 400", "linear", large / small <= 12)


SETTING = "--seed 42 --polities 3 --lanes --features"
VISIT = "starlane visit {} -s moving.yaml"
SEASON = "starlane advance moving.yaml"


def in_setting(command: str, size: str) -> Timing:
    """Times a command on a fresh copy of a map with lanes, features and polities. `{}` is one of its open ports."""
    output_of(f"starlane gen-sector --size {size} {SETTING} -o setting.yaml 2>&1")
    port = output_of("starlane list setting.yaml --where 'ac<=1' --where 'pp>=3' -q").split()[0]

    def fresh_copy() -> None:
        copy_to_disk("setting.yaml", "moving.yaml")
        Path(".moving.yaml.history").unlink(missing_ok=True)

    return timed(command.format(port), fresh_copy)


def setting_within(goal: float, command: str) -> Job:
    def job() -> Result:
        timing = in_setting(command, "sector")
        return Result(f"{timing.seconds * 1000:.1f} ms, {timing.multiple:.1f}×", f"{goal:g}×", timing.multiple <= goal)

    return job


def is_linear(seconds_for: Callable[[str], float]) -> Job:
    def job() -> Result:
        small, large = (seconds_for(size) for size in ("5x2", "10x10"))
        return Result(f"{large * 1000:.0f} ms, {large / small:.1f} times a 5x2", "linear", large / small <= 12)

    return job


def edit_in_region() -> Result:
    def fresh_copy() -> None:
        make_regions()
        copy_to_disk("10x10.yaml", "edited.yaml")

    fresh_copy()
    command = f"starlane edit edited.yaml set {output_of('starlane list 10x10.yaml -q').split()[1000]} notes=Seen"
    megabytes = peak_megabytes(command)
    seconds = timed(command, fresh_copy).seconds
    ratio = seconds / timed("starlane list 10x10.yaml").seconds
    measured = f"{seconds * 1000:.0f} ms, {ratio:.1f} times list, {megabytes:.0f} MB"
    return Result(measured, "1.5 times, 150 MB", ratio <= 1.5 and megabytes <= 150)


STUDY = "starlane simulate --ship trader --ticks 240 --seed 42 --games {} --threads {}"


def one_game(flags: str) -> Job:
    def job() -> Result:
        timing = timed(f"{STUDY.format(100, 1)} {flags}")
        return Result(f"{timing.seconds * 10:.1f} ms, {timing.multiple / 100:.1f}×", "10×", timing.multiple / 100 <= 10)

    return job


def two_threads() -> Result:
    one, two = (timed(STUDY.format(200, threads)).seconds for threads in (1, 2))
    return Result(f"{one / two:.2f} times as fast", "1.7", one / two >= 1.7)


def study_memory() -> Result:
    few, many = (peak_megabytes(STUDY.format(games, 2)) for games in (200, 2000))
    return Result(f"{few:.1f} MB for 200 games, {many:.1f} for 2,000", "no growth", many < few * 1.1)


def map_views(file: str) -> list[str]:
    make_regions()
    system = output_of(f"starlane list {file} --where 'ac<=1' -q").split()[-1]
    return [f"system {system}", f"port {system}"]


def jobs() -> dict[str, Job]:
    ids = output_of("starlane list sector.yaml --where 'ac<=1' -q").split()
    return {
        "generate a sector": within(7, "starlane gen-sector --seed 42"),
        "read a Traveller sector": within(10, "starlane list traveller.tab -q", make_traveller_sector),
        "sector to SVG": within(25, "starlane map sector.yaml -o map.svg"),
        "size of that SVG": svg_size,
        "sector to a web page": within(250, "starlane map sector.yaml -o page.html"),
        "size of that web page": page_size,
        "open that web page in Chromium": page_opening,
        "sector to PDF": within(60, "starlane map sector.yaml -o map.pdf"),
        "atlas of a sector": within(1000, "starlane map sector.yaml --atlas -o atlas.pdf"),
        "generate a 10x10 region": scales("starlane gen-sector --size {} --seed 42"),
        "list a 10x10 region": scales("starlane list {}.yaml"),
        "edit one system of a 10x10 region": edit_in_region,
        "setting: generate a sector": within(10, f"starlane gen-sector {SETTING}"),
        "setting: visit": setting_within(10, VISIT),
        "setting: a season": setting_within(15, SEASON),
        "setting: generate a 10x10": is_linear(lambda size: timed(f"starlane gen-sector --size {size} {SETTING}").seconds),
        "setting: visit in a 10x10": is_linear(lambda size: in_setting(VISIT, size).seconds),
        "setting: a season in a 10x10": is_linear(lambda size: in_setting(SEASON, size).seconds),
        "roll 2d6": within(1.5, "starlane roll 2d6"),
        "roll a built-in table": within(2.5, "starlane roll news"),
        "roll with 300 notes in the table folder": roll_among_notes,
        "roll from 100 KB of Markdown, in 100 tables": big_note(100),
        "roll from 100 KB of Markdown, in one table": big_note(1),
        "check 4,000 linked tables": check_linked_tables,
        "encounter": within(2.5, "starlane encounter"),
        "port without a sector": within(2.5, "starlane port"),
        "odds of 100d6": within(3, "starlane roll 100d6 --odds"),
        "odds of 20d10kh5": within(3, "starlane roll 20d10kh5 --odds"),
        "port in a sector": within(8, f"starlane port {ids[0]} -s sector.yaml"),
        "route from corner to corner": within(8, "starlane route A0101 P0810 -s sector.yaml"),
        "roll a million times": many_rolls,
        "play a move in a new game": play(5, "wait", "new.yaml"),
        "play a move at tick 1,000": play(15, "wait", "old.yaml"),
        "batch: roll or ask": batch_line(0.25, ["roll 2d6", "roll news", "ask likely"], ""),
        "batch: play status or market": batch_line(0.25, ["play status", "play market"], ""),
        "batch: system or port in a sector": batch_line(0.25, map_views("sector.yaml"), "-s sector.yaml"),
        "batch: system or port in a 4x4": batch_line(0.25, map_views("4x4.yaml"), "-s 4x4.yaml"),
        "batch: system or port in a 10x10": batch_line(0.25, map_views("10x10.yaml"), "-s 10x10.yaml", times=1000),
        "batch: a move in a new game": batch_line(3, ["play wait\nplay undo"], "", times=20),
        "batch: a move at tick 1,000": batch_line(10, ["play wait\nplay undo"], "", "old.yaml", 20),
        "screen: redraw in a sector": on_screen(REDRAW, "sector.yaml"),
        "screen: redraw in a 10x10": on_screen(REDRAW, "10x10.yaml"),
        "screen: move the cursor in a sector": on_screen(ARROWS, "sector.yaml"),
        "screen: move the cursor in a 10x10": on_screen(ARROWS, "10x10.yaml"),
        "play ledger at tick 1,000": play(25, "ledger", "old.yaml"),
        "play advise in a new game": play(25, "advise", "new.yaml"),
        "play advise at tick 1,000": play(25, "advise", "old.yaml"),
        "simulate one 240-tick game, on a given sector": one_game("-s sector.yaml"),
        "simulate one 240-tick game, and generate its sector": one_game(""),
        "simulate one 240-tick game under long-haul, on a given sector": one_game("-s sector.yaml --house long-haul"),
        "simulate on two threads": two_threads,
        "simulate's memory": study_memory,
    }


def main() -> None:
    os.environ["PATH"] = f"{Path(sys.argv[1]).resolve().parent}:{os.environ['PATH']}:/usr/games"
    wanted = sys.argv[2] if len(sys.argv) > 2 else ""
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CACHE_HOME"] = folder
        os.environ.pop("STARLANE_SECTOR", None)
        output_of("starlane gen-sector --name Cassian --seed 42 -o sector.yaml")
        print(f"1× is `{YARDSTICK}`: {timed(YARDSTICK).seconds * 1000:.2f} ms.\n")
        print("| Job | Measured | Goal | Met |\n|---|---|---|---|")
        for name, job in jobs().items():
            if wanted in name:
                result = job()
                print(f"| {name} | {result.measured} | {result.goal} | {'yes' if result.met else 'NO'} |", flush=True)


if __name__ == "__main__":
    main()
