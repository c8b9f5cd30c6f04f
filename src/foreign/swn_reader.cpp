#include "foreign/swn_reader.hpp"

#include <algorithm>
#include <set>

#include "document/read.hpp"
#include "foreign/import_builder.hpp"
#include "foreign/swn_entity.hpp"
#include "sector/imported/public_world.hpp"
#include "sector/network.hpp"

namespace starlane {
namespace {

void add_paragraph(std::string& text, const std::string& paragraph) {
  if (!paragraph.empty()) text += (text.empty() ? "" : "\n") + paragraph;
}

/// Moves a description, or a note's text, to the notes or the secret of a system or a subsector.
void move_prose(SwnEntity& entity, std::string& notes, std::string& secret) {
  const auto take = [](std::vector<NamedText>& texts) {
    std::string prose;
    std::erase_if(texts, [&](const NamedText& one) {
      const bool is_prose = one.name == "description" || one.name == "content";
      if (is_prose) add_paragraph(prose, one.text);
      return is_prose;
    });
    return prose;
  };
  std::string known = take(entity.attributes);
  if (entity.kind == SwnKind::note && !entity.name.empty()) known = entity.name + (known.empty() ? "" : ": " + known);
  add_paragraph(entity.hidden ? secret : notes, known);
  add_paragraph(secret, take(entity.secrets));
}

class SwnReader {
 public:
  SwnReader(const TextFile& file, const Warn& warn)
      : document_(read_json(file.text, file.at_line(1))),
        warn_(warn),
        builder_(file, SectorGrid(GridKind::swn), warn) {}

  Region read() {
    const Node& sectors = document_["sector"];
    if (sectors.entries().size() != 1)
      sectors.fail(formatted("an export holds one sector, and this has {}", sectors.entries().size()));
    const Node& sector = sectors.entries().front();
    gather_entities();
    SwnEntity about = read_swn_entity(SwnKind::system, sector);
    builder_.start_sector({.name = about.name, .subsectors = subsectors_of(sector)});
    std::string notes;
    std::string secret;
    move_prose(about, notes, secret);
    for (const Source& child : take_children(sector.key())) {
      if (child.kind == SwnKind::note) {
        SwnEntity note = read_swn_entity(child.kind, *child.node);
        move_prose(note, notes, secret);
      } else {
        read_system(child);
      }
    }
    for (const auto& [parent, orphans] : children_) {
      for (const Source& orphan : orphans)
        warn_(at_location(orphan.node->location(), "this belongs to no system in the file, so it is left out"));
    }
    builder_.place_systems();
    Region& region = builder_.region();
    // A sector has no notes of its own, and the usual export is just subsector A.
    if (!notes.empty()) region.sectors.front().subsector_notes[0] = notes;
    if (!secret.empty()) region.sectors.front().subsector_secrets[0] = secret;
    region.routes = derive_routes(region);
    for (System& system : region.systems)
      cover_secret_fields(system, true_profiles_.at(region.grid().within_sector(system.hex)));
    return std::move(region);
  }

 private:
  struct Source {
    SwnKind kind;
    const Node* node;
  };

  void gather_entities() {
    for (const Node& list : document_.entries()) {
      const auto kind = swn_kind_called(list.key());
      if (!kind && list.key() != "sector" && !list.children().empty())
        warn_(at_location(list.location(), formatted("starlane does not read '{}'", shortened(list.key(), 30))));
      if (!kind) continue;
      for (const Node& entity : list.entries()) children_[entity["parent"].as_text()].push_back({*kind, &entity});
    }
  }

  /// Each entity is taken once, so parents that name each other cannot make a loop.
  std::vector<Source> take_children(const std::string& id) {
    auto found = children_.extract(id);
    if (!found) return {};
    // The order of a JSON map means nothing, and so must not decide which of two equal planets is the chief one.
    std::ranges::stable_sort(found.mapped(), {},
                             [](const Source& one) { return std::pair(one.kind, swn_name_of(*one.node)); });
    return std::move(found.mapped());
  }

