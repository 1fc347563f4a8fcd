#pragma once

#include <tests/io/import_checks.h>

namespace sinew::test {

/// A small FBX file in the text spelling, for a test to add to. Unless changed it is in metres, Y up, at 25 fps, and
/// has the take "Take 001" from 1 s to 3 s, whose base layer is object 2.
class FbxFile {
public:
    /// Flags of a key.
    static constexpr int stepped = 0x2;
    static constexpr int straight = 0x4;
    static constexpr int flat = 0x408;

    FbxFile();

    std::string settings;

    static std::string number(const std::string& property, double value);
    static std::string vector(const std::string& property, double x, double y, double z);
    static std::string array(const std::string& name, const std::vector<double>& numbers);

    /// Each returns the id of what it adds. `body` is further records.
    int add(const std::string& kind, const std::string& name, const std::string& subclass, int parent,
            const std::string& properties = {}, const std::string& body = {});
    int addNode(const std::string& name, int parent = 0, const std::string& properties = {});
    /// The square from (0,0,0) to (1,1,0).
    int addSquare(int node, const std::string& body = {});
    /// Keys one component, such as "X", at 1 s and 3 s.
    int animate(int object, const std::string& property, const std::string& component, double from, double to,
                int flags = straight, int layer = 2, const std::string& body = {});
    void connect(int from, int to, const std::string& property = {});

    std::string text() const;
    Result<io::ImportedModel> read() const { return importBytes("hero.fbx", text()); }

private:
    int lastId_ = 0;
    std::string objects_;
    std::string connections_;
};

} // namespace sinew::test
