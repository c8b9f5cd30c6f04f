#include <algorithm>

#include "cli/visit/visit_report.hpp"

namespace starlane::cli {
namespace {

Words headings_on_sheet(const Report& report) {
  Words headings;
  for (const Page::Block& block : report.page.blocks()) {
    if (const auto* heading = std::get_if<Page::Heading>(&block)) headings.push_back(heading->text);
  }
  return headings;
}

/// Joins the parts that are not empty, and ends each with a full stop unless it has an ending.
std::string visit_sentences(const Words& parts) {
  Words sentences;
  for (const std::string& part : parts) {
    const std::string_view text = trimmed(part);
    if (text.empty()) continue;
    const bool has_ending = std::string_view(".!?\"").find(text.back()) != std::string_view::npos;
    sentences.push_back(formatted("{}{}", text, has_ending ? "" : "."));
  }
  return joined(sentences);
}

std::string name_and_role_of(const Person& person) {
  return formatted("{}{}{}{}", person.name, person.role.empty() ? "" : ", ", person.role,
                   person.hidden ? " (hidden)" : "");
}

class VisitPage {
 public:
  explicit VisitPage(const VisitSheet& sheet) : sheet_(sheet), region_(sheet.region), visit_(sheet.visit) {}

  Page write() && {
    add("Arrival", visit_.arrival);
    add("Notes", sheet_.system.notes);
    add("Port", visit_sentences({port_summary(), visit_.scene}));
    add("Patron", visit_sentences({name_and_role_of(visit_.patron), visit_.meeting, visit_.patron.notes}));
    add("Job", visit_.job.text);
    add("Terms", visit_sentences({destination(), visit_.job.pay.empty() ? "" : "Pays " + visit_.job.pay}));
    add("Rumour", visit_.rumour);
    add_ships();
    add_surroundings();
    add_secrets();
    return Page().heading(title()).facts(std::move(rows_));
  }

 private:
  void add(std::string_view label, std::string text, Tone tone = Tone::strong) {
    if (!text.empty()) rows_.push_back({{label, tone}, std::move(text)});
  }

  std::string title() const {
    const System& system = sheet_.system;
    Words parts{to_string(region_.id_at(system.hex)), to_string(system.profile)};
    if (!system.name.empty()) parts.insert(parts.begin(), system.name);
    if (!system.imported.uwp().empty()) parts.emplace_back(system.imported.uwp());
    if (system.polity) parts.push_back(region_.polity(*system.polity).name);
    return joined(parts, "  ");
  }

  std::string port_summary() const {
    if (!sheet_.port) return "Too little is known of this system to say";
    const Node& port = sheet_.port->data;
    if (!port["may_dock"].as_bool()) return "Closed: no trader may dock here";
    // The port's own title names its polity as the rules do, and starts with the system's name.
    std::string kind = headings_on_sheet(*sheet_.port).front();
    const std::string opening = region_.name_at(visit_.hex) + ": ";
    if (kind.starts_with(opening)) kind.erase(0, opening.size());
    // A polity that was rolled for the port's prices must not be read aloud as its owner.
    if (!sheet_.system.polity) kind = kind.substr(0, kind.find(" of "));
    Words goods;
    for (const Node& item : port["market"].items())
      goods.push_back(formatted("{} {} ₡", replaced(item["cargo"].as_text(), "-", " "), item["price"].as_text()));
    const auto missions = std::ssize(port["missions"].items());
    return visit_sentences({capitalised(kind), port["entry"].as_text() == "free" ? "" : "Docking takes a roll",
                            goods.empty() ? "No cargo for sale" : "Sells " + joined(goods, ", "),
                            missions == 0 ? "" : counted(missions, "mission") + " on the board"});
  }

  std::string destination() const {
    if (!visit_.job.to) return {};
    const Hex to = *visit_.job.to;
    const Profile& profile = region_.system_at(to)->profile;
    return formatted("To {} ({}{})", region_.name_at(to), counted(distance(visit_.hex, to), "hex", "hexes"),
                     profile.knows(Field::ac) && !profile.is_open() ? ", closed" : "");
  }

  void add_ships() {
    if (!sheet_.encounters || sheet_.encounters->data["encounters"].items().empty())
      return add("Traffic", visit_.traffic);
    const Words ships = headings_on_sheet(*sheet_.encounters);
    std::size_t index = 0;
    for (const Node& met : sheet_.encounters->data["encounters"].items())
      add("Ship", formatted("{}; {}. {}", ships.at(index++), met["disposition"].as_text(), met["reason"].as_text()));
  }

  /// A long list is cut short, so that the page stays one screen.
  void add_list(std::string_view label, Words items) {
    constexpr std::size_t most_listed = 6;
    if (const std::size_t count = items.size(); count > most_listed) {
      items.resize(most_listed);
      items.push_back(formatted("and {} more", count - most_listed));
    }
    add(label, visit_sentences({joined(items, "; ")}));
  }

  std::string thread_summary(const Thread& thread) const {
    Words marks;
    if (thread.clock) marks.push_back(to_string(*thread.clock));
    if (thread.at && thread.at != visit_.hex) marks.push_back("from " + region_.name_at(*thread.at) + ", due here");
    if (thread.hidden) marks.emplace_back("hidden");
    return marks.empty() ? thread.name : formatted("{} ({})", thread.name, joined(marks, ", "));
  }

  void add_surroundings() {
    Words people;
    for (const Person* person : sheet_.around.people) {
      if (person->name != visit_.patron.name) people.push_back(name_and_role_of(*person));
    }
    add_list("People", std::move(people));
    Words threads;
    for (const Thread* thread : sheet_.around.threads) {
      const bool is_shown_above = thread->name == job_thread_name(visit_.job.patron);
      if (!is_shown_above || thread->clock || thread->hidden) threads.push_back(thread_summary(*thread));
    }
    add_list("Threads", std::move(threads));
    Words features;
    for (const MapFeature* feature : sheet_.around.features) {
      features.push_back(formatted("{} ({}, {}{})", feature->name, id_of(feature->kind),
                                   feature->covers(visit_.hex) ? "here" : "next hex",
                                   feature->hidden ? ", hidden" : ""));
    }
    add_list("Features", std::move(features));
    for (const HistoryEvent* event : sheet_.around.news)
      add("News", formatted("Season {}: {}", event->season, event->text));
  }

  /// These come last, so that the GM can read out everything above them.
  void add_secrets() {
    const Person& patron = visit_.patron;
    add("Twist", visit_.job.twist, Tone::warning);
    add("Motive", visit_sentences({patron.wants.empty() ? "" : patron.name + " wants " + patron.wants, patron.secret}),
        Tone::warning);
    add("Secret", sheet_.system.secret, Tone::warning);
  }

  const VisitSheet& sheet_;
  const Region& region_;
  const Visit& visit_;
  std::vector<Spans> rows_;
};

}  // namespace

Page visit_page(const VisitSheet& sheet) { return VisitPage(sheet).write(); }

}  // namespace starlane::cli
