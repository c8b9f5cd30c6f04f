#include "sector/imported/world_text.hpp"

#include "document/read.hpp"
#include "sector/imported/uwp.hpp"

namespace starlane {
namespace {

/// The meaning of a code in one of the lists of the table, or else the code itself after `label`.
std::string code_in_words(std::string_view list, const std::string& code, std::string_view label = {}) {
  static const Node table = read_builtin("tables/imported/traveller-words.yaml");
  const Node* words = table[list].find(code);
  if (words != nullptr) return words->as_text();
  return label.empty() ? code : formatted("{} {}", label, code);
}

std::string digit_in_words(std::string_view list, std::optional<int> value) {
  return value ? code_in_words(list, {digit_of(value)}, list) : "";
}

std::string size_in_words(std::optional<int> size) {
  constexpr std::int64_t kilometres_a_step = 1600;
  if (!size) return "";
  return *size == 0 ? "a belt of asteroids" : with_thousands(*size * kilometres_a_step) + " km across";
}

std::string water_in_words(const Uwp& uwp) {
  constexpr int first_unbreathable = 10;
  constexpr int last_unbreathable = 12;
  if (!uwp.water) return "";
  if (*uwp.water == 0) return "no seas";
  const bool is_other_fluid = uwp.atmosphere >= first_unbreathable && uwp.atmosphere <= last_unbreathable;
  return formatted("{}% {}", std::min(*uwp.water, 10) * 10, is_other_fluid ? "liquid" : "water");
}

std::string people_count_in_words(const TravellerWorld& world) {
  const auto people = people_of(world);
  if (!people) return "";
  if (*people == 0) return "nobody, or almost nobody";
  for (const auto& [unit, word] : {std::pair<std::int64_t, const char*>{1'000'000'000'000, "trillion or more"},
                                   {1'000'000'000, "billion"},
                                   {1'000'000, "million"}}) {
    if (*people >= unit) return formatted("about {} {}", *people / unit, word);
  }
  return "about " + with_thousands(*people);
}

std::string remark_in_words(const std::string& remark) {
  const std::string code = remark_code(remark);
  const std::string words = code_in_words("remarks", code);
  if (words == code) return remark;
  if (code == "O") return formatted("{} {}", words, remark.substr(std::min<std::size_t>(2, remark.size())));
  return code == "homeworld" ? formatted("{} {}", words, remark) : formatted("{} ({})", words, remark);
}

std::vector<LabelledText> traveller_facts(const TravellerWorld& world) {
  std::vector<LabelledText> facts;
  const auto add = [&](const char* label, Words parts, std::string_view separator = "; ") {
    std::erase(parts, "");
    if (!parts.empty()) facts.push_back({label, capitalised(joined(parts, separator))});
  };
  const Uwp uwp = uwp_of(world);
  if (!world[TravellerField::uwp].empty()) facts.push_back({"UWP", {world[TravellerField::uwp], Tone::accent}});
  if (uwp.port) add("Starport", {formatted("class {}: {}", *uwp.port, code_in_words("port", {*uwp.port}))});
  add("World", {size_in_words(uwp.size), digit_in_words("atmosphere", uwp.atmosphere), water_in_words(uwp)});
  if (uwp.population == 0) {
    add("People", {people_count_in_words(world)});
  } else {
    add("People",
        {people_count_in_words(world), digit_in_words("government", uwp.government), digit_in_words("law", uwp.law)});
    if (uwp.tech)
      add("Technology", {formatted("level {}: {}", *uwp.tech, digit_in_words("tech", std::min(*uwp.tech, 16)))});
  }
  Words bases;
  for (const char32_t base : code_points(given_text(world, TravellerField::bases)))
    bases.push_back(code_in_words("bases", utf8({&base, 1}), "base"));
  add("Bases", bases, ", ");
  if (const std::string_view zone = given_text(world, TravellerField::zone); !zone.empty())
    add("Zone", {code_in_words("zone", upper_case(zone))});
  Words remarks = remarks_of(world);
  for (std::string& remark : remarks) remark = remark_in_words(remark);
  add("Remarks", remarks, ", ");
  const Pbg pbg = pbg_of(world);
  add("Stars", {std::string(given_text(world, TravellerField::stars)),
                pbg.giants ? counted_in_words(*pbg.giants, "gas giant") : "",
                pbg.belts ? counted_in_words(*pbg.belts, "belt") : ""});
  return facts;
}

std::string attributes_in_words(const std::vector<NamedText>& attributes) {
  Words parts;
  for (const auto& [name, text] : attributes) {
    const bool is_prose = name == "description" || name == "content";
    parts.push_back(is_prose ? text
                             : formatted("{}: {}", name == "techLevel" ? "Tech level" : capitalised(name), text));
    if (!parts.back().ends_with('.')) parts.back() += '.';
  }
  return joined(parts);
}

std::vector<LabelledText> swn_facts(const SwnSystem& system) {
  std::vector<LabelledText> facts;
  for (const SwnEntity& entity : system.entities) {
    const std::string kind = capitalised(replaced(id_of(entity.kind), "-", " "));
    const std::string title = entity.name + (entity.at.empty() ? "" : ", at " + entity.at);
    const auto add = [&](const std::vector<NamedText>& attributes, bool is_secret) {
      const std::string text = attributes.empty() ? title : formatted("{}. {}", title, attributes_in_words(attributes));
      facts.push_back({is_secret ? kind + " (GM)" : kind, {text, is_secret ? Tone::warning : Tone::plain}});
    };
    if (entity.kind != SwnKind::system || !entity.attributes.empty()) add(entity.attributes, entity.hidden);
    if (!entity.secrets.empty()) add(entity.secrets, true);
  }
  return facts;
}

}  // namespace

std::vector<LabelledText> imported_facts(const ImportedWorld& world) {
  if (world.traveller() != nullptr) return traveller_facts(*world.traveller());
  return world.swn() != nullptr ? swn_facts(*world.swn()) : std::vector<LabelledText>{};
}

std::vector<LabelledText> imported_tag_texts(const ImportedWorld& world) {
  std::vector<LabelledText> texts;
  if (world.swn() == nullptr) return texts;
  for (const SwnEntity& entity : world.swn()->entities) {
    for (const auto& [tag, text] : entity.tag_texts)
      texts.push_back({"Tag (GM)", {formatted("{}, at {}. {}", tag, entity.name, text), Tone::warning}});
  }
  return texts;
}

}  // namespace starlane
