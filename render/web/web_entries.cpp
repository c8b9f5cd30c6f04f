#include "render/web/web_entries.hpp"

#include <future>
#include <ranges>
#include <utility>

#include "core/unicode.hpp"
#include "document/write.hpp"
#include "render/canvas/svg.hpp"
#include "render/canvas/text_metrics.hpp"
#include "render/map/hexes.hpp"
#include "render/map/system_names.hpp"
#include "render/web/web_blocks.hpp"
#include "sector/describe.hpp"
#include "sector/setting_text.hpp"

namespace starlane::render {
namespace {

constexpr std::size_t most_news_items = 12;
constexpr int widest_label = 22;

Page details_page(const std::vector<LabelledText>& details) {
  std::vector<Spans> rows;
  for (const auto& [label, text] : details) rows.push_back({{label, Tone::faint}, text});
  return Page().facts(std::move(rows));
}

Page profile_table(const Profile& profile) {
  std::vector<Spans> rows;
  for (const Field field : every<Field>()) {
    const char code = code_of(profile, field);
    rows.push_back(
        {{title_of(field), Tone::faint}, formatted("{} {}. {}", code, meaning_of(field, code), in_play(field, code))});
  }
  return Page().heading("Profile").facts(std::move(rows));
}

std::string id_of_entry(const Person& person) { return "person/" + person.name; }
std::string id_of_entry(const Thread& thread) { return "thread/" + thread.name; }
std::string id_of_entry(const MapFeature& feature) { return "feature/" + feature.name; }
std::string id_of_entry(const PolityId& polity) { return "polity/" + polity.text; }

class WebEntries {
 public:
  WebEntries(const Layout& layout, Point corner, Picture& map, const Surveyor& survey)
      : layout_(layout),
        region_(layout.region),
        view_(layout.view),
        corner_(corner),
        survey_(survey),
        blocks_(map, layout.theme),
        setting_(region_, [&](Hex hex) { return view_.shows(hex); }),
        polities_(polity_settings(region_)),
        entry_at_(view_.hexes.size()) {
    // A part of a map tells only of the polities that are in it, and of those that hold no system anywhere.
    for (const auto& [id, polity] : polities_) {
      if (polity.systems.empty() || territory_of(id)) shown_polities_.insert(id);
    }
    for (const Route& route : layout.routes) {
      routes_at_[route.from].push_back(&route);
      routes_at_[route.to].push_back(&route);
      if (!route.name.empty()) lanes_[route.name].push_back(&route);
    }
  }

  /// A later entry replaces an earlier one as what a tap on a hex opens.
  std::string json() {
    // The surveys take longer than all the rest, so another thread makes most of them. They are far quicker to make in
    // id order, which keeps each subsector together.
    std::vector<std::packaged_task<SystemSurvey()>> tasks;
    std::vector<std::pair<const System*, std::future<SystemSurvey>>> surveys;
    for (const System& system : region_.systems) {
      if (!view_.shows(system.hex)) continue;
      surveys.emplace_back(&system, tasks.emplace_back([this, &system] { return survey_(system); }).get_future());
    }
    const auto run_tasks = [&tasks](std::size_t first, std::size_t end) {
      for (std::size_t task = first; task < end; ++task) tasks[task]();
    };
    const std::size_t others_share = tasks.size() * 3 / 4;
    // The future is held so that the thread ends before its tasks are destroyed.
    [[maybe_unused]] const std::future<void> surveying = std::async(std::launch::async, run_tasks, 0, others_share);
    run_tasks(others_share, tasks.size());

    stream_.list("entries");
    add_contents();
    for (const Sector& sector : region_.sectors) {
      for (const int number : sector.generated()) add_subsector({sector, number});
    }
    for (const PolityId& id : shown_polities_) add_polity(polities_.at(id));
    for (const FeatureArea& area : layout_.features) add_feature(area);
    for (const auto& [name, hops] : lanes_) add_lane(hops);
    for (const Person& person : region_.people) add_person_or_thread(person, "person");
    for (const Thread& thread : region_.threads) add_person_or_thread(thread, "thread");
    for (auto& [system, survey] : surveys) add_system(*system, survey.get());
    label_chief_systems();

    finish_entry();
    stream_.list("texts");
    for (const Node& text : blocks_.texts().children()) stream_.item(text);
    stream_.field("corner", Node::list({corner_.x, corner_.y}));
    stream_.field("hexes", hexes_data());
    stream_.field("routes", routes_data());
    stream_.field("labels", labels_);
    stream_.finish();
    return std::move(json_);
  }

