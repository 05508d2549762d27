"""Records and awards say what really happened."""

from tests.room.lobby.test_returning import next_week, reclaim
from tests.support.classic_table import ClassicTable
from tests.support.table import NAMES, Table
from tests.support.words import says, words
from werewolf._room.views.evening import evening

CENTER = " villager troublemaker drunk"


def play(table, cards, votes, night=(), claims=(), center=CENTER):
    """`votes` are in seating order, with "-" for one that times out."""
    table.deal((cards + center).split())
    table.play_until("choose")
    for action in night:
        table.choose(*action.split())
    table.play_until("day")
    for name, role in claims:
        table.do(name, "claim", role=role)
    table.play_until("vote")
    for name, target in zip(NAMES, votes.split(), strict=False):
        if target != "-":
            table.choose(name, "vote", target)
    while table.room.step:
        table.wait_out()


def awards(table, label="Bo"):
    table.do("Ann", "end_evening")
    given = table.view(label)["ceremony"]["awards"]
    return {award["id"]: {each["name"]: each["grounds"] for each in award["winners"]} for award in given}


def test_an_evening_gives_each_award_with_its_grounds_on_phones_and_the_screen_in_their_languages():
    table = Table.seated(5, pace="brisk")
    table.add_screen()
    play(table, "villager werewolf hunter tanner villager", "Bo Eli Eli Eli Cy", claims=[("Bo", "villager")])
    play(table, "villager werewolf hunter tanner villager", "Bo Cy Bo Cy Cy")
    play(table, "villager werewolf hunter tanner werewolf", "Eli Dee Dee Ann Dee")
    play(table, "villager werewolf hunter tanner villager", "Cy Eli Eli Eli Ann")
    assert awards(table) == {
        "champion": {"Bo": words("award-champion.grounds", won=2, played=4)},
        "best-liar": {
            "Bo": words(
                "award-best-liar.often",
                story=words("award-best-liar.claimed", role="Werewolf", claim="Villager"),
                count=2,
            )
        },
        "sharpest-vote": {"Ann": words("award-sharpest-vote.grounds", votes=4, hits=3)},
        "silver-bullet": {"Cy": words("award-silver-bullet.grounds", count=1)},
        "own-game": {"Dee": words("award-own-game.grounds", count=1, role="Tanner")},
        "scapegoat": {"Eli": words("award-scapegoat.grounds", count=2, votes=6)},
    }
    assert table.view("screen")["ceremony"] == table.view("Bo")["ceremony"]
    table.connect("Cy", "de")
    assert says(
        table.view("Cy")["ceremony"]["awards"][1]["winners"][0]["grounds"],
        "award-best-liar.claimed",
        "de",
        role="Werwolf",
    )


def test_nobody_is_given_what_nobody_earned():
    table = Table.seated(4, pace="brisk")
    play(table, "villager villager mason mason", "Bo Cy Dee Ann", center=" werewolf werewolf seer")
    assert awards(table) == {}
    assert [score["won"] for score in table.view()["ceremony"]["scores"]] == [1] * 4


def test_what_most_of_the_table_did_alike_is_no_award_and_a_vote_that_timed_out_is_no_vote():
    table = Table.seated(4, pace="brisk")
    play(table, "villager werewolf mason mason", "Bo Ann Bo Bo")
    assert awards(table) == {}
    play(table, "villager werewolf mason mason", "Bo Ann - -")
    assert awards(table)["sharpest-vote"] == {"Ann": words("award-sharpest-vote.grounds", votes=2, hits=2)}


def test_a_robber_who_names_the_card_he_took_is_no_liar_and_is_recorded_by_card_dealt_and_side_ended_on():
    table = Table.seated(4, pace="brisk")
    play(table, "robber werewolf mason mason", "Cy Cy Dee Cy", ["Ann rob Bo"], [("Ann", "werewolf")])
    assert "best-liar" not in awards(table)
    play(table, "robber werewolf mason mason", "Bo Cy Bo Bo", ["Ann pass"])
    table.do("Ann", "lobby")
    table.do("Ann", "rename", to="Annie")
    assert evening(table.room)["records"][0] == {
        "name": "Annie",
        "sides": [{"side": "wolves", "won": 1, "played": 1}, {"side": "village", "won": 1, "played": 1}],
        "roles": [{"game": "one-night", "card": "robber", "name": "Robber", "won": 2, "played": 2}],
    }


def test_in_classic_a_vote_against_someone_who_turned_only_later_hit_no_wolf():
    table = ClassicTable.dealt("villager werewolf cursed seer villager villager villager")
    table.play_until("day")
    table.vote("Cy", "Ann")
    table.vote("Bo", "Dee")
    table.wait_out()
    table.night("Bo kill Cy")
    table.play_until("day")
    table.vote("Bo", "Ann Dee Eli Fay")
    table.wait_out()
    table.play_until("day")
    table.vote("Cy", "Ann Dee Eli Fay")
    table.play_until("over")
    assert awards(table)["sharpest-vote"] == {"Dee": words("award-sharpest-vote.grounds", votes=3, hits=3)}


def test_an_evening_counts_only_its_own_games_and_one_more_game_belongs_to_it():
    table = Table.seated(4, pace="brisk")
    assert table.refusal("Ann", "end_evening") == "no-evening"
    play(table, "villager werewolf mason mason", "Bo Ann Bo Bo")
    assert table.refusal("Bo", "end_evening") == "host-only"
    table.do("Ann", "end_evening")
    table.do("Ann", "start")
    assert "ceremony" not in table.view() and table.refusal("Ann", "end_evening") == "game-running"
    table.play_until("over")
    table.do("Ann", "end_evening")
    assert table.view()["ceremony"]["games"] == 2

    table = next_week(table, "Ann", "Bo", "Cy", "Dee")  # As a program would, with no word of a new evening.
    play(table, "villager werewolf mason mason", "Bo Ann Bo Bo")
    table.do("Ann", "end_evening")
    assert (table.view()["ceremony"]["games"], len(evening(table.room)["games"])) == (1, 3)
    table = next_week(table)
    reclaim(table)
    assert "ceremony" not in table.view("laptop") and table.refusal("laptop", "end_evening") == "no-evening"
