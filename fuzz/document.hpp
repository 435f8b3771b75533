#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace keel::fuzz {

/// One input that stands for several files: JSON, and the binary files that it names by their numbers.
struct Document {
    explicit Document(std::string_view input);
    std::string joined() const;

    std::string text;
    std::vector<std::string> parts;
};

/// Whether any string in the JSON could be an absolute path, or one that climbs, however it is escaped.
bool may_name_outside_file(std::string_view json);

/// One of libFuzzer's own mutations.
void mutate_bytes(std::string& bytes);

/// Changes documents a value or a member at a time, since few changes of a byte get past a JSON parser.
class Mutator {
public:
    /// Its dictionary is every member of the seeds.
    explicit Mutator(const std::vector<std::string>& seeds);

    std::string mutated(std::string_view input, unsigned seed) const;

private:
    std::vector<std::string> members_;
    std::multimap<std::string, std::string, std::less<>> values_by_key_;
};

} // namespace keel::fuzz
