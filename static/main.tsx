import "./shell/base.css";
import "./shell/frame.css";
import "./lesson/prose.css";
import { render } from "preact";
import { HandInButton } from "./hand-in/HandInButton";
import { keepPagesOffline } from "./offline/registration";
import { App } from "./shell/App";
import { Deferred } from "./shell/Deferred";
import { OwnTabLink } from "./shell/OwnTabLink";
import { StorageNotice } from "./storage/StorageNotice";

const element = (id: string) => document.getElementById(id) as HTMLElement;
const { page } = document.body.dataset;

if (page === "app") render(<App />, element("view"));
if (page === "lesson") import("./lesson/enliven").then((module) => module.enlivenLesson(element("view")));
if (page === "teacher") {
  const load = () => import("./teacher/TeacherPage").then((module) => module.TeacherPage);
  render(<Deferred load={load} props={{}} />, element("view"));
}
if (page === "app" || page === "lesson") {
  render(<HandInButton />, element("site-actions"));
  render([<OwnTabLink key="link" />, <StorageNotice key="storage" />], element("site-notices"));
}

// Late enough to keep out of the way of what the student is waiting for.
setTimeout(() => keepPagesOffline().catch(() => {}), 2_000);
