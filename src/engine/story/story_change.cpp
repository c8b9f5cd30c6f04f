#include "engine/story/story_change.hpp"

#include <algorithm>

#include "engine/play.hpp"
#include "engine/story/campaign_map.hpp"
#include "engine/story/mentions.hpp"
#include "engine/story/rolled.hpp"
#include "engine/story/story_sentences.hpp"
#include "sector/editing/setting_assignment.hpp"
#include "sector/named_entry.hpp"

namespace starlane {
namespace {

using TagChange = StoryTag::Change;

Words entry_names(const auto& items) {
  Words names;
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

bool has_entry(const auto& items, std::string_view name) {
  return std::ranges::any_of(items, [wanted = folded(name)](const auto& item) { return folded(item.name) == wanted; });
}

void erase_entry(auto& items, std::string_view name) {
  std::erase_if(items, [wanted = folded(name)](const auto& item) { return folded(item.name) == wanted; });
}

void check_entry_name(const std::string& name, StoryKind kind) {
  constexpr std::size_t longest_name = 200;
  if (name.empty()) throw BadInput(formatted("a {} needs a name", id_of(kind)));
  if (name.size() > longest_name || name.find('\n') != std::string::npos)
    throw BadInput(formatted("a name is one line of at most {} bytes", longest_name));
}

/// The people or the threads of a campaign, by who keeps them.
template <class Item>
struct EntryLists {
  StoryKind kind;
  /// All that the audience knows of.
  const std::vector<Item>& known;
  const std::vector<Item>& of_the_sector;
  std::vector<Item> of_the_rules;
  std::vector<Item>& own;
  Words& removed;

  void remove(const std::string& name) {
    if (has_entry(of_the_rules, name) && !has_entry(own, name))
      throw Refused(formatted("the game itself keeps '{}', so you can only add notes to it", name));
    erase_entry(own, name);
    for (const Item& item : of_the_sector) {
      if (folded(item.name) == folded(name) && !has_word(removed, item.name)) removed.push_back(item.name);
    }
  }
};

class StoryEditor {
 public:
  StoryEditor(const Play& play, Audience audience)
      : play_(play),
        audience_(audience),
        map_(crew_map(play.setting(), play.campaign(), audience)),
        sector_(play.setting().region ? *play.setting().region : no_sector_),
        change_{story_in(play.setting()), {.kind = JournalEntry::Kind::story}},
        people_{StoryKind::person,        map_.people,          sector_.people,
                play.campaign().people(), change_.story.people, change_.story.forgotten_people},
        threads_{StoryKind::thread,         map_.threads,          sector_.threads,
                 play.campaign().threads(), change_.story.threads, change_.story.closed_threads} {}

  StoryChange finish() && { return std::move(change_); }

  void operator()(const EntryEdit& edit) {
    if (edit.kind == StoryKind::person) return edit_entry(people_, edit);
    edit_entry(threads_, edit);
  }

  void operator()(const CounterEdit& edit) {
    std::vector<Counter>& counters = change_.story.counters;
    auto counter = find_named_entry(counters, edit.name);
    const auto has_those_words = [&](const Counter& other) { return mentions(folded(other.name), folded(edit.name)); };
    if (counter == counters.end() && edit.is_relative && std::ranges::count_if(counters, has_those_words) == 1)
      counter = std::ranges::find_if(counters, has_those_words);
    const bool is_new = counter == counters.end();
    if (is_new && play_.game().has_rules && folded(edit.name) == "credits")
      change_.warnings.emplace_back("this counter is apart from the game's credits, which 'set credits N' changes");
    if (is_new) {
      check_entry_name(edit.name, StoryKind::counter);
      warn_of_near_name(StoryKind::counter, edit.name, entry_names(counters));
      counter = counters.insert(counter, {edit.name});
    }
    const std::int64_t was = counter->value;
    counter->value = edit.is_relative ? was + edit.amount : edit.amount;
    if (std::abs(counter->value) > max_counter)
      throw Refused(formatted("a counter cannot go past {} either way", with_thousands(max_counter)));
    const std::string value = std::to_string(counter->value);
    tell({StoryKind::counter, is_new ? TagChange::added : TagChange::changed, counter->name, value},
         is_new ? formatted("{}: {}.", capitalised(counter->name), value)
                : formatted("{}: {} (it was {}).", capitalised(counter->name), value, was));
    change_.entry.command = formatted("counter {} {}", counter->name,
                                      edit.is_relative ? formatted("{:+}", edit.amount) : std::to_string(edit.amount));
  }

  void operator()(const KeepRolled& keep) {
    StoryState rolled = last_rolled(play_, keep);
    const KnownPlace here = play_.campaign().here();
    for (Person& person : rolled.people) {
      if (!person.at) put_here(person, here);
      add_rolled(people_, std::move(person));
    }
    for (Thread& thread : rolled.threads) add_rolled(threads_, std::move(thread));
    if (change_.entry.tags.empty()) throw Refused("that is already kept; to keep it again, name it: keep NAME");
    change_.entry.command = "keep";
  }

  void operator()(const CloseThread& close) {
    const Thread& thread = map_.threads[names_meant(entry_names(map_.threads), close.name, "thread").front()];
    if (has_entry(threads_.of_the_rules, thread.name))
      throw Refused(formatted("the game itself keeps '{}', and ends it by its own rules", thread.name));
    threads_.remove(thread.name);
    if (thread.hidden) return tell_of_hidden(StoryKind::thread, "close");
    tell({StoryKind::thread, TagChange::closed, thread.name}, closed_sentences(thread, close.outcome));
    change_.entry.command = "close " + thread.name;
  }

  void operator()(const Forget& forget) {
    Words names;
    std::vector<std::pair<StoryKind, bool>> kinds;
    const auto offer = [&](StoryKind kind, const std::string& name, bool is_hidden) {
      if (forget.kind.value_or(kind) != kind) return;
      names.push_back(name);
      kinds.emplace_back(kind, is_hidden);
    };
    for (const Person& person : map_.people) offer(StoryKind::person, person.name, person.hidden);
    for (const Thread& thread : map_.threads) offer(StoryKind::thread, thread.name, thread.hidden);
    for (const Counter& counter : change_.story.counters) offer(StoryKind::counter, counter.name, false);
    const auto meant = names_meant(names, forget.name, forget.kind ? id_of(*forget.kind) : "name");
    const std::string& name = names[meant.front()];
    const auto [kind, is_hidden] = kinds[meant.front()];
    if (meant.size() > 1)
      throw BadInput(formatted("several things are called '{0}'; say which, as in: forget {1} {0}", name, id_of(kind)));
    if (kind == StoryKind::person) people_.remove(name);
    if (kind == StoryKind::thread) threads_.remove(name);
    if (kind == StoryKind::counter) erase_entry(change_.story.counters, name);
    if (is_hidden) return tell_of_hidden(kind, "forget");
    tell({kind, TagChange::removed, name}, formatted("Forgot the {} '{}'.", id_of(kind), name));
    change_.entry.command = "forget " + name;
  }

 private:
  void tell(StoryTag tag, std::string text) {
    Voice voice = Voice::plain;
    if (tag.change == TagChange::closed) voice = Voice::good;
    if (tag.change == TagChange::filled) voice = Voice::warning;
    change_.entry.events.push_back({voice, std::string(id_of(tag.kind)), std::move(text), {}});
    change_.entry.tags.push_back(std::move(tag));
  }

  void tell_of_hidden(StoryKind kind, std::string_view verb) {
    change_.entry.command = verb;
    change_.entry.events.push_back(
        {Voice::plain, std::string(id_of(kind)), formatted("A hidden {} has changed.", id_of(kind)), {}});
  }

  void warn_of_near_name(StoryKind kind, const std::string& name, const Words& others) {
    const auto longer =
        std::ranges::find_if(others, [&](const std::string& other) { return mentions(slug(other), slug(name)); });
    if (const auto near = longer != others.end() ? *longer : closest_word(name, others)) {
      change_.warnings.push_back(
          formatted("this adds a new {}, '{}'; if you meant '{}', 'undo' takes it back", id_of(kind), name, *near));
    }
  }

  /// With a map, a place must be on it.
  void put_here(auto& item, const KnownPlace& here) const {
    if (map_.sectors.empty() || (here.hex && map_.system_at(*here.hex) != nullptr)) put_at(item, here);
  }

  template <class Item>
  void assign(Item& item, const Assignment& assignment) const {
    const std::string key = slug(assignment.key);
    const bool reads_a_secret = assignment.how == Assignment::Operator::subtract && (key == "secret" || key == "wants");
    if (audience_ == Audience::players && (key == "hidden" || reads_a_secret))
      throw Refused(formatted("only the GM can use '{}'", assignment.text()));
    if (key == "at" && assignment.replaces() && slug(assignment.value) == "here") {
      put_here(item, play_.campaign().here());
    } else if (key == "at" && map_.sectors.empty()) {
      require_replacement(assignment, "a choice of one place");
      put_at(item, {assignment.value});
    } else if constexpr (std::same_as<Item, Person>) {
      assign_to_person(map_, item, assignment);
    } else {
      assign_to_thread(map_, item, assignment);
    }
  }

  /// The entry that an edit starts from, or nothing for a new one. Only an entry that exists can be added to or taken
  /// from, so then a part of its name will do.
  template <class Item>
  std::optional<Item> entry_to_edit(const EntryLists<Item>& lists, const EntryEdit& edit) const {
    std::string name = edit.name;
    if (const auto known = find_named_entry(lists.known, name); known != lists.known.end()) {
      name = known->name;
    } else if (!std::ranges::all_of(edit.assignments, &Assignment::replaces) && !has_entry(lists.own, name)) {
      name = lists.known[names_meant(entry_names(lists.known), name, id_of(lists.kind)).front()].name;
    }
    if (const auto own = find_named_entry(lists.own, name); own != lists.own.end()) {
      if (own->hidden && audience_ == Audience::players) throw Refused("that name cannot be used here");
      return *own;
    }
    const auto known = find_named_entry(lists.known, name);
    if (known == lists.known.end()) return std::nullopt;
    return has_entry(lists.of_the_rules, name) ? Item{.name = name} : *known;
  }

  template <class Item>
  void edit_entry(EntryLists<Item>& lists, const EntryEdit& edit) {
    const std::optional<Item> before = entry_to_edit(lists, edit);
    Item item = before.value_or(Item{.name = edit.name});
    if (!before) {
      warn_of_near_name(lists.kind, item.name, entry_names(lists.known));
      if (lists.kind == StoryKind::person) put_here(item, play_.campaign().here());
    }
    for (const Assignment& assignment : edit.assignments) assign(item, assignment);
    check_entry_name(item.name, lists.kind);
    const bool has_new_name = !before || folded(item.name) != folded(before->name);
    if (has_new_name && (has_entry(lists.known, item.name) || has_entry(lists.own, item.name)))
      throw Refused(formatted("another {} is already called '{}'", id_of(lists.kind), item.name));

    const auto own = before ? find_named_entry(lists.own, before->name) : lists.own.end();
    const auto position = own - lists.own.begin();
    if (before && has_new_name) {
      lists.remove(before->name);
    } else if (own != lists.own.end()) {
      lists.own.erase(own);
    }
    lists.own.insert(lists.own.begin() + position, item);
    if (item.hidden) return tell_of_hidden(lists.kind, id_of(lists.kind));
    change_.entry.command = formatted("{} {}", id_of(lists.kind), item.name);
    if (!before || before->hidden) return tell(tag_of(item, TagChange::added), added_sentences(map_, item));
    tell(tag_of(item, has_just_filled(*before, item) ? TagChange::filled : TagChange::changed),
         changed_sentences(map_, *before, item));
  }

  template <class Item>
  void add_rolled(EntryLists<Item>& lists, Item item) {
    check_entry_name(item.name, lists.kind);
    if (has_entry(lists.known, item.name) || has_entry(lists.own, item.name)) return;
    tell(tag_of(item, TagChange::added), kept_sentence(item));
    lists.own.push_back(std::move(item));
  }

  const Play& play_;
  Audience audience_;
  Region map_;
  Region no_sector_;
  const Region& sector_;
  StoryChange change_;
  EntryLists<Person> people_;
  EntryLists<Thread> threads_;
};

}  // namespace

StoryChange story_change(const StoryRequest& request, const Play& play) {
  StoryEditor editor(play, request.audience);
  std::visit(editor, request.change);
  return std::move(editor).finish();
}

}  // namespace starlane
