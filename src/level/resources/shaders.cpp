#include "level/resources/shaders.hpp"

#include <keel/core/files.hpp>
#include <keel/core/log.hpp>
#include <keel/glsl/load_shader.hpp>

#include "assets/shader_state.hpp"
#include "core/fail.hpp"

#include <bit>

namespace keel {
namespace {

/// It has a file, source text with a name, or the name of another entry whose code it shares.
struct ShaderEntry {
    std::string file{};
    std::string clone_of{};
    std::string name = "shader";
    std::vector<std::string> source{};

    void describe(Fields& fields) {
        fields("file", file);
        fields("clone_of", clone_of);
        fields("name", name);
        fields("source", source);
    }
};

Value captured_shader_entry(ShaderEntry entry) {
    return capture_fields([&](Fields& fields) { entry.describe(fields); });
}

std::vector<std::string> split_shader_lines(std::string_view text) {
    std::vector<std::string> lines(1);
    for (const char letter : text) {
        if (letter == '\n') {
            lines.emplace_back();
        } else {
            lines.back() += letter;
        }
    }
    return lines;
}

std::string join_shader_lines(std::span<const std::string> lines) {
    std::string text;
    for (const std::string& line : lines) text.append(line).push_back('\n');
    if (!text.empty()) text.pop_back();
    return text;
}

template <class Numbers>
void describe_uniform_as(Fields& fields, UniformValue& value) {
    std::array<uint32_t, sizeof(Numbers) / sizeof(uint32_t)> words{};
    std::copy_n(value.words.begin(), words.size(), words.begin());
    auto numbers = std::bit_cast<Numbers>(words);
    fields(glsl_name(value.type), numbers);
    std::ranges::copy(std::bit_cast<decltype(words)>(numbers), value.words.begin());
}

/// As one field that is named after its type, which a level must know even while the shader's file is missing.
void describe_uniform(Fields& fields, UniformValue& value) {
    switch (value.type) {
        case UniformType::Bool: {
            bool flag = value.words[0] != 0;
            fields("bool", flag);
            value.words[0] = flag ? 1 : 0;
            return;
        }
        case UniformType::Int:
            return describe_uniform_as<int32_t>(fields, value);
        case UniformType::Float:
            return describe_uniform_as<float>(fields, value);
        case UniformType::Vec2:
            return describe_uniform_as<vec2>(fields, value);
        case UniformType::Vec3:
            return describe_uniform_as<vec3>(fields, value);
        case UniformType::Vec4:
            return describe_uniform_as<vec4>(fields, value);
        case UniformType::Mat4:
            return describe_uniform_as<std::array<vec4, 4>>(fields, value);
        case UniformType::Texture:
            return;
    }
}

Value captured_uniform(UniformValue value, TextureEntries& textures) {
    if (value.type != UniformType::Texture) {
        return capture_fields([&](Fields& fields) { describe_uniform(fields, value); });
    }
    return {Value::Object{{"texture", value.texture ? Value{textures.name_of(value.texture)} : Value()}}};
}

UniformValue read_uniform(const Value& typed, TextureFinder find_texture) {
    const std::string_view type =
        entry_form(typed, {"bool", "int", "float", "vec2", "vec3", "vec4", "mat4", "texture"});
    if (type == "texture") {
        apply_fields(typed, [](Fields& fields) { fields.retired("texture"); });
        const Value& name = *entry_member(typed, type);
        return {.type = UniformType::Texture, .texture = name.is_null() ? Texture() : find_texture(name)};
    }
    UniformValue value{
        static_cast<UniformType>(std::ranges::find(uniform_type_names, type) - uniform_type_names.begin())};
    apply_fields(typed, [&](Fields& fields) { describe_uniform(fields, value); });
    return value;
}

/// The shaders of one table, which share the code of each file.
class ShaderMaker {
public:
    explicit ShaderMaker(const LevelReader& files) : files_(files) {}

    Shader make(const ShaderEntry& entry) {
        if (entry.file.empty()) return compile_shader(join_shader_lines(entry.source), entry.name);
        const std::filesystem::path path = files_.resolve(entry.file);
        Shader& shared = by_file_[path];
        if (!shared) shared = load_or_stand_in(path);
        return shared.clone();
    }

