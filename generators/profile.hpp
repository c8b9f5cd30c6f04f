#pragma once

#include <vector>

#include "oracle/rulebook.hpp"
#include "sector/modifiers.hpp"
#include "sector/region.hpp"

namespace starlane {

/// Steps 0 to 7 of the sector rules. The rulebook must outlive it.
class ProfileRules {
 public:
  ProfileRules(const Rulebook& rulebook, Preset preset);

  /// Step 0.
  static bool roll_presence(Density density, Referee& referee);
  /// Steps 1 to 7, which give a profile of seven characters.
  Profile roll_profile(Referee& referee) const;
  /// The one step that gives this field, with the profile's other fields as they stand. Ni and Nr have none.
  void roll_field(Field field, Profile& profile, Referee& referee) const;

 private:
  /// A table, and the character that each of its rows gives. A row that leads to another die gives none.
  class CodeTable {
   public:
    CodeTable(const Rulebook& rulebook, std::string_view name, Field field);
    char roll(Referee& referee, int modifier = 0) const;

   private:
    const Table* table_;
    std::string codes_;
  };

  /// Step 2.
  char roll_resource(const Profile& profile, Referee& referee) const;
  /// Step 3.
  char roll_population(const Profile& profile, Referee& referee) const;
  /// Step 4.
  char roll_power(const Profile& profile, Referee& referee) const;
  /// Step 7.
  char roll_distinction(const Profile& profile, Referee& referee) const;
  /// For steps 3, 5 and 6.
  int modifier_for(Field field, const Profile& profile, Referee& referee) const;

  Preset preset_;
  CodeTable hazard_;
  CodeTable resource_;
  CodeTable population_;
  /// For Pp 1 to 5.
  std::vector<CodeTable> power_;
  CodeTable access_;
  CodeTable tension_;
  CodeTable distinct_;
  CodeTable distinction_;
  CodeTable distinction_made_;
  CodeTable distinction_exotic_;
};

}  // namespace starlane
