#include "document/read.hpp"
#include "fixture.hpp"
#include "games/five_parsecs/views/views.hpp"

namespace starlane::five_parsecs {

TEST_CASE_METHOD(Tabletop, "Mustering a crew") {
  state.crew.clear();
  CHECK_THAT(refusal("next"), says("needs a crew"));
  move("muster", {}, {"2", "Kaya Orr soulless luck=1 xp=4", "Tin bot", "17", "yes", "Kite", "30", "22", "Port Gale"});
  CHECK(member("kaya").origin == Origin::soulless);
  CHECK(member("kaya").xp == 4);
  CHECK(member("tin").origin == Origin::bot);
  CHECK(credits() == 17);
  CHECK(state.ship->debt.amount() == 22);
  CHECK(state.here().name == "Port Gale");
  CHECK(state.worlds.size() == 1);
}

TEST_CASE_METHOD(Tabletop, "Entering a campaign under way") {
  state.turn = 12;
  move("record patron Guild, persistent");
  move("record rival Raiders, quest, 2 rumors, job");
  move("record bo item Rope, sick-bay 2");
  move("travel Port Gale");
  play("next");
  CHECK(state.turn == 12);
  CHECK(state.here().name == "Port Gale");
  CHECK(state.here().patrons.at(0).persistent);
  CHECK(state.quest->rumors == 2);
  CHECK(state.new_offers == 1);
  CHECK(member("bo").items.size() == 1);
  for (const char* words : {"remove rival raid", "remove patron Guild", "remove quest", "remove crew bo"}) move(words);
  CHECK((state.here().rivals.empty() && state.here().patrons.empty() && !state.quest));
  CHECK(state.stash.size() == 1);
}

TEST_CASE_METHOD(Tabletop, "Recording takes the start of a name, as the other moves do") {
  move("record ad xp 2");
  CHECK(member("ada").xp == 2);
  CHECK_THROWS_WITH(move("record zed item Rope"), says("crew member"));
  CHECK_THROWS_WITH(move("record a fine day"), says("is no effect"));
}

TEST_CASE_METHOD(Tabletop, "Giving an item to its holder says that nothing moved") {
  move("record item Rope");
  wait_at(Step::equipment);
  move("give", {}, {"stash"});
  CHECK(script->told("item_kept"));
  CHECK(state.stash.size() == 1);
}

TEST_CASE_METHOD(Tabletop, "Any name can be used in a command, and survives the save") {
  const std::string name =
      GENERATE("No", "0304", "=SUM(A1)", "../x", "a|b", "Train", "Stash", "Ada", "Żółć", "李", "???");
  move("enlist " + name);
  const std::string id = state.crew.back().id;
  wait_at(Step::tasks);
  move("task explore " + id);
  state = read_state(write_state(state));
  CHECK(state.crew.back().name == name);
  CHECK(state.crew.back().task == Task::explore);
}

TEST_CASE_METHOD(Tabletop, "Words that make no sense are bad input") {
  CHECK_THROWS_WITH(refusal("enlist Zed savvy=high"), says("needs a number"));
  CHECK_THROWS_WITH(refusal("record a nice day"), says("is no effect"));
  CHECK_THROWS_WITH(refusal("lookup lot"), says("loot"));
  CHECK_THROWS_WITH(refusal("remove crew adda"), says("ada"));
  CHECK_THROWS_WITH(refusal("next please"), says("too many"));
}

TEST_CASE_METHOD(Tabletop, "An edited record is checked") {
  SECTION("scores") { member("ada").xp = -1; }
  SECTION("the world") { state.location = "nowhere"; }
  SECTION("a step without its battle") { state.step = Step::pay; }
  SECTION("dice") { state.dice.tables[BookTable::loot] = "many"; }
  SECTION("the book's figures") { state.book.awards[Award::won] = -1; }
  SECTION("an id that means the Stash") { member("ada").id = "stash"; }
  CHECK(broken_invariant(state));
}

TEST_CASE("A faulty effect in a save is named with its line") {
  CHECK_THROWS_WITH(Effect::from_node(read_yaml("5000 credits", {"save.yaml", 7})), says("save.yaml:7"));
}

TEST_CASE_METHOD(Tabletop, "A full purse is not passed over in silence") {
  state.credits = Credits{max_value - 1};
  move("record 5 credits");
  CHECK(credits() == max_value);
  CHECK(script->told("purse_full"));
}

TEST_CASE_METHOD(Tabletop, "Someone who joins from Sick Bay misses the battle") {
  fought(Mission::opportunity, false, false);
  wait_at(Step::battlefield);
  move("enlist Zed sick-bay=2");
  CHECK(member("zed").fate == Fate::benched);
}

TEST_CASE_METHOD(Tabletop, "Names come from the player's own table") {
  Table names = Rulebook().table("oracle/person-name");
  names.replaces = names.name;
  const std::string text = GENERATE("Zed", " ");
  for (TableRow& row : names.rows) row.text = text;
  setting.rulebook = Rulebook({names});
  state.crew.clear();
  move("quick-start");
  CHECK(state.crew.back().name == (text == "Zed" ? "Zed" : "Unnamed"));
}

TEST_CASE_METHOD(Tabletop, "A character's card") {
  move("captain ada");
  move("enlist Kaya Orr captain species=Moon folk class=Pilot savvy=2 notes=Owes money, again");
  move("describe kaya speed=5");
  move("record kaya item Flare Gun, Rope");
  move("weapon Flare Gun range=6 shots=1 traits=Loud, bright");
  state = read_state(write_state(state));
  CHECK_FALSE(member("ada").is_captain);
  CHECK((member("kaya").scores[Ability::savvy] == 2 && member("kaya").scores[Ability::speed] == 5));
  CHECK_THAT(to_text(character_card(state, member("kaya"))),
             says("Captain, Moon folk, Pilot") && says("Loud, bright") && says("Owes money, again") && says("____"));
  CHECK_THROWS_WITH(refusal("weapon Rope rnage=2"), says("range"));
}

TEST_CASE_METHOD(Tabletop, "Stray words do not join a name unnoticed") {
  move("enlist Kaya Orr, savvy 1, luck 2");
  CHECK(member("kaya").name == "Kaya Orr");
  CHECK(member("kaya").scores[Ability::luck] == 2);
  CHECK_THROWS_WITH(refusal("enlist Zed savvy=1 shotgun"), says("'shotgun' is neither"));
  move("enlist Zed human soldier");
  CHECK(script->told("odd_name"));
  state.pace = Pace::quick;
  CHECK_THROWS_WITH(refusal("enlist Yan human soldier"), says("'human soldier' is neither"));
  move("enlist Jan van der Berg");
}

TEST_CASE_METHOD(Tabletop, "A title is not an id, and any word of a name finds its owner") {
  move("enlist Dr. Amaru Sol");
  CHECK(state.crew.back().id == "amaru");
  for (const char* typed : {"amaru", "sol", "dr"}) CHECK(find_member(state, typed).name == "Dr. Amaru Sol");
  state.crew.back().id = "dr";
  CHECK(find_member(state, "amaru").id == "dr");
}

TEST_CASE_METHOD(Tabletop, "Several items are recorded at once") {
  move("record 2 item Rope, Lamp, bo item Flare, Knife, +1 combat");
  CHECK(item_list(state.stash) == "2 × Rope, Lamp");
  CHECK(item_list(member("bo").items) == "Flare, Knife");
  CHECK(member("bo").scores[Ability::combat] == 1);
}

TEST_CASE_METHOD(Tabletop, "The roster sheet") {
  member("ada").items = {{"Rope"}, {"Rope"}, {"Lamp", true}};
  state.ship->damage = 3;
  const std::string sheet = to_text(roster_view(state, setting, {}).page);
  CHECK_THAT(sheet, says("2 × Rope, Lamp (broken)"));
  CHECK_THAT(sheet, says("hull 17 of 20"));
  CHECK_THAT(sheet, says("unofficial"));
}

}  // namespace starlane::five_parsecs
