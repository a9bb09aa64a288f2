// Linked beside a C or C++ program that failed, so that a second run loses none of its output.
#include <stdio.h>
#ifdef __cplusplus
#include <iostream>
#endif

__attribute__((constructor)) static void unbuffer(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static std::ios_base::Init streams;  // This function may run before cout is set up.
    std::cout << std::unitbuf;
#endif
}