  static std::bitset<16> subsectors_of(const Node& sector) {
    const auto last = [&](std::string_view key, int most) {
      const Node* count = sector.find(key);
      return count != nullptr ? count->as_int(1, most) - 1 : 0;
    };
    const Hex corner{last("columns", sector_columns), last("rows", sector_rows)};
    return block_around(std::bitset<16>(1).set(static_cast<std::size_t>(subsector_holding(corner))));
  }

  void add_entities(SwnSystem& own, const Source& source, const std::string& at, bool is_hidden, int depth) {
    if (depth == max_nesting) source.node->fail("this has too many parents above it");
    SwnEntity entity = read_swn_entity(source.kind, *source.node);
    entity.at = at;
    entity.hidden = entity.hidden || is_hidden;
    for (const std::string& attribute : unknown_attributes_of(entity)) {
      if (!unknown_attributes_.insert(attribute).second) continue;
      warn_(at_location(source.node->location(),
                        formatted("the {} is kept, but the profile cannot follow it; export in English", attribute)));
    }
    own.entities.push_back(entity);
    for (const Source& child : take_children(source.node->key()))
      add_entities(own, child, depth == 0 ? "" : entity.name, depth > 0 && entity.hidden, depth + 1);
  }

  void read_system(const Source& source) {
    const Node& node = *source.node;
    System system{.hex = {node["x"].as_int(1, sector_columns) - 1, node["y"].as_int(1, sector_rows) - 1}};
    SwnSystem own;
    add_entities(own, source, "", false, 0);
    SwnEntity& star = own.entities.front();
    system.name = star.name;
    system.hidden.whole = std::exchange(star.hidden, false);
    move_prose(star, system.notes, system.secret);
    const auto is_own_note = [](const SwnEntity& one) { return one.kind == SwnKind::note && one.at.empty(); };
    for (SwnEntity& entity : own.entities) {
      if (is_own_note(entity) && &entity != &star) move_prose(entity, system.notes, system.secret);
    }
    std::erase_if(own.entities, is_own_note);
    // Ni, Nr and the routes are worked out from this profile, so that they give nothing hidden away.
    system.profile = builder_.profile_for(system, swn_conversion(), traits_of(public_part_of(own)));
    system.imported = ImportedWorld(std::move(own));
    true_profiles_.emplace(system.hex,
                           hides_anything(system.imported)
                               ? builder_.profile_for(system, swn_conversion(), traits_of(*system.imported.swn()))
                               : system.profile);
    builder_.add_system(std::move(system), "", node.location());
  }

  /// Where hidden things change a field, the GM gets the true value and the players keep the other as its cover.
  static void cover_secret_fields(System& system, const Profile& truth) {
    FieldSet covered;
    for (const Field field : every<Field>()) {
      if (field >= Field::ni || code_of(truth, field) == code_of(system.profile, field)) continue;
      system.covers.push_back({field, std::string(1, code_of(system.profile, field))});
      system.hidden.fields[field] = covered[field] = true;
      set_code(system.profile, field, code_of(truth, field));
    }
    if (covered != FieldSet{}) system.imported = ImportedWorld(SwnSystem{system.imported.swn()->entities, covered});
  }

  Node document_;
  const Warn& warn_;
  ImportBuilder builder_;
  /// By the id of their parent.
  std::map<std::string, std::vector<Source>> children_;
  std::map<Hex, Profile> true_profiles_;
  std::set<std::string> unknown_attributes_;
};

bool has_json_key(std::string_view json, std::string_view quoted_key) {
  for (std::size_t at = json.find(quoted_key); at != std::string_view::npos; at = json.find(quoted_key, at + 1)) {
    const std::size_t next = json.find_first_not_of(" \t\r\n", at + quoted_key.size());
    if (next != std::string_view::npos && json[next] == ':') return true;
  }
  return false;
}

}  // namespace

bool is_swn_export(std::string_view json) {
  return !has_json_key(json, "\"systems\"") && has_json_key(json, "\"parentEntity\"");
}

Region read_swn_export(const TextFile& file, const Warn& warn) { return SwnReader(file, warn).read(); }

}  // namespace starlane
