#include "cli/output.hpp"

#include <algorithm>

#include "cli/terminal.hpp"
#include "document/delimited.hpp"
#include "document/markdown.hpp"

namespace starlane::cli {
namespace {

bool offers(const Formats& formats, Format format) {
  return std::find(formats.offered.begin(), formats.offered.end(), format) != formats.offered.end();
}

Words format_names(const Formats& formats) {
  Words names;
  for (const Format format : formats.offered) {
    if (format != Format::bare) names.emplace_back(id_of(format));
  }
  return names;
}

/// A format by its name, or by an extension that its files have.
std::optional<Format> format_called(const std::string& word) {
  if (word == "yml") return Format::yaml;
  if (word == "md") return Format::markdown;
  if (word == "txt") return Format::text;
  if (word == "bare") return std::nullopt;
  return find_enum<Format>(word);
}

Format chosen_format(const Arguments& arguments, const Formats& formats, bool is_terminal) {
  if (arguments.has("quiet")) {
    if (arguments.has("format")) throw BadInput("-q prints the bare answer, so it cannot go with --format");
    if (!offers(formats, Format::bare)) throw BadInput("there is no bare answer here for -q to print");
    return Format::bare;
  }
  if (const auto named = arguments.text("format")) {
    const auto format = format_called(lower_case(*named));
    if (format && offers(formats, *format)) return *format;
    if (format)
      throw BadInput(formatted("this cannot be written as {}; choose {}", *named, listed(format_names(formats), "or")));
    throw BadInput(unknown_word("format", *named, format_names(formats)));
  }
  const std::string path = arguments.text("output").value_or("-");
  const std::string extension = extension_of(path);
  if (extension.empty()) return is_terminal ? formats.on_terminal : formats.elsewhere;
  const auto format = format_called(extension);
  if (format && offers(formats, *format)) return *format;
  // Pictures and spreadsheets under the wrong name would only fail later, in another program.
  if (format || offers(formats, Format::png)) {
    throw BadInput({path, 0}, formatted("this cannot be written as .{}; choose {}", extension,
                                        listed(format_names(formats), "or")));
  }
  return formats.elsewhere;
}

std::string delimited_sheet(const Report& report, char delimiter) {
  std::string text;
  for (const Words& row : report.as_sheet()) text += delimited_row(row, delimiter);
  return text;
}

}  // namespace

std::vector<Flag> output_flags(const Formats& formats) {
  std::vector<Flag> all{
      {.name = "output", .value = "FILE", .help = "Write to FILE, whose extension picks the format", .letter = 'o'},
      {.name = "format", .value = "FORMAT", .help = "What to write", .choices = format_names(formats)},
  };
  if (offers(formats, Format::bare)) all.push_back({.name = "quiet", .help = "Print the bare answer", .letter = 'q'});
  return all;
}

Output::Output(const Arguments& arguments, const Formats& formats)
    : is_terminal_(arguments.text("output").value_or("-") == "-" && cli::is_terminal(Stream::output)),
      format_(chosen_format(arguments, formats, is_terminal_)),
      file_(arguments.text("output").value_or("-")) {
  if (is_terminal_ && (format_ == Format::pdf || format_ == Format::png)) {
    throw BadInput(formatted("a terminal cannot show {0}; add -o FILE.{0}", id_of(format_)));
  }
}

Screen Output::screen() const { return is_terminal_ ? screen_of(Stream::output) : Screen{}; }

void Output::emit(const Report& report) {
  const bool follows_another = std::exchange(has_emitted_, true);
  switch (format_) {
    case Format::bare:
      if (!report.bare.empty()) write(printable(report.bare) + '\n');
      break;
    case Format::json: write(to_json(report.data) + '\n'); break;
    case Format::yaml: write((follows_another ? "---\n" : "") + to_yaml(report.data)); break;
    case Format::markdown: write((follows_another ? "\n" : "") + to_markdown(report.page)); break;
    case Format::csv: write(delimited_sheet(report, ',')); break;
    case Format::tsv: write(delimited_sheet(report, '\t')); break;
    default:
      write((follows_another && report.page.blocks().size() > 1 ? "\n" : "") + to_text(report.page, screen()));
      break;
  }
}

DocumentStream Output::stream() {
  return {format_ == Format::json ? DocumentStream::Syntax::json : DocumentStream::Syntax::yaml,
          [this](std::string_view bytes) { write(bytes); }};
}

void print(const Arguments& arguments, const Report& report, const Formats& formats) {
  Output output(arguments, formats);
  output.emit(report);
  output.finish();
}

}  // namespace starlane::cli
