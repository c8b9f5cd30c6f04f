#include "cli/commands/flags/common_flags.hpp"
#include "cli/commands/flags/route_flags.hpp"
#include "cli/commands/flags/view_flags.hpp"
#include "cli/pictures/picture.hpp"
#include "cli/pictures/system_drawing.hpp"
#include "generators/detail/detail.hpp"
#include "render/atlas/atlas.hpp"
#include "render/canvas/paint_job.hpp"
#include "render/map/hexes.hpp"
#include "render/maps.hpp"
#include "render/text_map.hpp"
#include "render/web/web_page.hpp"

namespace starlane::cli {
namespace {

enum class PrintedProfile { uwp, sep, none };
constexpr auto enum_ids(PrintedProfile /*tag*/) { return ids("uwp", "sep", "none"); }

/// A flag that makes sense in only one format makes that format the default.
Formats map_formats(const Arguments& arguments = {}) {
  Formats formats{{Format::svg, Format::pdf, Format::png, Format::html, Format::text}, Format::text, Format::svg};
  if (arguments.has("vtt") || arguments.has("width")) formats.on_terminal = formats.elsewhere = Format::png;
  if (arguments.has("atlas") || arguments.has("paper")) formats.on_terminal = formats.elsewhere = Format::pdf;
  return formats;
}

void check_map_flags(const Arguments& arguments, Format format) {
  for (const auto& [flag, needed] :
       {std::pair{"atlas", Format::pdf}, {"paper", Format::pdf}, {"vtt", Format::png}, {"width", Format::png}}) {
    if (arguments.has(flag) && format != needed) {
      throw BadInput(formatted("--{} is for a {}; add -o FILE.{}", flag, upper_case(id_of(needed)), id_of(needed)));
    }
  }
  for (const auto& [flag, other] :
       {std::pair{"vtt", "width"}, {"atlas", "around"}, {"atlas", "profiles"}, {"save", "sector"}}) {
    if (arguments.has(flag) && arguments.has(other)) throw BadInput(formatted("--{} cannot go with --{}", flag, other));
  }
  if (format == Format::text) arguments.refuse({"profiles"}, "is for a picture; add -o FILE.svg");
  if (arguments.has("entries") && !arguments.has("atlas")) throw BadInput("--entries is for an atlas; add --atlas");
  for (const Flag& flag : route_flags()) {
    if (arguments.has(flag.name) && !arguments.has("path")) {
      throw BadInput(formatted("--{} shapes a route; add --path A,B", flag.name));
    }
  }
}

SectorSource map_source(const Arguments& arguments) {
  const auto save = arguments.text("save");
  if (!save) return required_sector(arguments);
  if (!arguments.operands.empty()) throw BadInput("a save holds its own sector, so --save cannot go with a FILE");
  return {*save, arguments.has("player")};
}

void mark_path(MarkedSector& map, const std::string& typed, const Arguments& arguments) {
  Words stops;
  for (const std::string_view stop : split(typed, ',')) {
    const bool is_here = map.marks.here && trimmed(stop) == "here";
    stops.push_back(is_here ? to_string(map.region.id_at(*map.marks.here)) : std::string(trimmed(stop)));
  }
  map.marks.path = planned_path(map.region, stops, arguments);
}

render::AtlasPlan atlas_plan(const Arguments& arguments, const Region& region) {
  return {.paper = paper_of(arguments).value_or(render::Paper::a4),
          .entries = arguments.choice<render::Entries>("entries").value_or(render::Entries::notable),
          .detail = [&region](const System& system) { return entry_detail(region, system); }};
}

/// Refuses a PNG whose hexes alone have too many pixels, before any time goes on laying it out.
void check_map_pixels(const render::View& view, std::optional<int> hex_pixels) {
  const render::Box hexes = render::bounds_of(view);
  static_cast<void>(
      render::pixels_of({hexes.width(), hexes.height()}, hex_pixels ? *hex_pixels / render::hex_height : 1));
}

void write_tabletop_map(Output& output, render::Picture picture, const render::View& view, int hex_pixels) {
  const double scale = hex_pixels / render::hex_height;
  const render::Pixels size = render::pixels_of(picture, scale);
  write_picture(output, std::move(picture), {.pixels_per_unit = scale});
  say(formatted(
      "In Foundry VTT choose Grid Type \"Hexagonal Columns - {}\", Grid Size {}, a scene of {} by {} and no padding.",
      view.hexes.front().sits_low() ? "Odd" : "Even", hex_pixels, size.across, size.down));
}

void write_text_map(Output& output, const MarkedSector& subject, const render::View& view) {
  output.finish_with({.page = render::text_map(subject.region, view, subject.marks, output.screen().width)});
  if (output.is_terminal()) say("For a picture to keep or print, add -o FILE.pdf (or .svg, .png, .html).");
}

void write_web_page(Output& output, const MarkedSector& subject, const render::View& view, const render::Theme& theme) {
  const Region& region = subject.region;
  output.write(render::web_page(region, view, theme, subject.marks, [&](const System& system) {
    const SystemDetail detail = detail_of(&region, system);
    return render::SystemSurvey{detail_page(detail), system_sheet(&region, system, detail)};
  }));
  output.finish();
  if (!region.for_players)
    say("This page has the GM's notes and secrets in it. Add --player to make one for the players.");
}

void run_map(const Arguments& arguments) {
  if (const auto name = arguments.text("show-theme")) {
    arguments.refuse({"format"}, "cannot go with --show-theme, which prints YAML");
    const std::string path = arguments.text("output").value_or("-");
    refuse_other_format(path, Format::yaml);
    if (path == "-") return show(render::theme_text(*name));
    FileWriter file(path);
    file.write(render::theme_text(*name));
    return commit_keeping_work(file, path);
  }
  Output output(output_request(arguments), map_formats(arguments));
  check_map_flags(arguments, output.format());
  const auto hex_pixels = arguments.number("vtt", 20, 1000);
  const auto width = arguments.number("width", 100, render::max_pixels_a_side);
  PictureSize size{paper_of(arguments)};
  const render::Theme theme = theme_of(arguments.text("theme"), output.format());
  Painter painter;
  if (output.format() == Format::pdf) painter.start();
  MarkedSector subject = read_marked_sector(map_source(arguments));
  if (const auto stops = arguments.text("path")) mark_path(subject, *stops, arguments);
  const auto& [region, marks] = subject;
  render::View view = view_of(arguments, region, marks);
  if (const auto printed = arguments.choice<PrintedProfile>("profiles")) {
    view.profiles = printed == PrintedProfile::none ? render::View::Profiles::never : render::View::Profiles::always;
    view.prefers_uwp = printed == PrintedProfile::uwp;
  }
  if (output.format() == Format::png && !width) check_map_pixels(view, hex_pixels);

  if (output.format() == Format::text) {
    write_text_map(output, subject, view);
  } else if (output.format() == Format::html) {
    write_web_page(output, subject, view, theme);
  } else if (arguments.has("atlas")) {
    write_pdf_document(output, render::atlas_of(region, view, theme, marks, atlas_plan(arguments, region)),
                       std::move(painter));
  } else if (hex_pixels) {
    write_tabletop_map(output, render::tabletop_picture(region, view, theme, marks), view, *hex_pixels);
  } else {
    render::Picture picture = render::map_picture(region, view, theme, marks);
    if (width) size.pixels_per_unit = *width / picture.width;
    write_picture(output, std::move(picture), size, std::move(painter));
  }
}

}  // namespace

Command map_command() {
  return {
      .name = "map",
      .summary = "Draw a sector as SVG, PDF, PNG or a web page, or as an atlas",
      .operands = "[FILE]",
      .most_operands = 1,
      .flags = flags({
          view_flags(),
          {theme_flag(),
           {"show-theme", "NAME", "Print a built-in theme, to change a copy of it", render::theme_names()},
           {"profiles", "WHICH", "What to print under each name, at any scale", every_id<PrintedProfile>()},
           paper_flag(),
           {"width", "PIXELS", "The width of a PNG"},
           {"vtt", "PIXELS", "A PNG for a virtual tabletop: hexes this high, and no title or legend"},
           {"atlas", "", "A book of the sector, with its maps, polities and systems, as one PDF"},
           {"entries", "WHICH", "Which systems get an entry in the atlas (default: notable)",
            every_id<render::Entries>()},
           {"path", "A,B", "Mark the best way from A to B, by any stops between"},
           {"save", "FILE", "Draw a campaign's sector, with its ship, trail and missions"}},
          route_flags(),
          sector_flags(),
          output_flags(map_formats()),
      }),
      .examples = {{"starlane gen-sector --name Cassian --seed 42 -o cassian.yaml", "Make a sector to draw"},
                   {"starlane map cassian.yaml -o cassian.pdf", "A poster to print"},
                   {"starlane map cassian.yaml --player --theme poster -o cassian.html",
                    "A page for the players' phones"},
                   {"starlane map cassian.yaml --subsector C --player -o handout.png",
                    "One subsector, without its secrets"},
                   {"starlane map cassian.yaml --around F0405 --radius 3 --format text", "The hexes nearby, as text"},
                   {"starlane map cassian.yaml --subsector C --atlas --paper letter -o atlas.pdf", "A booklet"},
                   {"starlane map cassian.yaml --subsector C --vtt 100 -o scene.png", "A scene for Foundry VTT"}},
      .run = run_map,
  };
}

}  // namespace starlane::cli
