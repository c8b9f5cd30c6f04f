#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "sector/profile.hpp"

// What a system brought with it from another program's file.

namespace starlane {

struct NamedText {
  std::string name;
  std::string text;

  bool operator==(const NamedText&) const = default;
};

/// The columns of a Traveller file. `name` is kept only where the file had a placeholder for the name.
enum class TravellerField { name, uwp, bases, remarks, zone, pbg, allegiance, stars, ix, ex, cx, nobility, worlds };
constexpr auto enum_ids(TravellerField /*tag*/) {
  return ids("name", "uwp", "bases", "remarks", "zone", "pbg", "allegiance", "stars", "ix", "ex", "cx", "nobility",
             "worlds");
}

/// Each field is spelt as it was in the file, so that it can go back unchanged.
struct TravellerWorld {
  EnumMap<TravellerField, std::string> fields;
  /// These go by their headings, and only the GM sees them.
  std::vector<NamedText> other_columns;

  const std::string& operator[](TravellerField field) const { return fields[field]; }
  bool operator==(const TravellerWorld&) const = default;
};

/// The kinds of entity in Sectors Without Number. Those from `asteroid_base` on are built things.
enum class SwnKind {
  system,
  black_hole,
  note,
  planet,
  asteroid_belt,
  moon,
  asteroid_base,
  deep_space_station,
  gas_giant_mine,
  moon_base,
  orbital_ruin,
  refueling_station,
  research_base,
  space_station
};
constexpr auto enum_ids(SwnKind /*tag*/) {
  return ids("system", "black-hole", "note", "planet", "asteroid-belt", "moon", "asteroid-base", "deep-space-station",
             "gas-giant-mine", "moon-base", "orbital-ruin", "refueling-station", "research-base", "space-station");
}

/// A star, a planet, a station or a note of Sectors Without Number.
struct SwnEntity {
  SwnKind kind = SwnKind::planet;
  std::string name;
  /// The name of the entity that it belongs to, or empty if that is the system.
  std::string at;
  bool hidden = false;
  /// Such as `atmosphere`, `tags` and `description`.
  std::vector<NamedText> attributes;
  /// The attributes that the players do not see.
  std::vector<NamedText> secrets;
  /// The story ideas of each tag, which only the GM sees.
  std::vector<NamedText> tag_texts;

  bool operator==(const SwnEntity&) const = default;
};

struct SwnSystem {
  /// Each comes after the one that it belongs to.
  std::vector<SwnEntity> entities;
  /// The fields of the profile that are covered because of something hidden. Their covers agree with what is not.
  FieldSet covered;

  bool operator==(const SwnSystem&) const = default;
};

/// Either kind of data, or none. Copies share it, so that a system stays small.
class ImportedWorld {
 public:
  ImportedWorld() = default;
  explicit ImportedWorld(TravellerWorld world) : data_(std::make_shared<const Data>(std::move(world))) {}
  explicit ImportedWorld(SwnSystem system) : data_(std::make_shared<const Data>(std::move(system))) {}

  bool empty() const { return !data_; }
  const TravellerWorld* traveller() const { return std::get_if<TravellerWorld>(data_.get()); }
  const SwnSystem* swn() const { return std::get_if<SwnSystem>(data_.get()); }
  /// The Universal World Profile as it was written, or nothing.
  std::string_view uwp() const {
    return traveller() != nullptr ? (*traveller())[TravellerField::uwp] : std::string_view();
  }

  bool operator==(const ImportedWorld& other) const {
    return data_ == other.data_ || (data_ && other.data_ && *data_ == *other.data_);
  }

 private:
  using Data = std::variant<TravellerWorld, SwnSystem>;

  std::shared_ptr<const Data> data_;
};

}  // namespace starlane
