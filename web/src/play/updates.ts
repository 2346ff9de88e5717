import type { Notices } from "../chrome/notices";
import type { Session } from "./session";

/** Keeps the static site for use offline. A new release takes over only when the player says so, or has gone. */
export async function keepOffline(session: Session, notices: Notices): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("offline.js");
  const offer = () => {
    if (!registration.waiting || !registration.active) return;
    notices.show("update", "A new version is ready. Your game will carry on where it is.", {
      label: "Update",
      run: () => registration.waiting?.postMessage(null),
    });
  };
  offer();
  const follow = () => registration.installing?.addEventListener("statechange", offer);
  follow();
  registration.addEventListener("updatefound", follow);

  // Every tab must then reload, as its old files are gone. In turn, so that no move is under way.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) session.queue.add(() => location.reload());
    controlled = true;
  });
}
