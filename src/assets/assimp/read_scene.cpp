#include "assets/assimp/read_scene.hpp"

#include <keel/core/files.hpp>

#include "assets/assimp/source_text.hpp"
#include "core/fail.hpp"

#include <assimp/BaseImporter.h>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/Importer.hpp>

#include <map>

namespace keel::assimp {
namespace {

/// All that Assimp can open: the model from memory, and the material libraries of an OBJ file.
class ModelFiles final : public Assimp::IOSystem {
public:
    ModelFiles(std::string name, std::vector<uint8_t> bytes, Source& source) : source_(source) {
        contents_.emplace(std::move(name), std::move(bytes));
    }

    bool Exists(const char* name) const override { return contents_.contains(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        if (!contents_.contains(name) && !read_library(name)) return nullptr;
        const std::vector<uint8_t>& bytes = contents_.at(name);
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

    /// Assimp goes on to try other spellings and the model's own name, so only the first is worth telling.
    std::optional<std::string> missing_library() const { return contents_.size() == 1 ? first_missing_ : std::nullopt; }

private:
    bool read_library(const char* name) {
        const auto file = source_.format == Format::Obj ? source_.files.find(name) : std::nullopt;
        if (!file) {
            if (!first_missing_) first_missing_ = name;
            return false;
        }
        std::vector<uint8_t> bytes = read_file(*file);
        try {
            prepare_source(bytes, Format::Obj);
        } catch (const Error& error) {
            fail("{}: {}", to_utf8(*file), error.what());
        }
        // Assimp refuses one that is nearly empty.
        constexpr size_t shortest = 8;
        bytes.insert(bytes.end(), shortest, '\n');
        contents_.emplace(name, std::move(bytes));
        source_.files.search_beside(*file);
        return true;
    }

    Source& source_;
    std::map<std::string, std::vector<uint8_t>> contents_;
    std::optional<std::string> first_missing_;
};

void keep_one_importer(Assimp::Importer& importer, const std::string& extension) {
    const Assimp::BaseImporter* wanted = importer.GetImporter(extension.c_str());
    if (!wanted) fail("cannot be read: this system's Assimp has no importer for {}", extension);
    for (size_t index = importer.GetImporterCount(); index-- > 0;) {
        Assimp::BaseImporter* other = importer.GetImporter(index);
        if (other != wanted && importer.UnregisterLoader(other) == aiReturn_SUCCESS) delete other;
    }
}

} // namespace

void read_scene(std::vector<uint8_t> bytes, const std::filesystem::path& path, Source& source) {
    if (bytes.empty()) fail("is empty");
    prepare_source(bytes, source.format);

    const std::string extension = lowercase_extension(path);
    const std::string name = to_utf8(path.stem()) + extension;
    const auto importer = std::make_shared<Assimp::Importer>();
    keep_one_importer(*importer, extension);
    auto* files = new ModelFiles(name, std::move(bytes), source);
    importer->SetIOHandler(files); // It takes ownership.
    importer->SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);

    const aiScene* scene = importer->ReadFile(name, aiProcess_Triangulate);
    if (!scene && importer->GetErrorString() == std::string_view(std::bad_alloc().what())) throw std::bad_alloc();
    if (!scene) fail("is cut short, damaged or not a {} model: {}", extension, importer->GetErrorString());
    if (const auto missing = files->missing_library()) {
        source.warnings.insert(fmt::format("its material library {} is missing", *missing));
    }
    source.scene = {importer, scene};
}

} // namespace keel::assimp
