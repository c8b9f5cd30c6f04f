#include "cli/play/full_screen/recent_events.hpp"

#include <algorithm>
#include <ranges>

#include "cli/events.hpp"
#include "core/page_lines.hpp"

namespace starlane::cli {
namespace {

/// Sentences that run on take far fewer lines than one for each event.
std::vector<Spans> run_on_lines(const Spans& sentences, int width) {
  Spans spaced;
  for (const Span& sentence : sentences) spaced.emplace_back(sentence.text + " ", sentence.tone);
  return sentences.empty() ? std::vector<Spans>{} : page_lines(Page().line_of(spaced), width);
}

Span sentence_of(const JournalEntry& entry, const Event& event) {
  if (event.voice == Voice::heading) return {event.text + ".", Tone::strong};
  std::string lead = entry.kind == JournalEntry::Kind::note ? "Note: " : "";
  // A roll's result means nothing without what was rolled.
  if (entry.kind == JournalEntry::Kind::roll && entry.terms)
    lead = formatted("{}: ", entry.terms->subject.empty() ? entry.terms->dice : entry.terms->subject);
  if (entry.kind == JournalEntry::Kind::ask && entry.terms && !is_explanation(event.voice))
    lead = entry.terms->subject.empty() ? "The oracle: " : entry.terms->subject + " ";
  return {lead + event.text, tone_of(event.voice)};
}

}  // namespace

RecentEvents::RecentEvents(const Journal& entries, const Game& game, const Dashboard& dashboard) {
  const auto rank_of = [&](const Event& event) {
    if (game.story_role(event) == StoryRole::narration) return Rank::prose;
    if (has_word(dashboard.leading_events, event.kind)) return Rank::leading;
    if (event.voice == Voice::bad || event.credits != Credits{}) return Rank::grave;
    return event.voice == Voice::plain ? Rank::plain : Rank::notable;
  };
  for (const JournalEntry& entry : entries) {
    // An answer goes on with the move that asked for it.
    if (entry.kind != JournalEntry::Kind::answer)
      std::ranges::move(std::exchange(latest_, {}), std::back_inserter(earlier_));
    for (const Event& event : entry.events) {
      // The player has just agreed to a warning, or given an answer.
      const bool is_known =
          event.kind == "warning" || event.kind == answer_event_kind || has_word(dashboard.repeated_events, event.kind);
      if (!is_known && !is_explanation(event.voice)) latest_.push_back({sentence_of(entry, event), rank_of(event)});
    }
  }
}

const RecentLines& RecentEvents::lines(int width, int height) const {
  if (const std::pair room(width, height); std::exchange(room_, room) != room) lines_ = lay_out(width, height);
  return lines_;
}

RecentLines RecentEvents::lay_out(int width, int height) const {
  Page apart;
  Spans sentences;
  for (const Item& item : latest_) apart.line(sentences.emplace_back(item.text));
  std::vector<Spans> lines = page_lines(apart, width);
  if (std::ssize(lines) > height) lines = run_on_lines(sentences, width);
  if (std::ssize(lines) > height) return choose(width, height);
  for (const Item& item : std::views::reverse(earlier_)) {
    if (item.rank == Rank::prose) continue;
    const std::vector<Spans> more = page_lines(Page().line({item.text.text, Tone::faint}), width);
    if (std::ssize(lines) + std::ssize(more) > height) break;
    lines.insert(lines.begin(), more.begin(), more.end());
  }
  return {std::move(lines)};
}

RecentLines RecentEvents::choose(int width, int height) const {
  std::vector<bool> is_chosen(latest_.size());
  const auto chosen_lines = [&] {
    Spans sentences;
    for (std::size_t index = 0; index < latest_.size(); ++index) {
      if (is_chosen[index]) sentences.push_back(latest_[index].text);
    }
    return run_on_lines(sentences, width);
  };
  // A sentence about "them" means nothing without the one before it.
  const auto lacks_its_subject = [&](std::size_t index) {
    if (!latest_[index].text.text.starts_with("They ") && !latest_[index].text.text.starts_with("It ")) return false;
    while (index > 0 && latest_[index - 1].rank == Rank::prose) --index;
    return index > 0 && !is_chosen[index - 1];
  };
  for (const Rank rank : {Rank::leading, Rank::grave, Rank::notable, Rank::plain, Rank::prose}) {
    for (std::size_t index = 0; index < latest_.size(); ++index) {
      if (latest_[index].rank != rank || (rank > Rank::grave && lacks_its_subject(index))) continue;
      is_chosen[index] = true;
      is_chosen[index] = std::ssize(chosen_lines()) <= height;
    }
  }
  std::vector<Spans> lines = chosen_lines();
  // Any lines that are left go to the start of something that did not fit.
  const auto left_out = static_cast<std::size_t>(std::ranges::find(is_chosen, false) - is_chosen.begin());
  if (std::ssize(lines) < height && left_out < latest_.size()) {
    std::ranges::move(run_on_lines({latest_[left_out].text}, width - 1), std::back_inserter(lines));
    if (std::ssize(lines) > height) lines[height - 1].emplace_back("…");
    lines.resize(std::min<std::size_t>(lines.size(), height));
  }
  return {std::move(lines), true};
}

Page log_page(const Journal& journal) {
  Page page;
  for (const JournalEntry& entry : journal) {
    if (entry.shows_its_command()) page.gap().line({"> " + entry.command, Tone::faint});
    for (const Event& event : entry.events) {
      if (!is_explanation(event.voice)) page.line(sentence_of(entry, event));
    }
  }
  return page;
}

}  // namespace starlane::cli
