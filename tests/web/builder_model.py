"""What a game master does in the builder, and the encounter that this should come to.

It starts from the example. Nothing here waits for the page, but for a control to be there.
"""

import copy

import yaml

NAMES = ["Sir Aldric the Bold", "Zoë O'Hara", "No: 1, really", "yes", "Bo #2", "Fighter Jo", "2B"]
FOES = {"goblin": "goblin", "ogres": "ogre", "Will-o'-wisp": "will-o-wisp", "wolves": "wolf"}
CLASSES = ["barbarian", "cleric", "paladin", "wizard"]
NUMBERS = {"Max HP": "max_hp", "AC": "ac", "Strength": "strength"}
# Milliseconds between two keys.
PACE = 45


def retype(box, text):
    box.click()
    box.page.keyboard.press("ControlOrMeta+a")
    box.page.keyboard.type(text, delay=PACE)


def unfold(row):
    if row.locator("details[open]").count() == 0:
        row.locator("> details > summary").click()


def told(text):
    """The title, the party, and each step with its foes, whatever their ids are."""
    data = yaml.load(text, yaml.BaseLoader)
    cast = list(data["cast"].values())
    party = [each for each in cast if each["from"][-1].isdigit()]
    foes, day = [each for each in cast if each not in party], []
    for event in data["events"]:
        if event["event"] == "enter":
            foes.append({key: event[key] for key in event if key not in ("event", "id")})
        else:
            day.append((event["event"], foes if event["event"] == "fight" else []))
            foes = [] if event["event"] == "fight" else foes
    for foe in (foe for _, met in day for foe in met):
        del foe["name"]
    return {"title": data["title"], "party": party, "day": day}


class Encounter:
    """`act` does one thing in a tab that shows Odds. `told(stored text)` must equal `expected`."""

    def __init__(self, random):
        self.random = random
        heroes = {"Brannoc": "fighter", "Ilsa": "wizard", "Maeve": "cleric", "Zoe": "rogue"}
        self.party = [{"from": f"{kind}-5", "name": name} for name, kind in heroes.items()]
        self.title, self.day = "A party's fight", [("fight", [{"from": "young-green-dragon"}])]

    @property
    def expected(self):
        return copy.deepcopy({"title": self.title, "party": self.party, "day": self.day})

    def act(self, tab):
        actions = [self.retitle, self.rename, self.number, self.retrain, self.remove_and_undo]
        actions += [self.add_rest, self.add_fight, self.move, self.remove_step]
        action = self.random.choice(actions)
        action(tab)
        return action.__name__

    def retitle(self, tab):
        self.title = self.random.choice(NAMES)
        retype(tab("#builder").get_by_label("Title"), self.title)

    def rename(self, tab):
        hero, row = self._hero(tab)
        hero["name"] = self.random.choice(NAMES)
        retype(row.get_by_label("Name", exact=True).first, hero["name"])

    def number(self, tab):
        hero, row = self._hero(tab)
        unfold(row)
        for label in self.random.sample(sorted(NUMBERS), 2):
            hero[NUMBERS[label]] = str(self.random.randint(10, 29))
            retype(row.get_by_label(label, exact=True), hero[NUMBERS[label]])

    def retrain(self, tab):
        hero, row = self._hero(tab)
        kind, level = self.random.choice(CLASSES), str(self.random.randint(1, 10))
        hero["from"] = f"{kind}-{level}"
        row.get_by_label("Class", exact=True).select_option(kind)
        row.get_by_label("Level", exact=True).select_option(level)

    def remove_and_undo(self, tab):
        self._hero(tab)[1].locator("> .remove").click()
        tab.press("Undo", tab("#question"))

    def add_rest(self, tab):
        rest, place = self.random.choice(["short_rest", "long_rest"]), self._place()
        self.day.insert(place, (rest, []))
        self._step(tab, place).get_by_label("Insert before").select_option(rest)

    def add_fight(self, tab):
        words = self.random.choice(sorted(FOES))
        self.day.append(("fight", [{"from": FOES[words]}]))
        tab.press("+ Fight")
        tab.page.keyboard.type(f"{words}\n", delay=PACE)

    def move(self, tab):
        if place := self._place():
            self.day.insert(place - 1, self.day.pop(place))
            self._step(tab, place).get_by_text("↑").click()

    def remove_step(self, tab):
        place = self._place()
        if any(name == "fight" for name, _ in self.day[:place] + self.day[place + 1 :]):
            del self.day[place]
            self._step(tab, place).get_by_text("×").first.click()

    def _hero(self, tab):
        place = self.random.randrange(len(self.party))
        return self.party[place], tab("#builder .member").nth(place)

    def _place(self):
        return self.random.randrange(len(self.day))

    def _step(self, tab, place):
        return tab("#builder .step").nth(place)
