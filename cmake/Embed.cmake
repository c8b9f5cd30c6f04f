# Writes OUTPUT, a source file that holds each file named in OUTPUT.list.
file(READ ${OUTPUT}.list files)
set(entries "")
foreach(file IN LISTS files)
  file(READ ${file} text)
  string(APPEND entries "{\"${file}\"sv, R\"builtin(${text})builtin\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/builtin.hpp\"
using namespace std::string_view_literals;
static constexpr starlane::BuiltinFile files[] = {
${entries}};
std::span<const starlane::BuiltinFile> starlane::builtin_files() { return files; }
")
