#include "foreign/traveller/writer.hpp"

#include <algorithm>
#include <set>

#include "foreign/traveller/generated_world.hpp"
#include "foreign/traveller/metadata.hpp"
#include "foreign/traveller/reader.hpp"
#include "foreign/traveller/t5_tables.hpp"
#include "sector/secrets.hpp"

namespace starlane {
namespace {

/// Where a region's hexes go on Traveller's grid. The sector rules have the other columns low, so their maps are turned
/// over from top to bottom. That is exact, where moving every hex by a column or a row would push some off the sector.
class TravellerPlacement {
 public:
  TravellerPlacement(const Region& region, const Sector& sector)
      : first_(sector.first_hex()), is_turned_(!sector.grid.is_numbered()) {
    const std::vector<int> charted = sector.generated();
    // A part of a lone sector is turned over in its own place.
    if (region.sectors.size() == 1 && !charted.empty())
      last_row_ =
          ((charted.front() / subsectors_across) + (charted.back() / subsectors_across) + 1) * subsector_rows - 1;
  }

  bool is_turned() const { return is_turned_; }
  /// Counted from the first hex of the sector that is being written.
  Hex operator()(Hex hex) const {
    const int row = hex.row - first_.row;
    return {hex.column - first_.column, is_turned_ ? last_row_ - row : row};
  }
  std::string number_of(Hex hex) const { return SectorGrid(GridKind::traveller).tail_within_sector((*this)(hex)); }

 private:
  Hex first_;
  bool is_turned_;
  int last_row_ = sector_rows - 1;
};

/// A polity that came from Traveller keeps its code. Any other gets two letters, as Traveller Map asks of custom ones.
/// They are chosen for the whole region, so that its sectors agree.
std::map<PolityId, std::string> allegiance_codes(const Region& region) {
  std::map<PolityId, std::string> codes;
  std::set<std::string> taken{"Na", "Im", "Cs", "As", "Va", "Zh", "So", "Hv", "Kk", "Dr"};
  for (const System& system : region.systems) {
    const TravellerWorld* world = system.imported.traveller();
    if (world == nullptr) continue;
    const std::string& code = (*world)[TravellerField::allegiance];
    taken.insert(code);
    if (names_a_polity(code)) codes[{code}] = code;
  }
  for (const System& system : region.systems) {
    if (!system.polity || codes.contains(*system.polity)) continue;
    constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz0123456789";
    std::string letters = slug(region.polity(*system.polity).short_name) + std::string(alphabet);
    std::erase_if(letters, [&](char one) { return alphabet.find(one) == std::string_view::npos; });
    std::string& code = codes[*system.polity];
    for (std::size_t index = 1; index < letters.size() * letters.size() && code.empty(); ++index) {
      const std::string candidate =
          capitalised(std::string{letters[index / letters.size()], letters[index % letters.size()]});
      if (taken.insert(candidate).second) code = candidate;
    }
  }
  return codes;
}

/// T5 has no way to escape a tab or a line break.
std::string t5_line(Words cells) {
  for (std::string& cell : cells) cell = printable(replaced(replaced(cell, "\t", " "), "\n", " "));
  return joined(cells, "\t") + '\n';
}

class TravellerWriter {
 public:
  TravellerWriter(const Region& region, const Sector& sector)
      : region_(region), sector_(sector), place_(region, sector), codes_(allegiance_codes(region)) {
    for (const System& system : region.systems) {
      if (region.sector_at(system.hex) == &sector) systems_.push_back(&system);
    }
    std::ranges::sort(systems_, {}, [&](const System* system) { return place_(system->hex); });
  }

  std::string table() const {
    const Words others = other_headings();
    Words header{"Hex"};
    for (const TravellerField field : every<TravellerField>()) header.emplace_back(t5_heading_of(field));
    header.insert(header.end(), others.begin(), others.end());
    std::string text = t5_line(header);
    for (const System* system : systems_) {
      const TravellerWorld world = world_of(*system);
      Words cells{place_.number_of(system->hex)};
      cells.insert(cells.end(), world.fields.values.begin(), world.fields.values.end());
      for (const std::string& heading : others) {
        const auto column = std::ranges::find(world.other_columns, heading, &NamedText::name);
        cells.push_back(column != world.other_columns.end() ? column->text : "");
      }
      text += t5_line(std::move(cells));
    }
    return text;
  }

