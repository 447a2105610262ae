# Makes llama-cpp-python build only what Sayso runs. Given to CMake as CMAKE_PROJECT_llama_cpp_INCLUDE.

# Plain variables, since they win over the cache entries that llama-cpp-python forces.
set(LLAVA_BUILD OFF)
set(LLAMA_BUILD_COMMON OFF)
set(LLAMA_ALL_WARNINGS OFF)

function(sayso_trim_targets)
    set_target_properties(vendor-hash PROPERTIES EXCLUDE_FROM_ALL ON)

    # The arithmetic is all in ggml's back ends and its C files, which keep -O3. The rest only describes it.
    target_compile_options(llama PRIVATE -O1)
    target_compile_options(ggml-base PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O1>)
    target_compile_options(ggml PRIVATE -O1)

    # Most of the time for llama's small files goes into their headers, so they are compiled in large batches.
    get_target_property(folder llama SOURCE_DIR)
    file(GLOB batched "${folder}/*.cpp")
    set(clashing llama-kv-cache-dsv4.cpp models/glm5-next.cpp models/modern-bert.cpp) # Their private names recur.
    list(TRANSFORM clashing PREPEND "${folder}/")
    set_source_files_properties(${batched} TARGET_DIRECTORY llama PROPERTIES SKIP_UNITY_BUILD_INCLUSION OFF)
    set_source_files_properties(${clashing} TARGET_DIRECTORY llama PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set_target_properties(llama PROPERTIES UNITY_BUILD_BATCH_SIZE 56)
endfunction()

cmake_language(DEFER CALL sayso_trim_targets)
