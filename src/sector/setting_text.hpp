#pragma once

#include <string>
#include <vector>

#include "core/page.hpp"
#include "sector/setting_index.hpp"

// A setting in words, as `system`, `list`, `convert` and the atlas show it.

namespace starlane {

/// A labelled text. The label of one that the players never see ends in "(GM)".
struct LabelledText {
  std::string label;
  Span text;
};

/// One person, thread, feature, polity, route, subsector or event.
struct Description {
  std::string name;
  /// Such as "harbourmaster, at Veyra (C0304), of Avaros".
  std::string summary;
  /// None of these is empty.
  std::vector<LabelledText> details;
};

/// Whether a description says where its subject is. A system's own page does not need to.
enum class WithPlace { no, yes };

Description description_of(const Region& region, const Person& person, WithPlace place = WithPlace::yes);
Description description_of(const Region& region, const Thread& thread, WithPlace place = WithPlace::yes);
Description description_of(const Region& region, const MapFeature& feature, WithPlace place = WithPlace::yes);
Description description_of(const Region& region, const HistoryEvent& event, WithPlace place = WithPlace::yes);
Description description_of(const Region& region, const Route& route);
/// Describes the routes that share one name, such as the hops of a lane, as a whole. There must be at least one.
Description description_of(const Region& region, const std::vector<const Route*>& hops);
Description description_of(const Region& region, const Subsector& subsector);
Description description_of(const Region& region, const PolitySetting& polity, const PolitySettings& all);

/// A grid with a row for each name, and a row under it for each detail.
Page description_grid(const std::vector<Description>& descriptions);
/// A table with a column for each label in use, for Markdown. `first_heading` is that of the names.
Page description_table(const std::string& first_heading, const std::vector<Description>& descriptions);

/// A system's polity, imported data, notes and secret, and what the players know of it.
std::vector<LabelledText> system_facts(const Region& region, const System& system, const HexSetting& here);
/// The same without the polity.
std::vector<LabelledText> system_notes(const Region& region, const System& system);
/// A few words on what the GM hides of the system; empty if nothing is hidden.
std::string secrecy_of(const System& system);
/// The covers that are in use, such as "name is Rock; dx is - (none)".
std::string covers_text(const Region& region, const System& system);
/// Such as "Charted: the players have not been there". It is empty for a visited system.
std::string knowledge_text(Knowledge knowledge);
/// Such as "●●○○○○ 2/6".
std::string drawn_clock(Clock clock);
/// Such as "At war with".
std::string_view relation_phrase(Relation relation);

/// The subsector's own name, notes or secret, from one of a sector's maps of those. It may be empty.
std::string subsector_text(const std::map<int, std::string>& texts, int subsector);
std::vector<const System*> systems_of(const Region& region, const Subsector& subsector);

}  // namespace starlane
