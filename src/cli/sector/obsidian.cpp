#include "cli/sector/obsidian.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "cli/sector/obsidian_setting.hpp"
#include "cli/sector/system_report.hpp"
#include "document/markdown.hpp"
#include "generators/detail/detail.hpp"
#include "render/maps.hpp"
#include "sector/describe.hpp"
#include "sector/secrets.hpp"

namespace starlane::cli {
namespace {

class ObsidianExport {
 public:
  ObsidianExport(const Region& region, const ObsidianRequest& request)
      : region_(region),
        polities_(polity_settings(region)),
        vault_(request.folder, region.code, planned_notes(region, polities_, request)),
        setting_(region, polities_, vault_),
        with_detail_(request.with_detail),
        routes_(routes_by_system(region)) {}

  void run() {
    // The sectors' notes say which file the others came from, so they are written first.
    for (const Sector& sector : region_.sectors) write_sector_notes(sector);
    write_systems();
    setting_.write_all();
    vault_.report(region_.for_players);
  }

 private:
  void write_systems() {
    Progress progress("Exporting");
    for (const System& system : region_.systems) {
      if (vault_.has(system_note_key(region_, system.hex))) write_system(system);
      progress.update(&system - region_.systems.data(), std::ssize(region_.systems));
    }
  }

  Node properties_of(const System& system) const {
    Node properties = Node::map(
        {{"id", to_string(region_.id_at(system.hex))}, {"name", system.name}, {"sep", to_string(system.profile)}});
    for (const Field field : every<Field>())
      properties.add(std::string(id_of(field)), field_data(system.profile, field));
    properties.add("subsector", setting_.subsector_link(system.hex));
    if (system.polity) properties.add("polity", setting_.polity_link(*system.polity));
    if (system.hidden.any()) properties.add("hidden", secrets_to_node(system.hidden));
    setting_.add_properties(properties, system);
    properties.add("aliases", Node::list({to_string(region_.id_at(system.hex))}));
    return properties.add("tags", obsidian_tags("system"));
  }

  std::string neighbourhood_of(const System& system) const {
    std::string text;
    if (routes_.contains(system.hex)) {
      text += "\n## Routes\n\n";
      for (const Route& route : routes_.at(system.hex)) {
        const Description about = description_of(region_, route);
        text += formatted("- {}: {}\n", setting_.system_link(route.to), markdown_text(about.summary));
        for (const auto& [label, detail] : about.details)
          text += formatted("  - **{}:** {}\n", label, markdown_text(detail.text));
      }
    }
    Words neighbours;
    for (const Hex hex : hexes_within(system.hex, 1)) {
      if (region_.system_at(hex) != nullptr) neighbours.push_back(setting_.system_link(hex));
    }
    return neighbours.empty() ? text : text + formatted("\n## One hex away\n\n{}\n", joined(neighbours, ", "));
  }

  void write_system(const System& system) {
    std::string body = formatted("# {}\n\n`{}` in {}{}\n\n{}\n\n", markdown_text(region_.name_at(system.hex)),
                                 to_string(system.profile), setting_.subsector_link(system.hex),
                                 system.polity ? ", part of " + setting_.polity_link(*system.polity) : "",
                                 markdown_text(profile_sentence(system.profile)));
    body += setting_.opening_of(system);
    Page page = profile_page(system);
    if (with_detail_ || std::ranges::count(system.extras, detail_key, &Node::key) > 0)
      page.append(detail_page(detail_of(&region_, system)));
    body += to_markdown(page) + setting_.sections_at({system.hex}) + neighbourhood_of(system);
    vault_.write_note(system_note_key(region_, system.hex), properties_of(system), body + '\n');
  }

  void write_subsector(const Sector& sector, int subsector, const std::vector<const System*>& systems) {
    const std::string key = subsector_note_key(sector, subsector);
    const std::string whole = vault_.link(sector_note_key(sector));
    Node properties = Node::map({{"sector", whole}, {"letter", std::string(1, subsector_letter(subsector))}});
    if (sector.subsector_names.contains(subsector)) properties.add("name", sector.subsector_title(subsector));
    properties.add("systems", systems.size()).add("tags", obsidian_tags("subsector"));
    const std::string callouts = notes_callouts(subsector_text(sector.subsector_notes, subsector),
                                                subsector_text(sector.subsector_secrets, subsector));
    if (vault_.has(key + "/map")) vault_.write_picture(key + "/map", render::subsector_svg(region_, sector, subsector));
    vault_.write_note(
        key, properties,
        formatted("# {}\n\nPart of {}\n\n{}!{}\n\n{}{}\n", markdown_text(sector.subsector_title(subsector)), whole,
                  callouts, vault_.link(key + "/map"), setting_.table_of(systems),
                  setting_.sections_at(sector.hexes_of(subsector))));
  }

  void write_sector_notes(const Sector& sector) {
    std::string contents;
    std::set<PolityId> polities;
    for (const int subsector : sector.generated()) {
      const std::vector<const System*> systems = systems_of(region_, {sector, subsector});
      for (const System* system : systems) {
        if (system->polity) polities.insert(*system->polity);
      }
      write_subsector(sector, subsector, systems);
      contents += formatted("- {}: {}\n", vault_.link(subsector_note_key(sector, subsector)),
                            counted(std::ssize(systems), "system"));
    }
    if (!polities.empty()) contents += "\n## Polities\n\n";
    for (const PolityId& id : polities) contents += formatted("- {}\n", setting_.polity_link(id));
    if (&sector == &region_.sectors.front()) contents += setting_.sections_for_the_rest();
    const std::string key = sector_note_key(sector);
    vault_.write_note(key,
                      Node::map({{"name", sector.name},
                                 {"code", sector.full_code()},
                                 {"region", region_.name},
                                 {"tags", obsidian_tags("sector")}}),
                      formatted("# {}\n\n!{}\n\n## Subsectors\n\n{}\n", markdown_text(sector.name),
                                vault_.link(key + "/map"), contents));
    if (vault_.has(key + "/map")) vault_.write_picture(key + "/map", render::sector_svg(region_, sector));
  }

  const Region& region_;
  PolitySettings polities_;
  Vault vault_;
  SettingNotes setting_;
  bool with_detail_;
  std::map<Hex, std::vector<Route>> routes_;
};

}  // namespace

void export_to_obsidian(const Region& region, const ObsidianRequest& request) { ObsidianExport(region, request).run(); }

}  // namespace starlane::cli