  std::string xml() const {
    TravellerMetadata metadata{.name = sector_.name};
    if (region_.sectors.size() > 1) metadata.position = Hex{sector_.x, place_.is_turned() ? -sector_.y : sector_.y};
    for (const auto& [number, name] : sector_.subsector_names) {
      const Hex corner = place_(sector_.hexes_of(number).front());
      if (is_within_a_sector(corner)) metadata.subsector_names[subsector_holding(corner)] = name;
    }
    std::set<Hex> worlds;
    for (const System* system : systems_) {
      worlds.insert(place_(system->hex));
      if (!system->polity) continue;
      const std::string& code = codes_.at(*system->polity);
      if (const std::string name = region_.polity(*system->polity).name; name != code)
        metadata.allegiances[code] = name;
    }
    for (const Route& route : region_.routes) {
      if (region_.sector_at(route.from) == &sector_ || region_.sector_at(route.to) == &sector_)
        metadata.routes.push_back({place_(route.from), place_(route.to), route.tier == Tier::primary ? "" : "Trade"});
    }
    return metadata_xml(metadata, sector_.traveller_metadata, [&](Hex hex) { return worlds.contains(hex); });
  }

  void warn_of_changes(const Warn& warn) const {
    if (!systems_.empty() && sector_.grid.kind() != GridKind::traveller) {
      const Hex hex = systems_.front()->hex;
      warn(formatted("{}: {} is now {}",
                     place_.is_turned()
                         ? "Traveller's grid has the other columns low, so the map is turned over from top "
                           "to bottom to keep every distance"
                         : "Traveller counts hexes from 01, so each has a new number",
                     sector_.grid.tail_of(hex), place_.number_of(hex)));
    }
    const auto has_own_words = [](const System* system) { return !system->notes.empty() || !system->extras.empty(); };
    if (std::ranges::any_of(systems_, has_own_words))
      warn("Traveller's files have no place for notes or other keys of a system, so those are left out");
    if (!region_.for_players && has_secrets(region_))
      warn("Traveller's files cannot hide anything, so they show what you have hidden; --player leaves that out");
  }

 private:
  Words other_headings() const {
    Words headings;
    for (const System* system : systems_) {
      if (system->imported.traveller() == nullptr) continue;
      for (const NamedText& column : system->imported.traveller()->other_columns) {
        if (!has_word(headings, column.name)) headings.push_back(column.name);
      }
    }
    return headings;
  }

  /// A name or a polity that the GM has changed takes the place of the file's.
  TravellerWorld world_of(const System& system) const {
    const TravellerWorld* own = system.imported.traveller();
    TravellerWorld world = own != nullptr ? *own : generated_traveller_world(region_, system);
    if (std::string& uwp = world.fields[TravellerField::uwp]; uwp.empty())
      uwp = generated_traveller_world(region_, system)[TravellerField::uwp];
    std::string& name = world.fields[TravellerField::name];

    const bool has_only_a_mark =
        !name.empty() && trimmed(std::string_view(name).substr(0, name.size() - 1)) == system.name;
    if (!system.name.empty() && !has_only_a_mark) name = system.name;
    std::string& allegiance = world.fields[TravellerField::allegiance];
    if (system.polity) {
      allegiance = codes_.at(*system.polity);
    } else if (own == nullptr || names_a_polity(allegiance)) {
      allegiance = "Na";
    }
    return world;
  }

  const Region& region_;
  const Sector& sector_;
  TravellerPlacement place_;
  std::map<PolityId, std::string> codes_;
  std::vector<const System*> systems_;
};

}  // namespace

TravellerFiles traveller_files(const Region& region, const Sector& sector, const Warn& warn) {
  const TravellerWriter writer(region, sector);
  TravellerFiles files{writer.table(), writer.xml()};
  writer.warn_of_changes(warn);
  return files;
}

}  // namespace starlane
