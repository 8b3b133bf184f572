cmake_minimum_required(VERSION 3.20)
project(scale C)

find_package(OpenCL REQUIRED)
find_program(CLJ_PTX clj-ptx REQUIRED)

# scale.d lists the headers that the kernel read, so that a change to any of them remakes kernels.h.
set(kernels ${CMAKE_CURRENT_BINARY_DIR}/kernels.h)
add_custom_command(
  OUTPUT ${kernels}
  COMMAND ${CLJ_PTX} ${CMAKE_CURRENT_SOURCE_DIR}/scale.cl -o ${kernels} -MD -MF scale.d
  DEPENDS scale.cl
  DEPFILE scale.d
  VERBATIM)

add_executable(scale main.c ${kernels})
target_include_directories(scale PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(scale OpenCL::OpenCL)
