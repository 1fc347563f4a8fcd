#include <sinew/io/child/import_child.h>

int main(int argc, char** argv) {
    return sinew::io::serveImport({argv + 1, argv + argc});
}
