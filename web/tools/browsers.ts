import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first that exists of some commands on the PATH and some places, unless a variable names one. */
function find(variable: string, commands: string[], installs: string[] = []): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => commands.map((name) => join(folder, name)));
  const named = process.env[variable];
  return (named ? [named] : [...onPath, ...installs]).find((path) => existsSync(path));
}

export const xvfb = find("XVFB", ["Xvfb"]);

/** The system's browsers, where they were found. */
export const browsers = {
  Chromium: find(
    "CHROMIUM",
    ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  ),
  Firefox: find(
    "FIREFOX",
    ["firefox-esr", "firefox"],
    ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  ),
  WebKit: xvfb && find("WEBKIT_DRIVER", ["WebKitWebDriver"]),
};