    /// The file may have changed since the level was saved, so a value that fits no uniform is kept and is no fault.
    void set(const Shader& shader, const std::string& name, UniformValue value) {
        ShaderSource& source = *shader.state()->source;
        const auto fits = [&](const Uniform& uniform) { return uniform.name == name && uniform.type == value.type; };
        if (std::ranges::none_of(source.code->uniforms, fits) && strays_.emplace(&source, name, value.type).second) {
            source.former_uniforms.push_back({name, value.type});
            if (!stand_ins_.contains(&source)) {
                log_warning(fmt::format("{}: has no {} '{}', which the level gives a value", source.code->name,
                                        glsl_name(value.type), name));
            }
        }
        shader.state()->values.insert_or_assign(name, std::move(value));
    }

private:
    /// A stand-in changes nothing, and gives way to the file once that has been mended.
    Shader load_or_stand_in(const std::filesystem::path& path) {
        WatchedFile file(path);
        try {
            return load_shader(path);
        } catch (const Error& error) {
            log_warning(fmt::format("{}; drawing without this shader", error.what()));
        }
        Shader stand_in = compile_shader("void surface(inout Surface s) {}", to_utf8(path));
        stand_in.state()->source->file = std::move(file);
        stand_ins_.insert(stand_in.state()->source.get());
        return stand_in;
    }

    const LevelReader& files_;
    std::map<std::filesystem::path, Shader> by_file_;
    std::set<const ShaderSource*> stand_ins_;
    std::set<std::tuple<const ShaderSource*, std::string, UniformType>> strays_;
};

ShaderEntry read_shader_entry(const Value& value) {
    ShaderEntry entry;
    apply_fields(value, [&](Fields& fields) {
        entry.describe(fields);
        fields.retired("values");
    });
    const std::string_view form = entry_form(value, {"file", "source", "clone_of"});
    if (form != "source" && entry.file.empty() && entry.clone_of.empty()) fail("\"{}\" names nothing", form);
    return entry;
}

std::span<const Member> uniforms_in_entry(const Value& entry) {
    const Value* const values = entry_member(entry, "values");
    if (!values) return {};
    if (const auto* members = values->get_if<Value::Object>()) return *members;
    throw ValueError(values->offset, fmt::format("\"values\" should be an object, not {}", kind_of(*values)));
}

} // namespace

const std::string& ShaderEntries::name_of(const Shader& shader) {
    if (const auto known = names_.find(shader.state()); known != names_.end()) return *known->second;
    const ShaderSource& source = *shader.state()->source;
    ShaderEntry entry;
    if (source.file) {
        entry.file = files_.reference_to(source.file->path());
    } else if (const auto original = originals_.find(&source); original != originals_.end()) {
        entry.clone_of = *original->second;
    } else {
        entry.name = source.code->name;
        entry.source = split_shader_lines(source.code->text);
    }
    Value value = captured_shader_entry(std::move(entry));
    drop_default_members(value, captured_shader_entry({}));

    Value::Object values;
    for (const auto& [name, uniform] : shader.state()->values) {
        values.push_back({name, captured_uniform(uniform, textures_)});
    }
    if (!values.empty()) std::get<Value::Object>(value.held).push_back({"values", {std::move(values)}});

    std::string wanted = source.file ? to_utf8(source.file->path().stem()) : source.code->name;
    const std::string& name = table_.add(wanted.empty() ? "shader" : std::move(wanted), std::move(value)).first;
    originals_.emplace(&source, &name);
    names_.emplace(shader.state(), &name);
    return name;
}

std::vector<Shader> read_shader_entries(std::span<const Member> entries, const EntryIndex& index,
                                        const LevelReader& files, TextureFinder find_texture) {
    ShaderMaker maker(files);
    std::vector<Shader> originals(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        within_entry("shader", entries[i], [&] {
            const ShaderEntry entry = read_shader_entry(entries[i].value);
            if (entry.clone_of.empty()) originals[i] = maker.make(entry);
        });
    }
    std::vector<Shader> shaders(entries.size());
    for (size_t i = 0; i < entries.size(); ++i) {
        within_entry("shader", entries[i], [&] {
            const Value* const other = entry_member(entries[i].value, "clone_of");
            shaders[i] = originals[other ? index.find(*other) : i].clone();
            if (!shaders[i]) fail("\"clone_of\" should name a shader that has a file or source");
            for (const Member& uniform : uniforms_in_entry(entries[i].value)) {
                within_entry("value", uniform,
                             [&] { maker.set(shaders[i], uniform.key, read_uniform(uniform.value, find_texture)); });
            }
        });
    }
    return shaders;
}

} // namespace keel
