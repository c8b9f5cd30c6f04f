#include <algorithm>

#include "document/fields.hpp"
#include "document/read.hpp"
#include "engine/ledger.hpp"
#include "engine/play.hpp"
#include "engine/replay.hpp"
#include "engine/story/story_state.hpp"
#include "sector/sector_file.hpp"

// Starts a `Play`, either as a new campaign or from a save.

namespace starlane {
namespace {

std::string sector_text(const Region& region) {
  std::string text;
  DocumentStream stream(DocumentStream::Syntax::yaml, [&](std::string_view bytes) { text += bytes; });
  write_region(region, stream);
  return text;
}

std::shared_ptr<const Region> region_in(const Save& save) {
  if (save.sector.empty()) return nullptr;
  return std::make_shared<const Region>(region_from_node(read_yaml(save.sector, save.sector_location)));
}

}  // namespace

Play::Play(Game game, NewCampaign plan, Outcome& opening) : game_(std::move(game)) {
  save_.game = game_.id;
  save_.seed = setting_->seed = plan.seed;
  save_.now.after = "new";
  save_.now.dice = plan.dice;
  for (Table& table : plan.tables) save_.tables.push(SavedTable{std::move(table)}.to_node());
  read_tables();

  PendingAction call;
  const Replay start = replay(call, Seed(plan.seed), {}, [&](Referee& referee) {
    if (plan.region) {
      if (game_.prepare_region) game_.prepare_region(*plan.region, referee);
      save_.sector = sector_text(*plan.region);
      setting_->region = region_in(save_);
    }
    campaign_ = game_.start(*setting_, plan.setup, referee);
  });
  if (start.question) throw std::logic_error("a game asked a question while starting");
  save_.now.position = start.position;
  commit(start.events);
  opening.events = start.events;
  const std::string scene = campaign_->scene();
  run({.by_hand = plan.first_dice.has_value(), .faces = plan.first_dice.value_or(RealDice{}).faces}, opening);
  write_entry(JournalEntry::Kind::move, scene, "new", opening.events);
}

Play::Play(Game game, Save save) : game_(std::move(game)), save_(std::move(save)) {
  setting_->seed = save_.seed;
  setting_->region = region_in(save_);
  read_tables();
  load_story();
  load_campaign();
  if (const auto fault = campaign_->broken_invariant()) save_.now.state.fail("the state makes no sense: " + *fault);
  if (save_.was_edited) reconcile_ledger();
  reopen_or_fall_back(repairs_);
  if (!repairs_.empty()) write_entry(JournalEntry::Kind::notice, campaign_->scene(), "open", repairs_);
}

void Play::load_campaign() { campaign_ = game_.load(*setting_, save_.now.state); }

void Play::load_story() {
  setting_->story.reset();
  if (!save_.now.story) return;
  setting_->story = std::make_shared<const StoryState>(read_story(*save_.now.story, setting_->region.get()));
}

void Play::read_tables() {
  std::vector<Table> tables;
  for (const Node& node : save_.tables.all()) tables.push_back(SavedTable::from_node(node).table);
  setting_->rulebook = Rulebook(std::move(tables));
}

void Play::adopt_tables(const std::vector<Table>& tables) {
  // A waiting question must be replayed with the tables that raised it.
  if (tables.empty() || question_) return;
  std::vector<Table> kept = setting_->rulebook.players_tables();
  for (const Table& table : tables) {
    const auto old = std::ranges::find_if(kept, [&](const Table& held) { return held.name == table.name; });
    (old == kept.end() ? kept.emplace_back() : *old) = table;
  }
  LineList lines;
  for (Table& table : kept) lines.push(SavedTable{std::move(table)}.to_node());
  if (lines.bytes() == save_.tables.bytes()) return;
  save_.tables = std::move(lines);
  campaign_.reset();
  read_tables();
  load_campaign();
}

void Play::reconcile_ledger() {
  const Credits difference = campaign_->purse() - ledger_balance(save_.ledger, save_.now.ledger_lines);
  if (difference == Credits{}) return;
  repairs_.push_back({Voice::warning, "edited",
                      formatted("The save was edited by hand. The ledger records the difference of {}.", difference),
                      difference});
  save_.redo = save_.answers = {};
  commit(repairs_);
}

}  // namespace starlane
