"""What eight players do next, going only by their views. Both servers are played by this."""

from msgspec import Struct

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")
EVERYONE = range(len(NAMES))
LINES_A_DAY = 16
_TOKENS_A_DAY = 4
_LINES = (
    "{0}, you have been very quiet. What were you?",
    "I think {0} is a werewolf",
    "That does not add up, {0} said the opposite a minute ago",
    "I trust {0}, but not {1}",
    "Let's all vote for {0}",
    "wait, what?",
    "If {0} is telling the truth then {1} has to be lying",
    "No way, I am not a wolf!",
)


class Option(Struct):
    does: str
    among: list[str]
    count: int


class Prompt(Struct):
    id: str
    options: list[Option]
    answer: dict | None


class Wolf(Struct):
    name: str
    answer: dict | None


class You(Struct):
    pack: list[Wolf] = []


class Step(Struct):
    id: str
    name: str


class View(Struct):
    """As much of a view as it takes to play."""

    game: str
    phase: str
    games: int
    step: Step | None
    you: You
    prompt: Prompt | None


class Move(Struct):
    seat: int
    command: dict
    shown_to: object = EVERYONE  # The seats whose views it must change.


class Players:
    def __init__(self, rng, names):
        self._rng, self._names = rng, names
        self._day = None
        self._talk = []

    def day_breaks(self, views):
        """Whether the next move is the first of a day's talk."""
        step = views[0].step
        return bool(step) and step.name == "day" and step.id != self._day

    def next_move(self, views):
        if not views[0].step:
            return Move(0, {"type": "start"})
        if self.day_breaks(views):
            self._day, self._talk = views[0].step.id, self._days_talk(views)
        return self._talk.pop() if self._talk else self._answer(views)

    def chat(self, views):
        speakers = [seat for seat in EVERYONE if views[seat].prompt] or EVERYONE
        text = self._rng.choice(_LINES).format(*self._rng.sample(self._names, 2))
        # So that no two lines are alike, as at real tables, and a cache of whole lines could not flatter a server.
        text = "".join(letter.swapcase() if self._rng.random() < 0.2 else letter for letter in text)
        return Move(self._rng.choice(speakers), {"type": "chat", "text": text})

    def _days_talk(self, views):
        rng, one_night = self._rng, views[0].game == "one-night"
        moves = [self.chat(views) for _ in range(LINES_A_DAY)]
        moves += [Move(seat, self._claim(seat)) for seat in EVERYONE if views[seat].prompt]
        for token in range(_TOKENS_A_DAY if one_night else 0):
            moves.append(Move(rng.choice(EVERYONE), {"type": "place", "token": token, "at": rng.choice(self._names)}))
        rng.shuffle(moves)
        return moves

    def _claim(self, seat):
        if self._rng.random() < 0.5:
            return {"type": "claim", "role": "villager"}
        other = self._rng.choice([name for name in self._names if name != self._names[seat]])
        return {"type": "claim", "role": "seer", "targets": [other], "saw": ["werewolf"]}

    def _answer(self, views):
        waiting = [seat for seat in EVERYONE if views[seat].prompt and not views[seat].prompt.answer]
        seat = self._rng.choice(waiting)
        prompt, pack = views[seat].prompt, views[seat].you.pack
        option = self._rng.choice(prompt.options)
        answer = {"does": option.does, "targets": self._rng.sample(option.among, option.count)}
        answer = next((wolf.answer for wolf in pack if wolf.answer), answer)
        command = {"type": "choose", "prompt": prompt.id} | answer
        if views[seat].phase == "night" and len(waiting) > 1:
            return Move(seat, command, [seat, *(self._names.index(wolf.name) for wolf in pack)])
        return Move(seat, command)
