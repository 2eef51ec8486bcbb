#include "app/launch.h"

int main(int argc, char** argv) {
    return crivo::app::launch(argc, argv);
}
