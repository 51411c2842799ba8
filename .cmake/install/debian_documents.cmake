# Adds what Debian's policy asks of each package to the files that CPack has staged: copyright, changelog, and
# compressed manual pages.
set(source ${CMAKE_CURRENT_LIST_DIR}/../..)
set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)

foreach(component IN LISTS CPACK_COMPONENTS_ALL)
    string(TOUPPER ${component} key)
    set(package ${CPACK_DEBIAN_${key}_PACKAGE_NAME})
    set(share ${CPACK_TEMPORARY_DIRECTORY}/${component}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
    set(documents ${share}/doc/${package})
    file(COPY ${source}/LICENSE DESTINATION ${documents} NO_SOURCE_PERMISSIONS)
    file(RENAME ${documents}/LICENSE ${documents}/copyright)
    file(CONFIGURE OUTPUT ${documents}/changelog CONTENT "\
${package} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * See CHANGELOG.md, which comes with the package tilewright.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
    file(GLOB pages ${share}/man/man1/*.1)
    execute_process(COMMAND gzip -9n ${documents}/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