 private:
  std::optional<std::size_t> territory_of(const PolityId& id) const {
    const std::vector<Territory>& all = layout_.territories.all;
    const auto found = std::ranges::find(all, id, [](const Territory& one) { return one.polity.id; });
    return found != all.end() ? std::optional<std::size_t>(found - all.begin()) : std::nullopt;
  }

  bool is_shown(const auto& item) const { return !item.at || view_.shows(*item.at); }

  WebLink link_to(Hex hex, std::string note = {}) const {
    const bool has_entry = view_.shows(hex) && region_.system_at(hex) != nullptr;
    return {region_.name_at(hex), has_entry ? region_.short_id_at(hex) : "", std::move(note)};
  }

  WebLink link_to(const PolityId& id, std::string note) const {
    return {region_.polity(id).name, shown_polities_.contains(id) ? id_of_entry(id) : "", std::move(note)};
  }

  template <class Item>
  std::vector<WebLink> links_to(const std::vector<const Item*>& items, WithPlace place) const {
    std::vector<WebLink> links;
    for (const Item* item : items) {
      if constexpr (requires { item->at; }) {
        if (!is_shown(*item)) continue;
      }
      links.push_back({item->name, id_of_entry(*item), description_of(region_, *item, place).summary});
    }
    return links;
  }

  std::vector<WebLink> links_to_systems(const std::vector<Hex>& hexes) const {
    std::vector<WebLink> links;
    for (const Hex hex : hexes) {
      if (view_.shows(hex) && region_.system_at(hex) != nullptr)
        links.push_back(link_to(hex, region_.short_id_at(hex)));
    }
    return links;
  }

  void add_history(Node& blocks, const char* heading, const std::vector<const HistoryEvent*>& events) {
    std::vector<LabelledText> lines;
    for (const HistoryEvent* event : events | std::views::reverse | std::views::take(most_news_items)) {
      const Description about = description_of(region_, *event);
      if (event->text.empty() && !about.details.empty()) {
        lines.push_back({about.name + " (GM)", about.details.front().text});
        continue;
      }
      lines.push_back({about.name, about.summary});
      lines.insert(lines.end(), about.details.begin(), about.details.end());
    }
    if (!lines.empty()) blocks_.add_page(blocks, Page().heading(heading).append(details_page(lines)));
  }

  /// Each entry is written as soon as it is whole, since holding them all as nodes would take far more memory.
  void finish_entry() {
    if (entry_.is_null()) return;
    stream_.item(entry_);
    ++entry_number_;
  }

  /// Returns the entry's blocks, which start with the description's details. `hexes` are where it lies on the map.
  Node& add_entry(const std::string& id, const char* kind, const Description& about, std::vector<Hex> hexes) {
    std::erase_if(hexes, [&](Hex hex) { return !view_.shows(hex); });
    Node places = Node::list();
    for (const Hex hex : hexes) places.push(*view_.index_of(hex));
    finish_entry();
    entry_ = Node::map({{"id", id}, {"kind", kind}, {"name", drawable(about.name)}, {"note", drawable(about.summary)}});
    Node& blocks = entry_.add("hexes", std::move(places)).add("blocks", Node::list()).children().back();
    blocks_.add_page(blocks, details_page(about.details));
    return blocks;
  }

  /// Makes the entry that was added last the one that a tap on these hexes opens.
  void open_by_tapping(const std::vector<Hex>& hexes) {
    for (const Hex hex : hexes) {
      if (const auto index = view_.index_of(hex)) entry_at_[*index] = entry_number_;
    }
  }

