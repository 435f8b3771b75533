#include "commands.hpp"
#include "input_file.hpp"

#include <keel/app/app.hpp>
#include <keel/editor/editor.hpp>

namespace keel::cli {

void run_edit(const ViewRequest& request) {
    constexpr ivec2 window_size(1440, 860);
    for (const std::filesystem::path& output : request.outputs) check_output(output, request.file);
    const std::vector<const char*> arguments = request.argv();
    App app(static_cast<int>(arguments.size()), arguments.data(), {.size = window_size});
    const Editor editor(app, request.file);
    app.run();
}

} // namespace keel::cli
