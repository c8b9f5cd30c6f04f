#include <algorithm>

#include "cli/sector/listing.hpp"

namespace starlane::cli {
namespace {

/// Filters and sorts items by where they are.
class ItemChooser {
 public:
  ItemChooser(const Region& region, const ListRequest& request) : region_(region), request_(request) {
    for (const System* system : matching_systems(region, request)) positions_.emplace(system->hex, positions_.size());
  }

  bool filters() const { return !request_.conditions.empty() || !request_.subsectors.empty() || request_.within; }

  std::vector<ListedItem> choose(std::vector<ListedItem> items) const {
    std::multimap<std::size_t, ListedItem*> by_rank;
    for (ListedItem& item : items) {
      std::optional<std::size_t> best = filters() ? std::nullopt : std::optional(no_limit);
      for (const Hex hex : item.hexes) {
        if (matches(hex)) best = std::min(best.value_or(no_limit), rank_of(hex));
      }
      if (best) by_rank.emplace(*best, &item);
    }
    std::vector<ListedItem> chosen;
    for (const auto& [rank, item] : by_rank) chosen.push_back(std::move(*item));
    sort_by_own_name(chosen);
    if (request_.is_reversed) std::ranges::reverse(chosen);
    chosen.resize(std::min(chosen.size(), request_.limit));
    return chosen;
  }

 private:
  /// An empty hex, as in a nebula, meets no condition, but it can be near a system or in a subsector.
  bool matches(Hex hex) const {
    if (region_.system_at(hex) != nullptr) return positions_.contains(hex);
    if (!request_.conditions.empty() || (request_.within && distance(*request_.centre, hex) > *request_.within))
      return false;
    const auto holds_it = [&](const Subsector& one) {
      return one.number == region_.grid().subsector_of(hex) && &one.sector == region_.sector_at(hex);
    };
    return request_.subsectors.empty() || std::ranges::any_of(request_.subsectors, holds_it);
  }

  /// With nothing to sort by, every rank is the same, which keeps the order of the file.
  std::size_t rank_of(Hex hex) const {
    if (!request_.sort_keys.empty()) return positions_.contains(hex) ? positions_.at(hex) : no_limit;
    return request_.centre ? static_cast<std::size_t>(distance(*request_.centre, hex)) : no_limit;
  }

  /// Someone who sorts people by name does not mean the names of their systems.
  void sort_by_own_name(std::vector<ListedItem>& items) const {
    if (request_.sort_keys.empty()) return;
    const std::string key = lower_case(trimmed(split(request_.sort_keys.front(), ',').front()));
    const auto name_of = [](const ListedItem& item) { return folded(item.description.name); };
    if (key == "name" || key == "name:asc") std::ranges::stable_sort(items, std::less(), name_of);
    if (key == "-name" || key == "name:desc") std::ranges::stable_sort(items, std::greater(), name_of);
  }

  const Region& region_;
  const ListRequest& request_;
  /// The place of each matching system in the sorted list.
  std::map<Hex, std::size_t> positions_;
};

}  // namespace

void list_setting(Output& output, const Region& region, const ListRequest& request) {
  const ItemChooser chooser(region, request);
  Report report;
  Words bare;
  for (const SettingList list : request.lists) {
    std::vector<ListedItem> items = items_of(region, list);
    const std::size_t total = items.size();
    items = chooser.choose(std::move(items));
    if (output.format() == Format::csv || output.format() == Format::tsv) report.sheet = items_sheet(list, items);
    if (output.format() == Format::markdown) {
      output.emit({.page = items_table(list, items)});
    } else if (output.format() == Format::text) {
      if (request.lists.size() > 1) report.page.heading(capitalised(id_of(list)));
      if (!items.empty()) report.page.append(items_grid(items)).gap();
      report.page.line({formatted("{} of {}{}", with_thousands(std::ssize(items)), counted_items(total, list),
                                  chooser.filters() ? ", chosen by the systems where they are" : ""),
                        Tone::faint});
    }
    Node data = Node::list();
    for (ListedItem& item : items) {
      data.push(std::move(item.data));
      bare.push_back(replaced(trimmed(item.bare), "\n", " "));
    }
    report.data.add(std::string(id_of(list)), std::move(data));
  }
  report.bare = joined(bare, "\n");
  if (output.format() != Format::markdown) output.emit(report);
}

}  // namespace starlane::cli