  void add_label(Hex hex, const char* kind, const std::string& text) {
    if (const auto index = view_.index_of(hex))
      labels_.push(Node::map({{"hex", *index}, {"kind", kind}, {"text", shortened(drawable(text), widest_label)}}));
  }

  void add_voyage(Node& blocks) {
    const MapMarks& marks = layout_.marks;
    std::vector<WebLink> missions;
    if (marks.here) {
      blocks_.add_links(blocks, "The ship", {link_to(*marks.here, "you are here")});
      add_label(*marks.here, "ship", "You are here");
    }
    for (const MapMarks::Pin& pin : marks.pins) {
      missions.push_back(link_to(pin.hex, formatted("{}. {}", missions.size() + 1, pin.label)));
      add_label(pin.hex, "pin", std::to_string(missions.size()));
    }
    blocks_.add_links(blocks, "Missions", missions);
    std::vector<WebLink> stops;
    for (const Hex hex : marks.trail | std::views::reverse | std::views::take(most_news_items))
      stops.push_back(link_to(hex));
    if (stops.size() > 1) blocks_.add_links(blocks, "The last stops, latest first", stops);
  }

  void add_contents() {
    Node& blocks = add_entry("contents", "contents", {web_page_title(region_, view_), subtitle_of(region_, view_)}, {});
    add_voyage(blocks);
    std::vector<WebLink> polities;
    for (const PolityId& id : shown_polities_)
      polities.push_back(link_to(id, description_of(region_, polities_.at(id), polities_).summary));
    blocks_.add_links(blocks, "Polities", polities);
    const auto pointers_to = [](const auto& items) {
      std::vector<decltype(items.data())> pointers;
      for (const auto& item : items) pointers.push_back(&item);
      return pointers;
    };
    blocks_.add_links(blocks, "Threads", links_to(pointers_to(region_.threads), WithPlace::yes));
    blocks_.add_links(blocks, "People", links_to(pointers_to(region_.people), WithPlace::yes));
    std::vector<const HistoryEvent*> news = pointers_to(region_.history);
    std::erase_if(news, [&](const HistoryEvent* event) { return !is_shown(*event); });
    add_history(blocks, "News", news);
    std::vector<const MapFeature*> features;
    for (const FeatureArea& area : layout_.features) features.push_back(area.feature);
    blocks_.add_links(blocks, "Features", links_to(features, WithPlace::no));
    blocks.push(Node::map({{"legend", true}}));
  }

  static std::string id_of_subsector(const Subsector& subsector) {
    return formatted("subsector/{}-{}", subsector.sector.code, subsector_letter(subsector.number));
  }

  void add_subsector(const Subsector& subsector) {
    const std::vector<Hex> hexes = subsector.sector.hexes_of(subsector.number);
    if (std::ranges::none_of(hexes, [&](Hex hex) { return view_.shows(hex); })) return;
    const bool is_unexplored =
        std::ranges::any_of(hexes, [&](Hex hex) { return std::ranges::binary_search(layout_.unexplored, hex); });
    Description about = description_of(region_, subsector);
    if (is_unexplored && region_.for_players) about.summary += " charted";
    Node& blocks = add_entry(id_of_subsector(subsector), "subsector", about, hexes);
    if (is_unexplored)
      blocks_.add_page(blocks,
                       Page().line("Its hatched hexes are unexplored, and may hold systems that are on no chart."));
    blocks_.add_links(blocks, "Systems", links_to_systems(hexes));
    open_by_tapping(hexes);
  }

