#include "render/layers/layers.hpp"
#include "render/map/hexes.hpp"
#include "sector/secrets.hpp"
#include "sector/setting_text.hpp"

namespace starlane::render {
namespace {

/// It only names things, since a long text would not fit under the pointer.
std::string setting_hover_text(const System& system, const HexSetting& here) {
  std::string text;
  const auto name_all = [&](std::string_view lead, const auto& items) {
    Words names;
    for (const auto* item : items) names.push_back(item->name);
    if (!names.empty()) text += formatted("\n{} {}", lead, listed(names));
  };
  name_all("Capital of", here.capital_of);
  name_all("In", here.features);
  name_all("People:", here.people);
  name_all("Threads:", here.threads);
  if (system.knowledge != Knowledge::visited) text += "\n" + knowledge_text(system.knowledge);
  return system.secret.empty() ? text : text + "\nHas a secret";
}

/// "Veyra 32M2A3X-4K", and under it the profile in words.
std::string hover_text(const Region& region, const System& system, const HexSetting& here) {
  const Profile& profile = system.profile;
  Words words;
  const auto say = [&](Field field, std::string_view after = {}) {
    if (profile.knows(field)) words.push_back(std::string(meaning_of(field, code_of(profile, field))).append(after));
  };
  say(Field::pp);
  if (profile.power != Power::none) say(Field::pw, " rule");
  say(Field::tn);
  say(Field::ac, profile.access == 5 ? "" : " access");
  say(Field::hz, " hazard");
  if (profile.resource != Resource::nothing) say(Field::rx);
  if (profile.distinction != Distinction::none) say(Field::dx);
  say(Field::ni, profile.importance == 0 ? "" : " importance");
  say(Field::nr);

  std::string text =
      formatted("{} {}\n{}", region.name_at(system.hex), to_string(profile), capitalised(joined(words, ", ")));
  if (system.polity) text += "\n" + region.polity(*system.polity).short_name;
  text += setting_hover_text(system, here);
  if (system.hidden.any()) text += "\nHidden: " + listed(secret_names(system.hidden));
  return text;
}

class SystemSymbols {
 public:
  SystemSymbols(Picture& picture, const Theme& theme)
      : picture_(picture),
        theme_(theme),
        hover_area_(picture.add_symbol({Shape{hexagon({})}})),
        hazard_(picture.add_symbol(hazard_icon(theme))) {}

  std::size_t of(const Cell& cell) {
    const Profile& profile = cell.system->profile;
    const Emblem emblem = emblem_of(profile);
    const auto resource = profile.knows(Field::rx) ? std::optional(profile.resource) : std::nullopt;
    const auto hazard_height = cell.hazard_at ? std::optional(cell.hazard_at->y) : std::nullopt;
    return symbol(systems_, {emblem, resource, hazard_height}, [&] {
      Items parts{Stamp{symbol(emblems_, emblem, [&] { return emblem_items(emblem, theme_); }), {}, cell.scale},
                  Stamp{hover_area_}};
      if (cell.resource_at) {
        parts.emplace_back(Stamp{symbol(resources_, resource, [&] { return resource_icon(resource, theme_); }),
                                 *cell.resource_at, cell.scale});
      }
      if (cell.hazard_at) parts.emplace_back(Stamp{hazard_, *cell.hazard_at, cell.scale});
      return parts;
    });
  }

 private:
  template <class Key>
  std::size_t symbol(std::map<Key, std::size_t>& known, const std::type_identity_t<Key>& key, const auto& make) {
    if (!known.contains(key)) {
      Items items = make();
      known[key] = picture_.add_symbol(std::move(items));
    }
    return known[key];
  }

  Picture& picture_;
  const Theme& theme_;
  std::size_t hover_area_;
  std::size_t hazard_;
  std::map<Emblem, std::size_t> emblems_;
  std::map<std::optional<Resource>, std::size_t> resources_;
  std::map<std::tuple<Emblem, std::optional<Resource>, std::optional<double>>, std::size_t> systems_;
};

}  // namespace

void draw_systems(Picture& picture, const Layout& layout) {
  SystemSymbols symbols(picture, layout.theme);
  const SettingIndex setting(layout.region, [&](Hex hex) { return layout.view.shows(hex); });
  Items items;
  Items crowns;
  for (const Cell& cell : layout.cells) {
    if (cell.system == nullptr) continue;
    if (cell.crown_at) {
      const std::size_t crown = picture.add_symbol(crown_icon(cell.crown_colour, layout.theme));
      crowns.emplace_back(Stamp{crown, centre_of(cell.hex) + *cell.crown_at, cell.scale});
    }
    items.emplace_back(
        Stamp{symbols.of(cell), centre_of(cell.hex), 1, hover_text(layout.region, *cell.system, setting.at(cell.hex))});
  }
  picture.add_layer("capitals", std::move(crowns));
  picture.add_layer("systems", std::move(items));
}

}  // namespace starlane::render
