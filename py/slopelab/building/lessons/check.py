"""Proves a course's chapters, by building them."""

from slopelab.building.course import Course
from slopelab.building.faults import CourseError, Fault
from slopelab.building.lessons.publish import read_chapters
from slopelab.building.runtime.build_python import BuildPython
from slopelab.building.site_files import SiteFiles


def check_lessons(course: Course, python: BuildPython) -> list[Fault]:
    try:
        chapters = read_chapters(course, SiteFiles(), python)
    except CourseError as error:
        return list(error.faults)
    return [
        fault
        for chapter in chapters
        for fault in sorted(chapter.faults + chapter.broken_links, key=lambda each: each.line)
    ]