  void add_polity(const PolitySetting& polity) {
    const auto territory = territory_of(polity.polity.id);
    std::vector<Hex> held;
    for (std::size_t index = 0; territory && index < view_.hexes.size(); ++index) {
      if (std::cmp_equal(layout_.territories.holders[index], *territory)) held.push_back(view_.hexes[index]);
    }
    Node& blocks = add_entry(id_of_entry(polity.polity.id), "polity", description_of(region_, polity, polities_), held);
    if (polity.polity.capital) blocks_.add_links(blocks, "Capital", {link_to(*polity.polity.capital)});
    blocks_.add_links(blocks, "People", links_to(polity.people, WithPlace::yes));
    blocks_.add_links(blocks, "Threads", links_to(polity.threads, WithPlace::yes));
    add_history(blocks, "History", polity.history);
    std::vector<Hex> systems;
    for (const System* system : polity.systems) systems.push_back(system->hex);
    blocks_.add_links(blocks, "Systems", links_to_systems(systems));
    open_by_tapping(held);
    for (const Caption& caption : layout_.captions) {
      if (caption.kind != Caption::Kind::territory || caption.territory != territory) continue;
      for (const Point point : points_under(caption.text, 30)) far_entries_[hex_at(point)] = entry_number_;
    }
  }

  void add_feature(const FeatureArea& area) {
    const MapFeature& feature = *area.feature;
    Node& blocks =
        add_entry(id_of_entry(feature), "feature", description_of(region_, feature, WithPlace::no), area.hexes);
    blocks_.add_links(blocks, "Systems", links_to_systems(area.hexes));
    open_by_tapping(area.hexes);
  }

  void add_lane(const std::vector<const Route*>& hops) {
    std::set<Hex> ends;
    for (const Route* hop : hops) ends.insert({hop->from, hop->to});
    const std::vector<Hex> stops(ends.begin(), ends.end());
    Node& blocks = add_entry("lane/" + hops.front()->name, "lane", description_of(region_, hops), stops);
    blocks_.add_links(blocks, "Systems", links_to_systems(stops));
  }

  void add_person_or_thread(const auto& item, const char* kind) {
    if (!is_shown(item)) return;
    std::vector<Hex> place;
    std::vector<WebLink> links;
    if (item.at) place.push_back(*item.at);
    if (item.at) links.push_back(link_to(*item.at, "system"));
    if (item.polity) links.push_back(link_to(*item.polity, "polity"));
    blocks_.add_links(add_entry(id_of_entry(item), kind, description_of(region_, item), place), "", links);
  }

  void add_routes(Node& blocks, Hex hex) {
    std::vector<WebLink> links;
    std::vector<LabelledText> details;
    for (const Route* route : routes_at_[hex]) {
      const Hex to = route->from == hex ? route->to : route->from;
      const Description about = description_of(region_, *route);
      const auto is_this_route = [&](const auto& link) {
        return Route{link.first, link.second}.ends() == route->ends();
      };
      const bool is_closed = std::ranges::any_of(layout_.marks.closed_links, is_this_route);
      links.push_back(link_to(to, about.summary + (is_closed ? ", closed for now" : "")));
      for (const auto& [label, text] : about.details)
        details.push_back({formatted("{}: {}", region_.name_at(to), label), text});
    }
    for (const auto& [one, other] : layout_.marks.opened_links) {
      if (one == hex || other == hex) links.push_back(link_to(one == hex ? other : one, "opened in play"));
    }
    blocks_.add_links(blocks, "Routes", links);
    blocks_.add_page(blocks, details_page(details));
  }

