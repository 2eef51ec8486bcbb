find_path(boost_headers boost/math/special_functions/beta.hpp REQUIRED)
crivo_library(stats PUBLIC crivo_base)
target_include_directories(crivo_stats SYSTEM PRIVATE "${boost_headers}")