  void add_system(const System& system, const SystemSurvey& survey) {
    const Hex hex = system.hex;
    const HexSetting& here = setting_.at(hex);
    const std::string id = region_.short_id_at(hex);
    std::string note = formatted("{} · {}", id, to_string(system.profile));
    // The players will ask about a system by its cover name, so the GM must be able to search for that.
    for (const Cover& cover : system.covers) {
      if (cover.part == Cover::Part(SystemKey::name) && system.hidden.name) note += " · known as " + cover.value;
    }
    Node& blocks = add_entry(id, "system", {region_.name_at(hex), note}, {hex});
    blocks_.add_page(blocks, Page().line(profile_sentence(system.profile)));
    blocks_.add_orbits(blocks, survey.sheet);

    std::vector<WebLink> places;
    if (system.polity && std::ranges::count(here.capital_of, *system.polity, &Polity::id) == 0)
      places.push_back(link_to(*system.polity, "polity"));

    for (const Polity* polity : here.capital_of) places.push_back(link_to(polity->id, "this is its capital"));
    for (const MapFeature* feature : here.features)
      places.push_back({feature->name, id_of_entry(*feature), std::string(id_of(feature->kind))});
    const Subsector subsector{*region_.sector_at(hex), region_.grid().subsector_of(hex)};
    places.push_back({subsector.sector.subsector_title(subsector.number), id_of_subsector(subsector), "subsector"});
    blocks_.add_links(blocks, "", places);
    blocks_.add_page(blocks, details_page(system_notes(region_, system)));

    std::vector<WebLink> missions;
    for (const MapMarks::Pin& pin : layout_.marks.pins) {
      if (pin.hex == hex) missions.push_back({pin.label, "", ""});
    }
    blocks_.add_links(blocks, "Missions", missions);
    blocks_.add_links(blocks, "People", links_to(here.people, WithPlace::no));
    blocks_.add_links(blocks, "Threads", links_to(here.threads, WithPlace::no));
    add_routes(blocks, hex);
    add_history(blocks, "Recent history", recent_history(here));
    blocks_.add_page(blocks, survey.detail);
    blocks_.add_page(blocks, profile_table(system.profile));
    open_by_tapping({hex});
  }

  void label_chief_systems() {
    for (const std::size_t index : systems_by_rank(layout_.cells)) {
      const Cell& cell = layout_.cells[index];
      if (cell.crown_at) far_entries_.erase(cell.hex);
      if (is_prominent(cell) || cell.system->profile.is_open())
        add_label(cell.hex, cell.crown_at ? "capital" : "system", region_.name_at(cell.hex));
    }
  }

  Node hexes_data() const {
    Node hexes = Node::list();
    for (std::size_t index = 0; index < view_.hexes.size(); ++index) {
      const Point centre = centre_of(view_.hexes[index]) - corner_;
      const auto far = far_entries_.find(view_.hexes[index]);
      hexes.push(Node::list({std::lround(centre.x), std::lround(centre.y), entry_at_[index],
                             far != far_entries_.end() ? far->second : entry_at_[index]}));
    }
    return hexes;
  }

  /// The routes that can be flown now: a campaign may have closed some and opened others.
  Node routes_data() const {
    std::set<std::pair<Hex, Hex>> open;
    for (const Route& route : layout_.routes) open.insert(route.ends());
    for (const auto& [from, to] : layout_.marks.opened_links) open.insert(std::minmax(from, to));
    for (const auto& [from, to] : layout_.marks.closed_links) open.erase(std::minmax(from, to));
    Node routes = Node::list();
    for (const auto& [from, to] : open) {
      if (view_.shows(from) && view_.shows(to) && from != to)
        routes.push(Node::list({*view_.index_of(from), *view_.index_of(to), distance(from, to),
                                svg_path_data(layout_.curve(from, to)->path)}));
    }
    return routes;
  }

  const Layout& layout_;
  const Region& region_;
  const View& view_;
  Point corner_;
  const Surveyor& survey_;
  WebBlocks blocks_;
  SettingIndex setting_;
  PolitySettings polities_;
  std::set<PolityId> shown_polities_;
  std::map<Hex, std::vector<const Route*>> routes_at_;
  std::map<std::string_view, std::vector<const Route*>> lanes_;
  std::string json_;
  DocumentStream stream_{DocumentStream::Syntax::json, [this](std::string_view bytes) { json_ += bytes; }};
  Node entry_;
  std::size_t entry_number_ = 0;
  Node labels_ = Node::list();
  /// For each hex of the view, the entry that a tap opens.
  std::vector<std::size_t> entry_at_;
  /// From afar, a tap on a territory's name opens its polity, whatever lies under the name.
  std::map<Hex, std::size_t> far_entries_;
};

}  // namespace

std::string web_page_title(const Region& region, const View& view) {
  return view.title + (region.for_players ? "" : " (GM)");
}

std::string web_page_json(const Layout& layout, Point corner, Picture& map, const Surveyor& survey) {
  return WebEntries(layout, corner, map, survey).json();
}

}  // namespace starlane::render
